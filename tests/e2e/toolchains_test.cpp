#include "sandbox/os/paths.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace gatehouse::test {
namespace {

/// A developer's machine with no policy file. It has the toolchains of whoever runs the tests.
class DevelopersMachine : public Testbed {
public:
    DevelopersMachine() {
        environment["RUSTUP_HOME"] =
            qEnvironmentVariable("RUSTUP_HOME", joinPath(protocol::userHome(), ".rustup").c_str())
                .toStdString();
        write("home/.gitconfig", "[user]\nname = Zoë Example\nemail = zoe@example.test\n");
    }

    /// Runs a script in the home folder, outside any sandbox, and gives what it prints.
    std::string outside(const std::string& script) const {
        const CommandResult result =
            RunningCommand(
                {.arguments = {"/bin/bash", "-ec", script}, .environment = environment, .folder = userHome()})
                .finish();
        if (result.status != 0) must<void>(fail("{} failed: {}", script, result.err));
        return result.out;
    }
};

/// What a script prints in the sandbox, followed by the cause if one of its commands fails.
std::string printedBy(McpClient& agent, const std::string& script) {
    const ToolResult result = agent.run("set -euo pipefail\n" + script);
    return result.exitCode() == 0 ? result.out() : "failed: " + result.text;
}

} // namespace

class ToolchainsTest : public QObject {
    Q_OBJECT

private slots:
    void works_data();
    void works();
    void aLaterCallReachesAServer();
    void gitWorksWhereverTheRepositoryIs_data();
    void gitWorksWhereverTheRepositoryIs();
    void aToolchainUnderHomeComesWithoutItsTokens();
    void writeFileTellsANewFileOutsideTheWorkspaceFromAnEmptyOne();
};

