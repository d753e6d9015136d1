#include "tests/e2e/clients/wrapped_edit.h"

#include <sys/stat.h>

namespace gatehouse::test {

class WrappedClient : public QObject {
    Q_OBJECT

    /// Makes `claude` a shell, installed where Claude Code's older installer puts it.
    static void installStandIn(Testbed& bed) {
        ::chmod(bed.write("home/.claude/local/shell", "#!/bin/sh\nexec sh -c \"$1\"\n").c_str(), 0755);
        const std::string launcher =
            fmt::format("#!/bin/sh\nexec '{}' \"$@\"\n", bed.path("home/.claude/local/shell"));
        ::chmod(bed.write("home/.claude/local/claude", launcher).c_str(), 0755);
        bed.link("home/.local/bin/claude", bed.path("home/.claude/local/claude"));
        bed.environment["PATH"] = bed.path("home/.local/bin") + ':' + bed.environment["PATH"];
    }

private slots:
    void geminiStagesAnEditWithAKeyThatItNeverHolds() {
        const std::string program = kGeminiProgram;
        if (::access(program.c_str(), X_OK) != 0)
            QSKIP("Gemini CLI is not installed: with Node 20 or later, run `npm ci` in tests/e2e/clients");
        Testbed bed;
        bed.write("home/project/.gemini/settings.json",
                  R"({"security": {"auth": {"selectedType": "gemini-api-key"}}})");
        bed.environment["GEMINI_CLI_TRUST_WORKSPACE"] = "true";
        const json::object input{{"file_path", "greeting.txt"}, {"content", "hello\n"}};
        verifyWrappedEdit(
            bed, {.program = program,
                  .command = {"gemini", "-m", "gemini-2.5-flash", "--approval-mode=auto_edit", "-p", "go"},
                  .baseUrlVariable = "GOOGLE_GEMINI_BASE_URL",
                  .keyVariable = "GEMINI_API_KEY",
                  .keyHeader = "x-goog-api-key",
                  .keyIsStored = true,
                  .calls = {json::object{{"name", "write_file"}, {"input", input}}}});
    }

    void aClientGetsAPlaceholderForEachKeyThatIsSet() {
        Testbed bed;
        installStandIn(bed);
        const CommandResult run = bed.gatehouse({"run", "--", "claude", "env"},
                                                {.variables = {{"ANTHROPIC_API_KEY", "sk-real-0123456789"},
                                                               {"OPENAI_API_KEY", "sk-real-9876543210"}}});
        VERIFY_CONTAINS(run.out + run.err, "ANTHROPIC_API_KEY=");
        VERIFY_CONTAINS(run.out, "CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL=1");
        VERIFY_CONTAINS(run.out, "CLAUDE_CODE_DISABLE_TERMINAL_TITLE=1");
        for (const char* absent : {"sk-real", "OPENAI_API_KEY", "ANTHROPIC_AUTH_TOKEN"})
            VERIFY_LACKS(run.out, absent);
    }

    void aClientKeepsItsLoginApartFromItsRealFolder() {
        Testbed bed;
        installStandIn(bed);
        for (const char* real :
             {".claude/history.jsonl", ".claude.json", ".codex/config.toml", ".gemini/state"})
            bed.write(std::string("home/") + real, "the real one\n");

        const CommandResult login =
            bed.gatehouse({"run", "--", "claude", "echo token > ~/.claude/.credentials.json"});
        QVERIFY2(login.status == 0, login.err.c_str());
        const CommandResult later = bed.gatehouse(
            {"run", "--", "claude", "cat ~/.claude/.credentials.json; grep -rs 'the real one' ~"},
            {.folder = bed.folder("home/another")});
        QCOMPARE(later.out, "token\n");
        QVERIFY(!bed.has("home/.claude/.credentials.json"));
    }
};

GATEHOUSE_TEST(WrappedClient)

} // namespace gatehouse::test

#include "wrapped_client_test.moc"
