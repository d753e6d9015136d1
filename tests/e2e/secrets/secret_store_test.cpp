#include "broker/protocol/secret.h"
#include "broker/protocol/text.h"
#include "tests/e2e/secrets/secret_bed.h"
#include "tests/support/file_search.h"
#include "tests/support/terminal.h"

#include <csignal>

namespace gatehouse::test {

class SecretStoring : public QObject {
    Q_OBJECT

    static constexpr const char* kValue = SecretBed::kValue;
    static constexpr const char* kIndex = "gatehouse/secrets/index.json";

    std::optional<WebServer> m_web;

private slots:
    void initTestCase() { m_web.emplace(); }
    void cleanupTestCase() { m_web.reset(); }

    void setsListsAndRemoves() {
        const SecretBed bed(*m_web);
        VERIFY_CONTAINS(bed.gatehouse({"secret", "list"}).out, "No secret is set");
        const CommandResult set = bed.gatehouse({"secret", "set", "API_KEY", "--host", "https://API.test/",
                                                 "--host", "[2001:db8::7]:8443", "--header", "X-Api-Key"},
                                                {.input = kValue});
        QCOMPARE(set.err, "");
        VERIFY_CONTAINS(set.out, "an encrypted file");
        VERIFY_CONTAINS(set.out, R"(secrets = ["API_KEY"])");
        VERIFY_CONTAINS(bed.gatehouse({"secret", "list"}).out, "X-Api-Key  api.test:443, [2001:db8::7]:8443");
        QCOMPARE(textAt(bed.secrets().at(0).as_object(), "kept_in"), "file");

        QCOMPARE(bed.gatehouse({"secret", "remove", "API_KEY"}).status, 0);
        QVERIFY(bed.secrets().empty());
        QVERIFY(bed.filesIn("gatehouse", "API_KEY").empty());
        const CommandResult again = bed.gatehouse({"secret", "remove", "API_KEY"});
        QCOMPARE(again.status, 2);
        VERIFY_CONTAINS(again.err, "there is no secret API_KEY");

        const auto events = bed.eventsOfType("secret.changed");
        QCOMPARE(events.size(), 2u);
        QCOMPARE(textAt(events[0], "change"), "set");
        QCOMPARE(textsAt(events[0], "hosts").at(0), "api.test:443");
        QCOMPARE(textAt(events[0], "program"), protocol::programPath(protocol::Program::CommandLine));
        QCOMPARE(textAt(events[1], "change"), "removed");
    }

    void theValueOutlivesTheBrokerAndIsInNoFile() {
        const SecretBed bed(*m_web);
        QCOMPARE(bed.setToken(fmt::format("\xef\xbb\xbf{}\r\n", kValue)).status, 0);
        bed.endBroker(SIGKILL);
        QCOMPARE(bed.delivered(), kValue);
        VERIFY_LACKS(json::serialize(bed.secrets()), kValue);
        bed.endBroker(SIGTERM);
        QCOMPARE(filesHolding(bed.path(), kValue), std::vector<std::string>());
        QCOMPARE(filesHolding(bed.path(), protocol::toBase64(kValue)), std::vector<std::string>());
        using std::filesystem::perms;
        for (const std::string& file : bed.filesIn("gatehouse/secrets"))
            QVERIFY(std::filesystem::status(bed.path(file)).permissions() ==
                    (perms::owner_read | perms::owner_write));
    }

    void aRunningSessionFollowsEachChange() {
        const SecretBed bed(*m_web);
        McpClient client(bed);
        const auto sent = [&] {
            client.run(bed.sending());
            return textAt(objectAt(m_web->requests().back(), "headers"), "authorization");
        };
        const std::string placeholder = client.run("printf %s $TOKEN").out();
        QCOMPARE(placeholder, "gatehouse-TOKEN-placeholder");
        QCOMPARE(sent(), placeholder);
        for (const char* value : {"the first value", "the second value"}) {
            bed.setToken(value);
            QCOMPARE(sent(), value);
        }
        // The bytes go as they are, UTF-8 or not, and this server reads them as Latin-1.
        bed.setToken("the third v\xe4lue");
        QCOMPARE(sent(), "the third välue");
        QCOMPARE(bed.filesIn("gatehouse", "TOKEN").size(), 1u);
        bed.gatehouse({"secret", "remove", "TOKEN"});
        QCOMPARE(sent(), placeholder);
    }

    void changesAtTheSameTimeAllCount() {
        const SecretBed bed(*m_web);
        bed.secrets();
        std::vector<RunningCommand> commands;
        for (const char* name : {"A", "B", "TOKEN", "C", "TOKEN", "D", "TOKEN"})
            commands.push_back(
                bed.start({"secret", "set", name, "--host", m_web->http("")}, {.input = kValue}));
        for (RunningCommand& command : commands)
            QCOMPARE(command.finish().status, 0);
        QCOMPARE(bed.secrets().size(), 5u);
        QCOMPARE(bed.delivered(), kValue);
    }

