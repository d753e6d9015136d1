#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/broker/apply/pictures.h"
#include "tests/broker/apply/tracing.h"

#include <QProcess>

#include <fmt/format.h>
#include <linux/capability.h>
#include <seccomp.h>
#include <sys/mount.h>

#include <csignal>
#include <set>

namespace gatehouse::stage {
namespace {

using test::must;

/// So that modes bind root too.
void dropCapabilities() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    must(check(::syscall(SYS_capset, &header, none.data()), "drop capabilities"));
}

/// As NFS answers.
void refuseRenameFlags() {
    const scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
    const scmp_arg_cmp hasFlags{4, SCMP_CMP_NE, 0, 0};
    ::seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EINVAL), SCMP_SYS(renameat2), 1, &hasFlags);
    must(check(::seccomp_load(filter), "load a filter"));
}

enum class Renames { Modern, Plain };

/// The file or folder that a traced thread has stopped on its way to sync.
std::optional<std::string> pathAboutToBeSynced(pid_t thread) {
    __ptrace_syscall_info call{};
    if (::ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call) < 0 ||
        call.op != PTRACE_SYSCALL_INFO_ENTRY || call.entry.nr != SYS_fsync)
        return std::nullopt;
    return must(readLink(AT_FDCWD, fmt::format("/proc/{}/fd/{}", thread, call.entry.args[0])));
}

using SyncWatcher = std::function<void(const std::string& path)>;

/// Does `work` in a child, and kills it once `isTime` says so before one of its steps. False if it got to its
/// end.
bool killedWhen(const std::function<bool()>& isTime, const std::function<Result<>()>& work,
                Renames renames = Renames::Modern, const SyncWatcher& onSync = {}) {
    const pid_t child = ::fork();
    must(check(child, "fork"));
    if (child == 0) {
        dropCapabilities();
        if (renames == Renames::Plain) refuseRenameFlags();
        if (::ptrace(PTRACE_TRACEME, 0, 0, 0) < 0) ::_exit(2);
        ::raise(SIGSTOP);
        const auto done = work();
        if (!done) fmt::print(stderr, "{}\n", done.error().message);
        ::_exit(done ? 0 : 1);
    }
    int status = 0;
    while (::waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
        if (WSTOPSIG(status) == SIGSTOP)
            ::ptrace(PTRACE_SETOPTIONS, child, 0, PTRACE_O_TRACESYSGOOD | PTRACE_O_EXITKILL);
        const bool isOurs = WSTOPSIG(status) == SIGSTOP || WSTOPSIG(status) == (SIGTRAP | 0x80);
        if (const auto synced = onSync ? pathAboutToBeSynced(child) : std::nullopt) onSync(*synced);
        if (test::isAboutToChangeFiles(child) && isTime())
            ::kill(child, SIGKILL);
        else
            ::ptrace(PTRACE_SYSCALL, child, 0, isOurs ? 0 : WSTOPSIG(status));
    }
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) return true;
    if (status != 0) must<void>(fail("the child failed with status {:#x}", status));
    return false;
}

std::function<bool()> atStep(int step) {
    return [step]() mutable { return step-- == 0; };
}

enum class Deed { Apply, Undo };

/// Every kind of change in the workspace, and a locked change in a second root.
class Scene : public Site {
public:
    explicit Scene(Deed deed) : Site(everyKindBefore()), m_deed(deed) {
        draw(folder("git"), {{"HEAD", file("old")}});
        m_plan = withGit(planTo(everyKindAfter()), "new");
        if (deed == Deed::Apply) return;
        must(apply(std::move(m_plan)));
        m_plan = withGit({}, "old");
    }

    bool killed(const std::function<bool()>& isTime, Renames renames = Renames::Modern) const {
        return killedWhen(
            isTime, [this] { return m_deed == Deed::Apply ? apply(m_plan) : undo(m_plan); }, renames);
    }

    /// Whether the deed is done. It throws if the files or the history are anything between.
    bool isDone() const {
        const bool isApplied = must(lastApply(history)).has_value();
        const std::string found = describe(picture()) + describe(pictureOf(path("git")));
        if (found != describe(isApplied ? everyKindAfter() : everyKindBefore()) +
                         describe({{"HEAD", file(isApplied ? "new" : "old")}}))
            must<void>(fail("the history says {}, but the files are\n{}", isApplied ? "new" : "old", found));
        if (has("state/history"))
            for (const auto& entry : pictureOf(history))
                if (entry.first != "last" && entry.first != "applies" && entry.first != "undos" &&
                    !(isApplied && entry.first.starts_with("applies/")))
                    must<void>(fail("{} is left in the history", entry.first));
        return isApplied == (m_deed == Deed::Apply);
    }

private:
    Plan withGit(Plan plan, const std::string& head) const {
        plan.steps.push_back(stepTo(path("git"), "HEAD", file(head)));
        plan.steps.back().undoable = false;
        plan.locks = {path("git/HEAD.lock")};
        return plan;
    }