void ToolchainsTest::works_data() {
    QTest::addColumn<QString>("programs");
    QTest::addColumn<QString>("script");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* name, const char* programs, const char* script, const QString& expected) {
        QTest::newRow(name) << programs << script << expected;
    };

    row("git", "git", R"sh(
        git init -q && mkdir old && echo text > old/file && git add . && git commit -qm first
        git mv old new && git commit -qm second
        EDITOR=false git commit -q --amend # starts no editor
        git log --format='%s %an <%ae>')sh",
        "second Zoë Example <zoe@example.test>\nfirst Zoë Example <zoe@example.test>\n");

    row("cc and make", "cc make", R"sh(
        echo 'int puts(const char*); int main() { puts("built"); }' > hello.c
        make -s -j2 hello && ./hello)sh",
        "built\n");

    row("CMake", "cmake make c++", R"sh(
        echo 'int main() {}' > main.cpp
        printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(sample CXX)' 'enable_testing()' \
            'add_executable(sample main.cpp)' 'add_test(NAME runs COMMAND sample)' > CMakeLists.txt
        { cmake -B build && cmake --build build; } >&2
        ctest --test-dir build | grep -o '100% tests passed')sh",
        "100% tests passed\n");

    row("gdb", "gdb cc", R"sh(
        echo 'int twice(int n) { return 2 * n; } int main() { return twice(21); }' > twice.c
        cc -g twice.c -o twice
        gdb -batch -ex 'break twice' -ex run -ex 'print n' ./twice 2>&1 | grep -E '^[$]1|randomization')sh",
        "$1 = 21\n");

    row("AddressSanitizer", "cc", R"sh(
        echo '#include <stdlib.h>
              int main(int count, char** words) {
                  char* bytes = malloc(2);
                  bytes[count] = 0;
                  free(bytes);
              }' > heap.c
        cc -g -fsanitize=address heap.c -o heap
        setarch -R ./heap && echo clean # older runtimes crash where addresses are very random
        setarch -R ./heap overflow 2> report || grep -o 'heap-buffer-overflow .*heap.c:4' report | sed 's/ .*\// /')sh",
        "clean\nheap-buffer-overflow heap.c:4\n");

    row("Python", "python3", R"sh(
        python3 -m venv .venv && . .venv/bin/activate && pip --version >&2
        echo 'import asyncio, multiprocessing, os, pty, sqlite3, ssl, sys
if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        print(pool.map(abs, [-1, -2]), os.path.basename(sys.prefix))
    print(asyncio.run(asyncio.to_thread(os.isatty, pty.openpty()[1])))' > pool.py
        python pool.py)sh",
        "[1, 2] .venv\nTrue\n");

    row("pip under pyenv", "pyenv pip", "pip install --help > /dev/null && echo succeeded", "succeeded\n");

    row("Node", "node npm", R"sh(
        echo '{"scripts": {"test": "node check.js"}}' > package.json
        echo 'const home = require("os").userInfo().homedir;
              new WebAssembly.Memory({initial: 1});
              const child = require("child_process").execSync("echo child").toString().trim();
              new (require("worker_threads").Worker)("", {eval: true})
                  .on("exit", status => console.log(child, status, home === process.env.HOME));' > check.js
        npm test --silent)sh",
        "child 0 true\n");

    row("Java", "javac java", R"sh(
        echo 'class Hello {
                  public static void main(String[] words) throws Exception {
                      javax.net.ssl.SSLContext.getDefault();
                      java.io.File.createTempFile("hello", null);
                      System.out.println(System.getProperty("user.home").equals(System.getenv("HOME")));
                      System.out.println(java.net.InetAddress.getLocalHost().isLoopbackAddress());
                  }
              }' > Hello.java
        javac Hello.java && java Hello)sh",
        "true\ntrue\n");

    row("cargo", "cargo cc", "cargo new -q hello && cd hello && cargo run -q", "Hello, world!\n");

    row("mktemp", "mktemp", R"sh(
        file=$(mktemp) && echo kept > "$file" && mv "$file" "$(mktemp -d)/moved" && cat /tmp/*/moved)sh",
        "kept\n");

    row("whoami", "whoami", "whoami", QString::fromStdString(DevelopersMachine().outside("whoami")));

    row("process substitution", "awk", R"sh(
        paste <(echo left) <(echo right) | awk '{ print $2, $1 }' > /dev/stdout
        echo written > >(cat) && wait $!)sh",
        "right left\nwritten\n");
}

void ToolchainsTest::works() {
    QFETCH(QString, programs);
    QFETCH(QString, script);
    QFETCH(QString, expected);
    for (const QString& program : programs.split(' '))
        if (QStandardPaths::findExecutable(program).isEmpty())
            QSKIP(qPrintable(program + " is not installed"));

    const DevelopersMachine machine;
    McpClient agent(machine, {.workspace = machine.folder("home/Mes projets/café, v2")});
    const std::string printed = printedBy(agent, script.toStdString());
    QVERIFY2(printed == expected.toStdString(), printed.c_str());
    QVERIFY(machine.eventsOfType("consent.requested").empty());
}

void ToolchainsTest::aLaterCallReachesAServer() {
    if (QStandardPaths::findExecutable("python3").isEmpty()) QSKIP("python3 is not installed");
    const DevelopersMachine machine;
    machine.write("home/project/page.txt", "served\n");
    McpClient agent(machine);
    const ToolResult server =
        agent.run("python3 -m http.server --bind localhost 8000", {{"background", true}});
    QVERIFY2(flagAt(server.facts, "running"), server.text.c_str());

    const std::string fetch = R"sh(
        exec 3<> /dev/tcp/localhost/8000
        printf 'GET /page.txt HTTP/1.0\r\n\r\n' >&3
        tail -n 1 <&3)sh";
    QVERIFY(eventually([&] { return printedBy(agent, fetch) == "served\n"; }));

    McpClient otherSession(machine);
    VERIFY_CONTAINS(printedBy(otherSession, fetch), "Connection refused");
}

void ToolchainsTest::gitWorksWhereverTheRepositoryIs_data() {
    QTest::addColumn<QString>("scene");
    QTest::addColumn<QString>("workspace");
    QTest::newRow("in the workspace") << "" << "main";
    QTest::newRow("above it") << "" << "main/part";
    QTest::newRow("worktree") << "git -C main worktree add -qb side '../côté b'" << "côté b";
    QTest::newRow("subfolder of a worktree") << "git -C main worktree add -q ../side" << "side/part";
    QTest::newRow("submodule")
        << "git init -q outer; git -C outer -c protocol.file.allow=always submodule add -q ~/main inner"
        << "outer/inner";
}

void ToolchainsTest::gitWorksWhereverTheRepositoryIs() {
    QFETCH(QString, scene);
    QFETCH(QString, workspace);
    const DevelopersMachine machine;
    machine.write("home/main/part/file", "text\n");
    machine.outside("git init -q main; git -C main add .; git -C main commit -qm first\n" +
                    scene.toStdString());

    McpClient agent(machine, {.workspace = joinPath(machine.userHome(), workspace.toStdString())});
    QCOMPARE(
        printedBy(agent, "git status --short . && echo new > new && git add new && git commit -qm second"),
        "");
    QCOMPARE(printedBy(agent, "git log --format=%s"), "second\nfirst\n");
    QCOMPARE(machine.outside(fmt::format("git -C '{}' log --all --format=%s", workspace.toStdString())),
             "first\n");
}

void ToolchainsTest::aToolchainUnderHomeComesWithoutItsTokens() {
    DevelopersMachine machine;
    machine.write("home/.pyenv/shims/greet", "#!/bin/sh\nexec ~/.pyenv/versions/1/bin/greet\n");
    machine.write("home/.pyenv/versions/1/bin/greet", "#!/bin/sh\necho from a version\n");
    machine.write("home/.cargo/bin/installed", "#!/bin/sh\necho from cargo\n");
    machine.write("home/.cargo/credentials.toml", "token = 'decoy'\n");
    machine.outside("chmod +x .pyenv/shims/* .pyenv/versions/1/bin/* .cargo/bin/*");
    machine.environment["PATH"] =
        fmt::format("{0}/.pyenv/shims:{0}/.cargo/bin:/usr/bin:/bin", machine.userHome());

    McpClient agent(machine);
    QCOMPARE(printedBy(agent, "greet; installed"), "from a version\nfrom cargo\n");
    QCOMPARE(printedBy(agent, "mkdir ~/.cargo/registry; ls ~/.cargo"), "bin\nregistry\n");
    VERIFY_CONTAINS(printedBy(agent, "touch ~/.cargo/bin/new"), "Read-only file system");
    QVERIFY(!machine.has("home/.cargo/registry"));
}

void ToolchainsTest::writeFileTellsANewFileOutsideTheWorkspaceFromAnEmptyOne() {
    const Testbed bed;
    bed.write("home/docs/empty", "");
    McpClient agent(bed);
    const auto isCreated = [&](const char* path) {
        return callAnswered(bed, agent, "write_file", {{"path", path}, {"content", ""}}, {"allow"})
            .facts.at("created")
            .as_bool();
    };
    QVERIFY(isCreated("~/docs/new"));
    QVERIFY(!isCreated("~/docs/new"));
    QVERIFY(!isCreated("~/docs/empty"));
}

GATEHOUSE_TEST(ToolchainsTest)

} // namespace gatehouse::test

#include "toolchains_test.moc"
