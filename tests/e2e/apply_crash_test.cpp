#include "sandbox/os/files.h"
#include "tests/broker/apply/tracing.h"
#include "tests/support/suite.h"
#include "tests/support/testbed.h"

#include <QProcess>

#include <sys/mount.h>
#include <sys/prctl.h>

#include <csignal>
#include <thread>

namespace gatehouse::test {
namespace {

constexpr const char* kApplyStart =
    "echo old >edited; echo old >deleted; mkdir folder; echo old >folder/inner";
constexpr const char* kApplyWork =
    "echo new >edited; rm -r deleted folder; echo new >folder; mkdir made; ln -s ../edited made/link";

std::string outputOfShell(const Testbed& bed, const std::string& folder, const std::string& command) {
    const CommandResult result =
        RunningCommand(
            {.arguments = {"/bin/sh", "-ec", command}, .environment = bed.environment, .folder = folder})
            .finish();
    if (result.status != 0) must<void>(fail("`{}` failed: {}", command, result.err));
    return result.out;
}

/// Every name with its kind and mode, and every file's checksum.
std::string inventoryOf(const Testbed& bed, const std::string& folder) {
    return outputOfShell(bed, folder,
                         "find . -mindepth 1 -printf '%p %y %m %l\\n' -type f -exec cksum {} + | sort");
}

/// A workspace with staged work, and how it looks without and with that.
struct StagedWork {
    StagedWork(const Testbed& bed, const std::string& work) {
        outputOfShell(bed, bed.workspace(), kApplyStart);
        before = inventoryOf(bed, bed.workspace());
        outputOfShell(bed, bed.folder("control"), fmt::format("{}; {}", kApplyStart, work));
        after = inventoryOf(bed, bed.path("control"));
        const CommandResult staged = bed.gatehouse({"run", "--agent", "default", "--", "sh", "-ec", work});
        if (staged.status != 0) must<void>(fail("{}", staged.err));
    }

    std::string before;
    std::string after;
};

/// A child of the test's, since many systems let a process trace no other.
RunningCommand startOwnBroker(const Testbed& bed) {
    Launch launch = bed.launch({});
    launch.arguments = {protocol::programPath(protocol::Program::Broker)};
    RunningCommand broker(launch);
    while (!broker.err().contains("serving"))
        if (waitReadable(broker.process().handle().get(), std::chrono::milliseconds(2)))
            must<void>(fail("{}", broker.err()));
    return broker;
}

bool traceThreadsOf(pid_t process) {
    const Fd threads = must(openFile(fmt::format("/proc/{}/task", process), O_RDONLY | O_DIRECTORY));
    return std::ranges::all_of(must(listFolder(threads)), [](const std::string& name) {
        const pid_t thread = std::stoi(name);
        return ::ptrace(PTRACE_SEIZE, thread, 0, PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE) == 0 &&
               ::ptrace(PTRACE_INTERRUPT, thread, 0, 0) == 0;
    });
}

/// Runs `gatehouse changes VERB`, and kills the traced broker before that step, or else once it has answered.
CommandResult killDuring(const Testbed& bed, const Process& broker, const std::string& verb, int step) {
    RunningCommand command = bed.start({"changes", verb});
    std::jthread lastResort([&] {
        waitReadable(command.process().handle().get(), kPatience);
        broker.signal(SIGKILL);
    });
    int status = 0;
    for (pid_t thread = 0; (thread = ::waitpid(-broker.id(), &status, __WALL)) > 0;) {
        if (!WIFSTOPPED(status)) continue;
        const bool isSignal = status >> 16 == 0 && WSTOPSIG(status) != (SIGTRAP | 0x80);
        if (isAboutToChangeFiles(thread) && step-- == 0)
            broker.signal(SIGKILL);
        else
            ::ptrace(PTRACE_SYSCALL, thread, 0, isSignal ? WSTOPSIG(status) : 0);
    }
    lastResort.join();
    return command.finish();
}

/// Whether the log's last word is that the work is applied.
bool isLoggedAsApplied(const Testbed& bed) {
    bool applied = false;
    for (const json::object& event : bed.events())
        if (const std::string type = textAt(event, "type");
            type == "changes.applied" || type == "changes.undone")
            applied = type == "changes.applied";
    return applied;
}

} // namespace

class ApplyCrashTest : public QObject {
    Q_OBJECT

private slots:
    void aKillAtAnyStepLeavesOneSideWhole_data() {
        QTest::addColumn<bool>("undoing");
        QTest::newRow("apply") << false;
        QTest::newRow("undo") << true;
    }
    void aKillAtAnyStepLeavesOneSideWhole() {
        QFETCH(bool, undoing);
        const Testbed bed;
        const StagedWork work(bed, kApplyWork);
        const std::size_t changes = bed.gatehouseJson({"changes", "list"}).as_array().size();
        if (undoing) QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 0);
        bed.endBroker(SIGTERM);