    Deed m_deed;
    Plan m_plan;
};

/// Leaves an apply killed once `condition` holds.
void killApply(const Site& site, const Plan& plan, const std::function<bool()>& condition) {
    if (!killedWhen(condition, [&] { return site.apply(plan); }))
        must<void>(fail("the apply was never killed"));
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        try {
            killedWhen(atStep(0), [] { return Result<>(); });
        } catch (const std::runtime_error&) {
            QSKIP("this machine does not allow ptrace");
        }
    }

    void atEachStep_data() {
        QTest::addColumn<Deed>("deed");
        QTest::addColumn<Renames>("renames");
        QTest::newRow("apply") << Deed::Apply << Renames::Modern;
        QTest::newRow("undo") << Deed::Undo << Renames::Modern;
        QTest::newRow("apply with plain renames") << Deed::Apply << Renames::Plain;
    }
    void atEachStep() {
        QFETCH(Deed, deed);
        QFETCH(Renames, renames);
        int undone = 0;
        int done = 0;
        for (bool killed = true; killed;) {
            const Scene scene(deed);
            killed = scene.killed(atStep(undone + done), renames);
            const bool wasSwapping = scene.has("state/history/swapping");
            const auto rolledBack = must(recover(scene.history));
            const bool isDone = scene.isDone();
            QVERIFY2(isDone || done == 0, "a later kill undid what an earlier one had left done");
            ++(isDone ? done : undone);
            if (wasSwapping) QVERIFY(rolledBack);
            if (rolledBack)
                QVERIFY(!isDone && rolledBack->notes.empty() && rolledBack->wasUndo == (deed == Deed::Undo));
            if (isDone != (deed == Deed::Apply)) continue;
            must(scene.undo());
            VERIFY_PICTURE(scene.picture(), everyKindBefore());
        }
        qInfo("%d kills left it undone, and %d done", undone, done - 1);
        QVERIFY(undone > 50 && done > 10);
    }

    void atEachStepOfRecovery_data() {
        QTest::addColumn<Deed>("deed");
        QTest::addColumn<Renames>("renames");
        QTest::addColumn<bool>("committed");
        QTest::newRow("rolling back an apply") << Deed::Apply << Renames::Modern << false;
        QTest::newRow("with plain renames") << Deed::Apply << Renames::Plain << false;
        QTest::newRow("finishing an apply") << Deed::Apply << Renames::Modern << true;
        QTest::newRow("rolling back an undo") << Deed::Undo << Renames::Modern << false;
        QTest::newRow("finishing an undo") << Deed::Undo << Renames::Modern << true;
    }
    void atEachStepOfRecovery() {
        QFETCH(Deed, deed);
        QFETCH(Renames, renames);
        QFETCH(bool, committed);
        int commitStep = -1;
        const Scene rehearsal(deed);
        QVERIFY(
            rehearsal.killed([&] { return rehearsal.has("state/history/finishing") || ++commitStep < 0; }));
        int step = 0;
        for (bool killed = true; killed; ++step) {
            const Scene scene(deed);
            QVERIFY(scene.killed(atStep(commitStep + (committed ? 1 : 0))));
            killed = killedWhen(
                atStep(step),
                [&]() -> Result<> {
                    TRY(recover(scene.history));
                    return {};
                },
                renames);
            must(recover(scene.history));
            QCOMPARE(scene.isDone(), committed);
        }
        qInfo("%d kills", step - 1);
        QVERIFY(step > 10);
    }

    void whatAnUndoTookAwayOutlastsACrash() {
        const Site site;
        must(site.apply(site.planOf({{"a", file("the agent's")}})));
        QVERIFY(killedWhen([&] { return site.has("state/history/finishing"); },
                           [&] { return site.undo({.memo = {{"wanted", true}}}); }));
        QVERIFY(!must(recover(site.history)));
        auto interrupted = must(interruptedUndo(site.history));
        const Fd taken = must(interrupted.value().undo->openUndone(interrupted->applied.steps.at(0)));
        QCOMPARE(must(readAll(taken.get(), 100)), "the agent's");
        interrupted.reset();
        QVERIFY(!must(interruptedUndo(site.history)));
    }

    void anEditAfterTheCrashStays() {
        const Site site({{"a", file("old a")}, {"b", file("old b")}, {"z", file("old z")}});
        killApply(site, site.planTo({{"a", file("new a")}, {"b", file("new b")}, {"c", file("new c")}}),
                  [&] { return !site.has("work/z"); });
        draw(site.root, {{"a", file("my a")}, {"c", file("my c")}, {"z", file("my z")}});
        const RolledBack rolledBack = must(recover(site.history)).value();
        VERIFY_PICTURE(
            site.picture(),
            (Picture{{"a", file("my a")}, {"b", file("old b")}, {"c", file("my c")}, {"z", file("my z")}}));
        const std::string rescued = fmt::format("state/history/rescued/{}{}", rolledBack.id, site.root);
        QCOMPARE(site.read(rescued + "/a"), "old a");
        QCOMPARE(site.read(rescued + "/z"), "old z");
        QCOMPARE(rolledBack.notes.size(), 3U);
        VERIFY_CONTAINS(rolledBack.notes.back(), site.path(rescued + "/a"));
    }

    void oldFilesOutlastTheRemovalOfTheSpares() {
        const Site site({{"a", file("old a")}, {"z", file("old z")}});
        killApply(site, site.planTo({{"a", file("new a")}}), [&] { return !site.has("work/z"); });
        for (const auto& entry : site.picture())
            if (entry.first.starts_with(".gatehouse-")) must(removeTree(joinPath(site.root, entry.first)));
        const std::string rescued =
            fmt::format("state/history/rescued/{}{}", must(recover(site.history)).value().id, site.root);
        QCOMPARE(site.read(rescued + "/a"), "old a");
        QCOMPARE(site.read(rescued + "/z"), "old z");
    }

    void editsToBothSidesOfASwapAreKept() {
        const Site site({{"a", file("old")}});
        const Plan plan = site.planOf({{"a", file("new")}});
        killApply(site, plan, [&] {
            if (site.has("state/history/swapping") && site.read("work/a") == "old") {
                site.write("work/a", "first edit");
            }
            return site.read("work/a") == "new";
        });
        site.write("work/a", "second edit");
        must(recover(site.history));
        const Picture left = site.picture();
        QCOMPARE(left.size(), 2U);
        QCOMPARE(left.at("a").bytes, "second edit");
        VERIFY_CONTAINS(left.rbegin()->first, "a.saved");
        QCOMPARE(left.rbegin()->second.bytes, "first edit");
    }

    void objectsStayIfGitHasMovedOn() {
        const Site site({{"HEAD", file("old")}});
        Plan plan = site.planOf({{"HEAD", file("new")}, {"objects/ab", file("object")}});
        for (Step& step : plan.steps)
            step.undoable = false;
        plan.locks = {site.path("work/HEAD.lock")};
        killApply(site, plan, [&] { return site.read("work/HEAD") == "new"; });
        site.write("work/HEAD", "a commit on top");
        site.write("work/HEAD.lock", "git's own");
        must(recover(site.history));
        QCOMPARE(site.read("work/objects/ab"), "object");
        QCOMPARE(site.read("work/HEAD.lock"), "git's own");
    }

    /// A power cut may keep any of the renames since the last sync, and lose the others.
    void objectsAreOnTheDiskWheneverARefMayNameThem() {
        const Site site({{"objects", folder()},
                         {"objects/pack", folder()},
                         {"refs", folder()},
                         {"refs/main", file("old")}});
        Plan plan = site.planOf({{"index", file("new")},
                                 {"objects/pack/new", file("pack")},
                                 {"refs/main", file("new")},
                                 {"refs/topic", file("new")}});
        for (Step& step : plan.steps)
            step.undoable = false;
        std::set<std::string> synced; // while the pack is in its place, and nothing names it
        const auto syncsDuring = [&](const std::function<bool()>& isTime,
                                     const std::function<Result<>()>& work) {
            synced.clear();
            killedWhen(isTime, work, Renames::Modern, [&](const std::string& path) {
                if (site.has("work/objects/pack/new") && site.read("work/refs/main") == "old" &&
                    !site.has("work/refs/topic") && !site.has("work/index"))
                    synced.insert(baseName(path));
            });
            return fmt::format("{}", fmt::join(synced, " "));
        };
        const auto recovery = [&]() -> Result<> {
            TRY(recover(site.history));
            return {};
        };
        QCOMPARE(syncsDuring([&] { return site.read("work/refs/main") == "new"; },
                             [&] { return site.apply(plan); }),
                 "pack");
        QCOMPARE(syncsDuring([] { return false; }, recovery), "refs work");
        QVERIFY(!site.has("work/objects/pack/new"));
    }