    void aCrashBeforeTheIndexIsSavedKeepsTheOldValue() {
        const SecretBed bed(*m_web);
        bed.setToken(kValue);
        bed.endBroker(SIGKILL);
        const std::string stray = bed.write("gatehouse/secrets/TOKEN@e-unfinished", "half a val");
        QCOMPARE(bed.delivered(), kValue);
        bed.setToken("another value");
        QVERIFY(!std::filesystem::exists(stray));
    }

    void refusesBadValuesAndKeepsTheOldOne() {
        const SecretBed bed(*m_web);
        bed.setToken(kValue);
        const std::pair<std::string, const char*> cases[] = {
            {"\n", "empty"},
            {"one\r\nX-Two: 2", "line break"},
            {std::string("\xff\xfek\0e\0y\0", 8), "UTF-16"},
            {std::string(protocol::kLargestSecret + 1, 'x'), "larger than 16 KiB"},
            {std::string(1 << 20, 'x'), "larger than 16 KiB"}};
        for (const auto& [value, complaint] : cases) {
            const CommandResult result = bed.setToken(value);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, complaint);
        }
        const CommandResult asWord = bed.setToken(kValue, {"typed-in-the-open"});
        QCOMPARE(asWord.status, 2);
        VERIFY_LACKS(asWord.err, "typed-in-the-open");
        QCOMPARE(bed.delivered(), kValue);

        QCOMPARE(bed.gatehouse({"secret", "set", "PEM"}, {.input = "one\ntwo\n"}).status, 0);
        QCOMPARE(bed.setToken(std::string(protocol::kLargestSecret, 'x') + "\r\n").status, 0);
    }

    void noSecretReplacesAVariableThatTheSandboxNeeds() {
        const SecretBed bed(*m_web);
        QCOMPARE(bed.setToken(kValue).status, 0);
        const auto inSandbox = [&](const char* script) {
            return QString::fromStdString(bed.gatehouse({"run", "--", "bash", "-c", script}).out);
        };
        const QStringList names = inSandbox("compgen -e | grep -vx TOKEN").split('\n', Qt::SkipEmptyParts);
        QVERIFY(names.contains("PATH") && names.contains("SSL_CERT_FILE"));
        for (const QString& name : names + QStringList{"LD_PRELOAD"}) {
            const CommandResult refused =
                bed.gatehouse({"secret", "set", name.toStdString()}, {.input = kValue});
            QVERIFY2(refused.status == 2, qPrintable(name));
            VERIFY_CONTAINS(refused.err, "choose another name");
        }
        QCOMPARE(bed.gatehouse({"secret", "set", "PATH_KEY"}, {.input = kValue}).status, 0);

        // An earlier version took such a name.
        bed.endBroker(SIGTERM);
        bed.write(kIndex,
                  QByteArray::fromStdString(bed.read(kIndex)).replace("PATH_KEY", "PATH").toStdString());
        bed.writePolicy("version = 1\n[defaults]\nsecrets = ['PATH']\n");
        QCOMPARE(inSandbox("printenv HOME").toStdString(), bed.userHome() + "\n");
        QCOMPARE(bed.gatehouse({"secret", "remove", "PATH"}).status, 0);
    }

    void warnsOfLikelySlips() {
        const SecretBed bed(*m_web);
        const CommandResult result = bed.setToken("abc ", {"--host", "localhost:3000"});
        QCOMPARE(result.status, 0);
        for (const char* warning : {"very short", "a space", "unencrypted", "host.gatehouse.internal"})
            VERIFY_CONTAINS(result.err, warning);
    }

    void thePromptHidesTheValue() {
        const SecretBed bed(*m_web);
        Terminal terminal(bed.launch({"secret", "set", "TOKEN", "--host", m_web->http("")}));
        QVERIFY(terminal.shows("(hidden): "));
        terminal.type(fmt::format("{}\n", kValue));
        QCOMPARE(terminal.finish(), 0);
        VERIFY_LACKS(terminal.screen(), kValue);
        QCOMPARE(bed.delivered(), kValue);
    }

    void anInterruptedPromptGivesTheEchoBack() {
        const SecretBed bed(*m_web);
        Launch launch = bed.launch({"secret", "set", "TOKEN"});
        launch.arguments.insert(launch.arguments.begin(),
                                {"/bin/sh", "-c", R"(trap : INT; "$@"; echo "status $?"; stty -a)", "sh"});
        Terminal terminal(launch);
        QVERIFY(terminal.shows("(hidden): "));
        terminal.type("half\x03");
        QCOMPARE(terminal.finish(), 0);
        VERIFY_CONTAINS(terminal.screen(), "status 130");
        VERIFY_CONTAINS(terminal.screen(), " echo ");
        QVERIFY(bed.secrets().empty());
    }

