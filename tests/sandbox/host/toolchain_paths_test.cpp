#include "sandbox/host/host.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::test {
namespace {

/// A home folder with a workspace, "project", in it.
class PretendHome : public Scratch {
public:
    /// Makes each of the space-separated entries: "folder/", "link>target" or a program. "~" is this folder.
    void lay(const QString& entries) const {
        for (const QString& entry : entries.split(' ', Qt::SkipEmptyParts)) {
            const std::string name = entry.section('>', 0, 0).toStdString();
            if (entry.contains('>'))
                link(name, expandHome(entry.section('>', 1).toStdString(), path()));
            else if (name.ends_with('/'))
                folder(name);
            else
                ::chmod(write(name, "").c_str(), 0755);
        }
    }

    /// What is listed within this folder, space-separated.
    QString listed(const QString& searchPath, Environment caller = {}) const {
        caller["PATH"] = QString(searchPath).replace("~", QString::fromStdString(path())).toStdString();
        QStringList found;
        for (const std::string& each : sandbox::toolchainPaths(caller, path(), path("project"))) {
            if (isWithin(path(), each)) found << "ALL";
            if (isWithin(each, path())) found << QString::fromStdString(relativeTo(each, path()));
        }
        return found.join(' ');
    }
};

} // namespace

class ToolchainPathsTest : public QObject {
    Q_OBJECT

private slots:
    void lists_data() {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<QString>("searchPath");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* entries, const char* searchPath,
                            const char* expected) {
            QTest::newRow(name) << entries << searchPath << expected;
        };
        row("any folder", "work/bin/tool work/lib/ work/notes", "~/work/bin:~/missing", "work/bin");
        row("a client's folder", ".claude/claude .claude/history.jsonl .codex/codex .gemini/gemini",
            "~/.claude:~/.codex:~/.gemini", "");
        row("a client's folder as a prefix", ".gemini/bin/gemini .gemini/include/node/ .gemini/settings.json",
            "~/.gemini/bin", ".gemini/bin");
        row("claude in its own folder",
            ".local/bin/claude>~/.claude/local/claude .claude/local/claude .claude/local/node_modules/ "
            ".claude/history.jsonl",
            "~/.local/bin", ".claude/local .local/bin");
        row("codex in its own folder",
            ".local/bin/codex>~/.codex/packages/standalone/bin/codex .codex/packages/standalone/bin/codex "
            ".codex/auth.json",
            "~/.local/bin", ".codex/packages .local/bin");
        row("claude's own installer",
            ".local/bin/claude>~/.local/share/claude/versions/2 .local/share/claude/versions/2",
            "~/.local/bin", ".local/bin .local/share/claude/versions/2");
        row("pyenv", ".pyenv/shims/python .pyenv/versions/ .pyenv/plugins/v/shims/",
            "~/.pyenv/plugins/v/shims:~/.pyenv/shims", ".pyenv");
        row("rustup", ".cargo/bin/rustup .cargo/bin/cargo>rustup .cargo/credentials.toml .rustup/toolchains/",
            "~/.cargo/bin", ".cargo/bin .rustup");
        row("nvm", ".nvm/versions/node/v20/bin/node .nvm/versions/node/v20/include/node/",
            "~/.nvm/versions/node/v20/bin", ".nvm/versions/node/v20");
        row("node with settings", "n/bin/node n/lib/node_modules/ n/etc/npmrc", "~/n/bin", "n/bin n/lib");
        row("fnm",
            ".local/state/fnm/1>~/.local/share/fnm/v20 .local/share/fnm/v20/bin/ "
            ".local/share/fnm/v20/include/node/",
            "~/.local/state/fnm/1/bin", ".local/share/fnm/v20 .local/state/fnm/1");
        row("volta", ".volta/bin/volta-shim .volta/tools/ .volta/layout.v4 .volta/log/", "~/.volta/bin",
            ".volta/bin .volta/layout.v4 .volta/tools");
        row("sdkman", ".sdkman/candidates/kotlin/2/bin/ .sdkman/candidates/kotlin/current>2",
            "~/.sdkman/candidates/kotlin/current/bin",
            ".sdkman/candidates/kotlin/2 .sdkman/candidates/kotlin/current");
        row("go", "sdk/go/bin/go sdk/go/pkg/tool/ go/bin/ go/pkg/mod/", "~/sdk/go/bin:~/go/bin",
            "go/bin sdk/go");
        row("conda", "conda/condabin/ conda/conda-meta/", "~/conda/condabin", "conda");
        row("asdf", ".asdf/shims/ .asdf/installs/ .asdf/bin/asdf .tool-versions", "~/.asdf/shims:~/.asdf/bin",
            ".asdf .tool-versions");
        row("homebrew", "brew/bin/jq>../Cellar/jq/1/bin/jq brew/Cellar/jq/1/bin/jq brew/opt/ brew/var/",
            "~/brew/bin", "brew/Cellar brew/bin brew/opt");
        row("nix", ".nix-profile>~/nix/store/a-profile nix/store/a-profile/bin/ nix/var/",
            "~/.nix-profile/bin", ".nix-profile nix/store");
        row("pipx on uv's python",
            ".local/bin/black>~/.local/pipx/venvs/black/bin/black .local/pipx/venvs/black/bin/black "
            ".local/pipx/venvs/black/pyvenv.cfg "
            ".local/pipx/venvs/black/bin/python>~/.local/share/uv/python/3.12/bin/python3 "
            ".local/share/uv/python/3.12/bin/python3",
            "~/.local/bin", ".local/bin .local/pipx/venvs .local/share/uv/python");
        row("uv", ".local/bin/uv .local/share/uv/python/3.12/ .local/share/uv/credentials/", "~/.local/bin",
            ".local/bin .local/share/uv/python");
        row("pip --user", ".local/bin/ .local/lib/python3.11/ .local/share/keyrings/", "~/.local/bin",
            ".local/bin .local/lib/python3.11");
        row("linked script", "bin/tool>../src/tool/run src/tool/run src/tool/.env", "~/bin",
            "bin src/tool/run");
        row("venv in a project", "other/bin/ other/lib/ other/pyvenv.cfg other/.git/", "~/other/bin",
            "other/bin other/lib other/pyvenv.cfg");