private:
    SitesInMemory m_inMemory; // a kill leaves the same on any file system
};

/// Runs itself again in a namespace, where it can mount a small file system.
class SmallDiskTest : public QObject {
    Q_OBJECT

    static bool isInNamespace() { return qEnvironmentVariableIsSet("GATEHOUSE_TEST_IN_NAMESPACE"); }

    static auto mountSmallDisk(const std::string& place) {
        must(check(::mount("tmpfs", place.c_str(), "tmpfs", 0, "size=256k,nr_inodes=100"),
                   "mount a small disk"));
        return qScopeGuard([place] { ::umount2(place.c_str(), MNT_DETACH); });
    }

    /// Takes all the blocks, or all the inodes, in files that can be given back one by one.
    static std::vector<std::string> fill(const std::string& disk, const std::string& bytes) {
        std::vector<std::string> ballast;
        while (true) {
            const std::string path = fmt::format("{}/ballast{}", disk, ballast.size());
            const auto made = openFile(path, O_WRONLY | O_CREAT, 0600);
            if (made) ballast.push_back(path);
            if (!made || !writeAll(made->get(), bytes)) return ballast;
        }
    }

    /// Tries with no room, and then with a little more each time until it works.
    static void squeeze(const Site& site, std::vector<std::string> ballast,
                        const std::function<Result<>()>& deed) {
        const Picture before = site.picture();
        int refusals = 0;
        for (Result<> done; !(done = deed()); ++refusals) {
            QVERIFY2(done.error().code == ENOSPC, done.error().message.c_str());
            VERIFY_PICTURE(site.picture(), before);
            QVERIFY(!ballast.empty());
            must(removeTree(ballast.back()));
            ballast.pop_back();
        }
        QVERIFY(refusals > 3);
        for (const std::string& path : ballast)
            must(removeTree(path));
    }