    void leavesANewerOrDamagedIndexAlone() {
        const SecretBed bed(*m_web);
        const std::pair<const char*, const char*> cases[] = {
            {R"({"v": 2, "secrets": []})", "newer Gatehouse"},
            {R"({"v": 1, "secrets")", "is damaged"},
            {R"({"v": 1, "secrets": [{"name": "TOKEN", "edition": "../x"}]})", "is damaged"}};
        for (const auto& [index, complaint] : cases) {
            bed.write(kIndex, index);
            for (const CommandResult& result : {bed.gatehouse({"secret", "list"}), bed.setToken(kValue)}) {
                QCOMPARE(result.status, 3);
                VERIFY_CONTAINS(result.err, complaint);
            }
            QCOMPARE(bed.read(kIndex), index);
        }
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        std::filesystem::remove(bed.path(kIndex));
        QCOMPARE(bed.setToken(kValue).status, 0);
    }

    void sendsNothingFromADamagedFile() {
        const SecretBed bed(*m_web);
        bed.setToken(kValue);
        bed.gatehouse({"secret", "set", "OTHER"}, {.input = "for another host"});
        const std::string file = bed.filesIn("gatehouse", "TOKEN").at(0);
        const std::string intact = bed.read(file);
        for (const std::string& wrong :
             {intact.substr(0, 30), bed.read(bed.filesIn("gatehouse", "OTHER").at(0))}) {
            bed.write(file, wrong);
            VERIFY_CONTAINS(bed.delivered(), "is damaged");
        }
        bed.write(file, intact);
        QCOMPARE(bed.delivered(), kValue);

        bed.write("gatehouse/secrets/key.json", "{}");
        VERIFY_CONTAINS(bed.setToken(kValue).err, "key.json is damaged");
    }

    void aPresetsKeyComesFromTheStoreOrTheCaller() {
        const SecretBed bed(*m_web);
        const std::string client = bed.write(
            "home/project/claude", "#!/bin/sh\necho \"key=$ANTHROPIC_API_KEY\"\n"
                                   "curl -sS -H \"x-api-key: $ANTHROPIC_API_KEY\" \"$ANTHROPIC_BASE_URL\"\n");
        std::filesystem::permissions(client, std::filesystem::perms::owner_all);
        CommandOptions options{.variables = {{"ANTHROPIC_BASE_URL", m_web->http()}}};
        const auto wrap = [&] { return bed.gatehouse({"run", "--", client}, options).out; };
        const auto received = [&] {
            return textAt(objectAt(m_web->requests().back(), "headers"), "x-api-key");
        };
        const std::string placeholder = "gatehouse-ANTHROPIC_API_KEY-placeholder";

        QCOMPARE(wrap(), "key=\nhello\n");
        options.variables["ANTHROPIC_API_KEY"] = "from-the-caller";
        QCOMPARE(wrap(), "key=" + placeholder + "\nhello\n");
        QCOMPARE(received(), "from-the-caller");
        bed.gatehouse({"secret", "set", "ANTHROPIC_API_KEY"}, {.input = "from-the-store"});
        wrap();
        QCOMPARE(received(), "from-the-store");
        bed.gatehouse({"secret", "set", "ANTHROPIC_API_KEY", "--host", "other.test"}, {.input = kValue});
        wrap();
        QCOMPARE(received(), placeholder);
    }

    void theCallersKeyIsNeitherInProcNorOnDisk() {
        const SecretBed bed(*m_web);
        const std::string client = bed.write(
            "home/project/claude",
            "#!/bin/sh\ncurl -sS -H \"x-api-key: $ANTHROPIC_API_KEY\" \"$ANTHROPIC_BASE_URL/echo\"\n"
            "cat /proc/*/environ /proc/*/cmdline\n");
        std::filesystem::permissions(client, std::filesystem::perms::owner_all);
        // This run also starts the broker, which must not pass its variables on.
        const CommandResult result = bed.gatehouse(
            {"run", "--", client},
            {.variables = {{"ANTHROPIC_BASE_URL", m_web->http("")}, {"ANTHROPIC_API_KEY", kValue}}});
        QCOMPARE(textAt(objectAt(m_web->requests().back(), "headers"), "x-api-key"), kValue);
        VERIFY_CONTAINS(result.out, "ANTHROPIC_API_KEY=gatehouse-");
        VERIFY_LACKS(result.out + result.err, kValue);
        QVERIFY(bed.events({"--search", kValue}).empty());
        bed.endBroker(SIGTERM);
        QCOMPARE(filesHolding(bed.path(), kValue), std::vector<std::string>());
    }

    void aPlaceholderOverridesAVariablePassedIn() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[defaults]\nenv = ['TOKEN', 'PLAIN']\nsecrets = ['TOKEN']\n");
        const CommandOptions options{.variables = {{"TOKEN", kValue}, {"PLAIN", "seen"}}};
        QCOMPARE(bed.gatehouse({"run", "--", "printenv", "TOKEN", "PLAIN"}, options).out,
                 "gatehouse-TOKEN-placeholder\nseen\n");
    }
};

GATEHOUSE_TEST(SecretStoring)

} // namespace gatehouse::test

#include "secret_store_test.moc"