        row("home and above", "up>..", "~:~/..:/:/tmp:~/up", "");
        row("home as a prefix", "bin/ lib/node_modules/", "~/bin", "bin");
        row("~/.local as a prefix", ".local/bin/python3 .local/lib/node_modules/", "~/.local/bin",
            ".local/bin");
        row("parents of tokens", ".cargo/ .config/ .local/share/ .ssh/bin/",
            "~/.cargo:~/.config:~/.local:~/.local/share:~/.ssh/bin", "");
        row("~/.config as a link", "dotfiles/config/ .config>dotfiles/config", "~/.config:~/dotfiles", "");
        row("the workspace", "project/bin/ project/planted>../private private/",
            "~/project/bin:~/project/planted:private:.:", "");
        row("links that lead astray",
            "bin/key>../.ssh/id .ssh/id bin/folder>../private private/ bin/via>../project/link "
            "project/link>../tool tool",
            "~/bin", "bin");
    }
    void lists() {
        QFETCH(QString, entries);
        QFETCH(QString, searchPath);
        QFETCH(QString, expected);
        const PretendHome home;
        home.lay(entries);
        QCOMPARE(home.listed(searchPath), expected);
    }

    void followsTheHomesOfToolchains() {
        const PretendHome home;
        home.lay("jdk/bin/java jdk/lib/libjava.so rust/cargo/bin/rustup rust/cargo/lib/rustlib/ "
                 "rust/up/toolchains/");
        QCOMPARE(home.listed("~/rust/cargo/bin", {{"JAVA_HOME", home.path("jdk")},
                                                  {"CARGO_HOME", home.path("rust/cargo")},
                                                  {"RUSTUP_HOME", home.path("rust/up")}}),
                 "jdk rust/cargo/bin rust/up");
    }

    void neverListsTheKernelsTreesOrEtc() {
        const Scratch home;
        QCOMPARE(sandbox::toolchainPaths(
                     {{"PATH", "/run:/proc/sys:/sys/kernel:/dev/shm:/etc:/etc/ssl:/var:/usr/bin"}},
                     home.path(), home.path("w")),
                 sandbox::toolchainPaths({}, home.path(), home.path("w")));
    }

    void systemPathsArePublicAndDirect() {
        const std::vector<std::string> paths = sandbox::systemPaths();
        QVERIFY(std::ranges::count(paths, "/usr") == 1);
        for (const std::string& path : paths) {
            struct stat status{};
            QVERIFY2(::stat(path.c_str(), &status) == 0 && (status.st_mode & S_IROTH), path.c_str());
            QCOMPARE(must(resolveLinks(parentOf(path))), parentOf(path));
            for (const char* secret :
                 {"/etc/shadow", "/etc/ssl/private", "/etc/pki/tls/private", "/etc/ssh", "/etc/gatehouse",
                  "/etc/machine-id", "/etc/maven/settings.xml", "/run", "/home"})
                QVERIFY2(!isWithin(secret, path), path.c_str());
        }
    }
};

GATEHOUSE_TEST(ToolchainPathsTest)

} // namespace gatehouse::test

#include "toolchain_paths_test.moc"