    static void fillUp(const std::string& rootName, const std::string& historyName,
                       const std::string& ballast) {
        Site site;
        const std::string disk = site.folder("small");
        const auto unmount = mountSmallDisk(disk);
        site.root = site.folder(rootName);
        site.history = site.path(historyName);
        draw(site.root, everyKindBefore());
        squeeze(site, fill(disk, ballast), [&] { return site.apply(site.planTo(everyKindAfter())); });
        VERIFY_PICTURE(site.picture(), everyKindAfter());
        squeeze(site, fill(disk, ballast), [&] { return site.undo(); });
        VERIFY_PICTURE(site.picture(), everyKindBefore());

        // Once prepared, it needs no more room.
        const auto transaction = must(Transaction::prepare(site.history, site.planTo(everyKindAfter())));
        fill(disk, ballast);
        must(transaction->commit());
        VERIFY_PICTURE(site.picture(), everyKindAfter());
        QCOMPARE(must(lastApplySummary(site.history)).value().id, transaction->id());
    }

    static void spareAMountPoint() {
        const Site site({{"gone", folder()}, {"gone/disk", folder()}});
        const auto unmount = mountSmallDisk(site.path("work/gone/disk"));
        site.write("work/gone/disk/file", "contents");
        must(site.apply(site.planTo({})));
        QCOMPARE(site.picture().size(), 2U);
        must(site.undo());
        QCOMPARE(site.read("work/gone/disk/file"), "contents");
    }

private slots:
    void losesNothing() {
        if (!isInNamespace()) {
            if (QProcess::execute("unshare", {"-Urm", "true"}) != 0)
                QSKIP("this machine has no user namespaces");
            QCOMPARE(QProcess::execute("unshare", {"-Urm", "env", "GATEHOUSE_TEST_IN_NAMESPACE=1",
                                                   QCoreApplication::applicationFilePath(), "SmallDiskTest"}),
                     0);
            return;
        }
        for (const std::string& ballast : {std::string(4096, 'x'), std::string()}) {
            fillUp("small/work", "history", ballast);
            fillUp("work", "small/history", ballast);
            fillUp("small/work", "small/history", ballast);
        }
        spareAMountPoint();
    }
};

GATEHOUSE_TEST(KillTest)
GATEHOUSE_TEST(SmallDiskTest)

} // namespace gatehouse::stage

#include "accidents_test.moc"
