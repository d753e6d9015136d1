#include "tests/e2e/clients/wrapped_edit.h"

#include <QDir>

namespace gatehouse::test {

class LargerClients : public QObject {
    Q_OBJECT

    static constexpr const char* kNotInstalled =
        "it is not installed: run `npm ci` in tests/e2e/clients/slow";

private slots:
    void claudeStagesAnEdit() {
        // Its install script, which is not run, would only link to this package's program.
        const QFileInfoList packages =
            QDir(CLIENTS_FOLDER "/slow/node_modules/@anthropic-ai").entryInfoList({"claude-code-linux-*"});
        if (packages.empty()) QSKIP(kNotInstalled);
        Testbed bed;
        const std::string file = bed.path("home/project/greeting.txt");
        const json::object read{{"file_path", file}};
        const json::object edit{{"file_path", file}, {"old_string", "helo"}, {"new_string", "hello"}};
        verifyWrappedEdit(bed, {.program = packages.front().filePath().toStdString() + "/claude",
                                .command = {"claude", "--permission-mode=acceptEdits", "-p", "go"},
                                .baseUrlVariable = "ANTHROPIC_BASE_URL",
                                .keyVariable = "ANTHROPIC_API_KEY",
                                .keyHeader = "x-api-key",
                                .calls = {json::object{{"name", "Read"}, {"input", read}},
                                          json::object{{"name", "Edit"}, {"input", edit}}}});
    }

    void codexStagesAnEdit() {
        const std::string program = kCodexProgram;
        if (::access(program.c_str(), X_OK) != 0) QSKIP(kNotInstalled);
        Testbed bed;
        const json::object input{{"cmd", "sed -i s/helo/hello/ greeting.txt"}};
        verifyWrappedEdit(bed, {.program = program,
                                .command = {"codex", "exec", "--skip-git-repo-check", "go"},
                                .baseUrlVariable = "OPENAI_BASE_URL",
                                .keyVariable = "CODEX_API_KEY",
                                .keyHeader = "authorization",
                                .calls = {json::object{{"name", "exec_command"}, {"input", input}}}});
    }
};

GATEHOUSE_TEST(LargerClients)

} // namespace gatehouse::test

#include "larger_clients_test.moc"