        int halfDone = 0;
        int step = 0;
        std::optional<RunningCommand> broker = startOwnBroker(bed);
        for (bool answered = false; !answered; ++step) {
            if (!traceThreadsOf(broker->process().id())) QSKIP("this machine does not allow ptrace");
            answered = killDuring(bed, broker->process(), undoing ? "undo" : "apply", step).status == 0;
            // After a kill that came before the command had connected, it started a broker of its own.
            if (bed.brokerId()) answered = false;
            bed.endBroker(SIGTERM);
            const std::string left = inventoryOf(bed, bed.workspace());
            halfDone += left != work.before && left != work.after ? 1 : 0;

            broker.emplace(startOwnBroker(bed));
            const std::size_t staged = bed.gatehouseJson({"changes", "list"}).as_array().size();
            const std::string found = inventoryOf(bed, bed.workspace());
            const bool isApplied = found == work.after;
            const std::string where = fmt::format("step {}, with {} staged:\n{}", step, staged, found);
            QVERIFY2(isApplied || found == work.before, where.c_str());
            QVERIFY2(staged == (isApplied ? 0 : changes), where.c_str());
            QVERIFY2(isLoggedAsApplied(bed) == isApplied, where.c_str());
            QVERIFY(!answered || isApplied != undoing);
            if (isApplied != undoing)
                QCOMPARE(bed.gatehouse({"changes", isApplied ? "undo" : "apply"}).status, 0);
        }
        qInfo("%d kills, of which %d left work for the restart", step, halfDone);
        QVERIFY(halfDone > 10);
        QCOMPARE(bed.gatehouse({"verify"}).status, 0);
    }
};

/// Runs itself again in a namespace, where it can mount a small file system.
class ApplyFullDiskTest : public QObject {
    Q_OBJECT

    static void fillAndFree(const std::string& place) {
        const Testbed bed;
        const std::string disk = bed.path(place);
        must(check(::mount("tmpfs", disk.c_str(), "tmpfs", 0, "size=16m,mode=700"), "mount a small disk"));
        const auto unmount = qScopeGuard([&] {
            bed.endBroker(SIGTERM);
            ::umount2(disk.c_str(), MNT_DETACH);
        });
        bed.folder("home/project");
        const StagedWork work(bed, fmt::format("{}; seq 100000 >large", kApplyWork));
        const auto whileFull = [&](const std::string& verb, const std::string& from, const std::string& to) {
            outputOfShell(bed, disk, "cat /dev/zero >ballast || true");
            const CommandResult refused = bed.gatehouse({"changes", verb});
            QVERIFY(refused.status != 0);
            QVERIFY2(refused.err.contains("space") || refused.err.contains("full"), refused.err.c_str());
            QCOMPARE(inventoryOf(bed, bed.workspace()), from);
            must(removeTree(disk + "/ballast"));
            const CommandResult done = bed.gatehouse({"changes", verb});
            QVERIFY2(done.status == 0, done.err.c_str());
            QCOMPARE(inventoryOf(bed, bed.workspace()), to);
        };
        whileFull("apply", work.before, work.after);
        whileFull("undo", work.after, work.before);
        whileFull("apply", work.before, work.after);
    }

private slots:
    void losesNothing() {
        if (qEnvironmentVariableIsSet("GATEHOUSE_TEST_IN_NAMESPACE")) {
            ::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0); // the broker is an ordinary user's
            fillAndFree("home");
            return fillAndFree("gatehouse");
        }
        // Root's sandboxes run as another user, whom a user namespace of one would lack.
        const QStringList inNamespace =
            ::geteuid() == 0 ? QStringList{"--mount", "env"}
                             : QStringList{"--mount", "--map-current-user", "--keep-caps", "env"};
        if (QProcess::execute("unshare", inNamespace + QStringList{"true"}) != 0)
            QSKIP("this machine allows no mount namespace");
        const QStringList again{"GATEHOUSE_TEST_IN_NAMESPACE=1", QCoreApplication::applicationFilePath(),
                                "ApplyFullDiskTest"};
        QCOMPARE(QProcess::execute("unshare", inNamespace + again), 0);
    }
};

GATEHOUSE_TEST(ApplyCrashTest)
GATEHOUSE_TEST(ApplyFullDiskTest)

} // namespace gatehouse::test

#include "apply_crash_test.moc"
