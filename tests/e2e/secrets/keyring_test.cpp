#include "sandbox/os/files.h"
#include "tests/e2e/secrets/secret_bed.h"
#include "tests/support/file_search.h"

#include <QStandardPaths>

#include <csignal>

namespace gatehouse::test {

class DesktopKeyring : public QObject {
    Q_OBJECT

    static constexpr const char* kValue = SecretBed::kValue;

    static std::string installed(const char* name) {
        return QStandardPaths::findExecutable(name).toStdString();
    }

    /// A default home, on a session bus of its own that can start no service.
    struct Bed : SecretBed {
        explicit Bed(const WebServer& server) : SecretBed(server) {
            // The default home is made to be the one that the test bed stops at the end.
            environment.erase("GATEHOUSE_HOME");
            environment["XDG_STATE_HOME"] = environment["XDG_CONFIG_HOME"] = path();
            environment["XDG_RUNTIME_DIR"] = folder("empty");
            const std::string config =
                write("bus.conf",
                      fmt::format("<busconfig><type>session</type><listen>{}</listen>"
                                  "<policy context='default'><allow own='*'/><allow send_destination='*'/>"
                                  "<allow receive_sender='*'/></policy></busconfig>",
                                  address));
            bus.emplace(Launch{{installed("dbus-daemon"), "--print-address", "--config-file=" + config}});
            if (!eventually([&] { return !bus->out().empty(); })) must<void>(fail("no bus: {}", bus->err()));
            environment["DBUS_SESSION_BUS_ADDRESS"] = address;
        }

        void startKeyring() {
            keyring.emplace(Launch{{installed("gnome-keyring-daemon"), "--foreground", "--unlock",
                                    "--components=secrets"},
                                   environment},
                            "the login password");
            const auto isReady = [&] {
                return callKeyring({"Service.ReadAlias", "string:default"}).contains("collection/login");
            };
            if (!eventually(isReady)) must<void>(fail("no keyring: {}", keyring->err()));
        }

        std::string callKeyring(std::vector<std::string> words) const {
            words.front().insert(0, "org.freedesktop.Secret.");
            words.insert(words.begin(), {installed("dbus-send"), "--bus=" + address, "--print-reply",
                                         "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets"});
            return RunningCommand({words}).finish().out;
        }

        qsizetype itemsInKeyring() const {
            const std::string found =
                callKeyring({"Service.SearchItems", "dict:string:string:application,gatehouse"});
            return QByteArray::fromStdString(found).count("object path");
        }

        std::string keptIn() const { return textAt(secrets().at(0).as_object(), "kept_in"); }

        std::string runtime = folder("run");
        std::string address = "unix:path=" + runtime + "/bus";
        std::optional<RunningCommand> bus;
        std::optional<RunningCommand> keyring;
    };

    std::optional<WebServer> m_web;

private slots:
    void initTestCase() {
        for (const char* program : {"dbus-daemon", "dbus-send", "gnome-keyring-daemon"})
            if (installed(program).empty()) QSKIP("it needs the packages dbus and gnome-keyring");
        m_web.emplace();
    }
    void cleanupTestCase() { m_web.reset(); }

    void keepsReplacesAndErasesAValue() {
        Bed bed(*m_web);
        bed.startKeyring();
        bed.setToken("an earlier value");
        const CommandResult set = bed.setToken(kValue);
        VERIFY_CONTAINS(set.out + set.err, "in the desktop's keyring");
        QCOMPARE(bed.itemsInKeyring(), 1);
        QCOMPARE(bed.filesIn("gatehouse/secrets"), std::vector<std::string>{"gatehouse/secrets/index.json"});
        bed.endBroker(SIGKILL);
        QCOMPARE(bed.delivered(), kValue);
        QCOMPARE(filesHolding(bed.path(), kValue), std::vector<std::string>());
        VERIFY_LACKS(must(readFile(fmt::format("/proc/{}/maps", *bed.brokerId()), 1 << 24)), "libglib");

        QCOMPARE(bed.gatehouse({"secret", "remove", "TOKEN"}).err, "");
        QCOMPARE(bed.itemsInKeyring(), 0);
    }

    void aValueMovesBetweenFileAndKeyring() {
        Bed bed(*m_web);
        QCOMPARE(bed.setToken(kValue).status, 0);
        QCOMPARE(bed.keptIn(), "file");
        bed.startKeyring();
        QCOMPARE(bed.delivered(), kValue);
        bed.setToken(kValue);
        QCOMPARE(bed.keptIn(), "keyring");
        QVERIFY(bed.filesIn("gatehouse", "TOKEN").empty());
        bed.setToken(kValue, {"--no-keyring"});
        QCOMPARE(bed.keptIn(), "file");
        QCOMPARE(bed.itemsInKeyring(), 0);
    }

    void aChosenHomeLeavesTheKeyringAlone() {
        Bed bed(*m_web);
        bed.startKeyring();
        bed.environment["GATEHOUSE_HOME"] = bed.home().state;
        bed.setToken(kValue);
        QCOMPARE(bed.keptIn(), "file");
        QCOMPARE(bed.itemsInKeyring(), 0);
    }

    void aBrokerStartedWithoutTheBusFindsIt() {
        Bed bed(*m_web);
        bed.startKeyring();
        bed.setToken(kValue);
        bed.endBroker(SIGTERM);
        bed.environment.erase("DBUS_SESSION_BUS_ADDRESS");
        VERIFY_CONTAINS(bed.delivered(), "keyring is out of reach");
        QCOMPARE(bed.delivered({{"XDG_RUNTIME_DIR", bed.runtime}}), kValue);

        bed.environment["DBUS_SESSION_BUS_ADDRESS"] = bed.address;
        bed.setToken(kValue);
        QCOMPARE(bed.keptIn(), "keyring");
    }

    void aLockedKeyringIsAnErrorAndNoReasonToUseAFile() {
        Bed bed(*m_web);
        bed.startKeyring();
        bed.setToken(kValue);
        bed.callKeyring({"Service.Lock", "array:objpath:/org/freedesktop/secrets/collection/login"});
        VERIFY_CONTAINS(bed.delivered(), "keyring is locked");
        const CommandResult set = bed.setToken("another value");
        QCOMPARE(set.status, 3);
        VERIFY_CONTAINS(set.err, "--no-keyring");
        QCOMPARE(bed.eventsOfType("secret.changed").size(), 1u);

        const CommandResult removed = bed.gatehouse({"secret", "remove", "TOKEN"});
        VERIFY_CONTAINS(removed.err, "may still be in the keyring");
        QVERIFY(bed.secrets().empty());
    }

    void aHangingKeyringHoldsUpOnlyThoseWhoNeedIt() {
        Bed bed(*m_web);
        bed.startKeyring();
        bed.setToken(kValue);
        bed.keyring->process().signal(SIGSTOP);
        McpClient client(bed);
        const auto waiting = client.start("run_command", {{"command", bed.sending()}});
        RunningCommand setting = bed.start({"secret", "set", "SLOW"}, {.input = kValue});

        QCOMPARE(client.run("echo free").out(), "free\n");
        QCOMPARE(bed.gatehouse({"secret", "set", "QUICK", "--no-keyring"}, {.input = kValue}).status, 0);
        VERIFY_CONTAINS(client.finish(waiting).text, "did not answer within 10s");
        VERIFY_CONTAINS(setting.finish().err, "did not answer within 10s");
        bed.keyring->process().signal(SIGCONT);
        QCOMPARE(bed.delivered(), kValue);
    }
};

GATEHOUSE_TEST(DesktopKeyring)

} // namespace gatehouse::test

#include "keyring_test.moc"
