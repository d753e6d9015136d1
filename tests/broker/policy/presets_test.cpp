#include "broker/clients/presets.h"
#include "broker/policy/file_view.h"
#include "tests/broker/policy/machine.h"

#include <fmt/format.h>

namespace gatehouse::policy {

class PresetsTest : public QObject {
    Q_OBJECT

    using Texts = std::vector<std::string>;

    static Preset claudeAt(const std::string& baseUrl) {
        return clients::presetFor("claude", {{"ANTHROPIC_BASE_URL", baseUrl}}).value();
    }

private slots:
    void knowsAClientByItsBaseName() {
        for (const std::string name : {"claude", "codex", "gemini"})
            QCOMPARE(clients::presetFor("/opt/bin/" + name, {}).value().name, name);
        for (const char* other : {"", "bash", "claude2", "/opt/claude/sh"})
            QVERIFY(!clients::presetFor(other, {}));
    }

    void bindsKeysToTheModelsHostAlone() {
        QCOMPARE(claudeAt("").keys.front().hosts, Texts{"api.anthropic.com:443"});
        QCOMPARE(claudeAt("https://Gateway.test/v1").keys.front().hosts, Texts{"gateway.test:443"});
        QCOMPARE(claudeAt("http://[2001:db8::7]:4000").keys.back().hosts, Texts{"http://[2001:db8::7]:4000"});
        QCOMPARE(claudeAt("https://gateway.test/v1").hosts.back(), "gateway.test:443");
        for (const char* unreadable : {"gateway.test", "ftp://gateway.test", "https://", "https://a.test:0"})
            QVERIFY(claudeAt(unreadable).keys.front().hosts.empty());
    }

    void rewritesABaseUrlThatCannotGoInAsItIs() {
        QVERIFY(!claudeAt("https://gateway.test").setEnv.contains("ANTHROPIC_BASE_URL"));
        const Preset local = claudeAt("http://localhost:4000/v1?x=@y");
        QCOMPARE(local.setEnv.at("ANTHROPIC_BASE_URL"), "http://host.gatehouse.internal:4000/v1?x=@y");
        QCOMPARE(local.keys.front().hosts, Texts{"http://host.gatehouse.internal:4000"});
        QCOMPARE(claudeAt("https://me:hunter2@a.test").setEnv.at("ANTHROPIC_BASE_URL"), "https://a.test:443");
    }

    void addsFlagsUnlessThePersonChose() {
        const auto completed = [](Texts words, const Environment& caller = {}) {
            return fmt::to_string(fmt::join(clients::withPresetFlags(std::move(words), caller), " "));
        };
        QCOMPARE(completed({"bin/codex", "exec", "--", "-s"}),
                 "bin/codex --no-daemon --sandbox=danger-full-access exec -- -s");
        QCOMPARE(completed({"codex", "--sandbox=read-only"}), "codex --no-daemon --sandbox=read-only");
        QCOMPARE(completed({"codex", "--no-daemon", "--yolo"}, {{"OPENAI_BASE_URL", "http://[::1]:80/v1"}}),
                 "codex --config=openai_base_url=http://host.gatehouse.internal:80/v1 --no-daemon --yolo");
        QCOMPARE(completed({"echo", "codex"}), "echo codex");
        QCOMPARE(completed({}), "");
    }

    void allowsOnlyWhereThePolicyIsSilent() {
        Machine machine;
        QCOMPARE(machine.decide(NetConnect, "api.anthropic.com:443"), "ask default.net.connect");
        machine.subject.preset = claudeAt("");
        QCOMPARE(machine.decide(NetConnect, "API.anthropic.com:443"), "allow preset.claude");
        QCOMPARE(machine.decide(NetConnect, "api.anthropic.com:22"), "ask default.net.connect");
        QCOMPARE(machine.decide(SecretUse, "ANTHROPIC_API_KEY"), "allow preset.claude");
        QCOMPARE(machine.decide(SecretUse, "OPENAI_API_KEY"), "ask default.secret.use");

        machine.use("defaults.otherwise.net.connect = 'deny'\n" +
                    namedRule("keys", "ask", "secret.use", "*"));
        QCOMPARE(machine.decide(NetConnect, "api.anthropic.com:443"), "deny otherwise.net.connect");
        QCOMPARE(machine.decide(SecretUse, "ANTHROPIC_API_KEY"), "ask keys");
        machine.use("", "defaults.secrets = []");
        QCOMPARE(machine.decide(SecretUse, "ANTHROPIC_API_KEY"), "deny admin.secrets");
    }

    void opensNoLocalAddress() {
        Machine machine;
        machine.subject.preset = claudeAt("http://10.0.0.1:4000");
        QCOMPARE(machine.decide(NetConnect, "10.0.0.1:4000"), "allow preset.claude");
        QCOMPARE(machine.policy->decideAddress(machine.subject, "10.0.0.1:4000", Reach::Local, machine.now)
                     .decision,
                 Decision::Ask);
    }

    void fillsInSettingsUnderThePolicys() {
        Machine machine;
        const auto settings = [&] { return machine.policy->settingsFor(machine.subject); };
        QCOMPARE(settings().home, HomeSharing::Workspace);
        machine.subject.preset = Preset{.env = {"A", "B"}, .setEnv = {{"X", "preset"}, {"Y", "preset"}}};
        QCOMPARE(settings().home, HomeSharing::Agent);

        machine.use("[defaults]\nhome = 'workspace'\nenv = 'C'\nset_env.X = 'mine'",
                    "defaults.env = ['B', 'C']");
        QCOMPARE(settings().home, HomeSharing::Workspace);
        QCOMPARE(settings().env, (Texts{"C", "B"}));
        QCOMPARE(settings().setEnv, (Environment{{"X", "mine"}, {"Y", "preset"}}));
    }

    void keepsTheClientsRealFolderOutOfAHomeThatIsRead() {
        Machine machine;
        const std::string history = machine.write("home/.claude/history.jsonl", "");
        const std::string notes = machine.write("home/notes", "");
        const auto sees = [&](const std::string& path) {
            return shows(must(resolveFileView(*machine.policy, machine.subject, {}, machine.now)), path,
                         false);
        };
        machine.use("defaults.read = '~'");
        QVERIFY(sees(history));
        machine.subject.preset = claudeAt("");
        QVERIFY(sees(notes) && !sees(history));
        QCOMPARE(machine.reading("home/.codex/config.toml"), "deny builtin.client");

        machine.subject.system.push_back(machine.folder("home/.claude/local"));
        machine.folder("home/.claude/skills");
        machine.use("defaults.read = ['~/.claude', '~/.claude/skills']");
        QVERIFY(sees(machine.path("home/.claude/local")) && sees(machine.path("home/.claude/skills")));
        QVERIFY(!sees(history));
    }
};

GATEHOUSE_TEST(PresetsTest)

} // namespace gatehouse::policy

#include "presets_test.moc"
