#include "sandbox/host/settings.h"
#include "tests/sandbox/host/git_home.h"

namespace gatehouse::test {

class HostSettingsTest : public QObject {
    Q_OBJECT

    static sandbox::GeneratedFiles settingsIn(const GitHome& home, std::string_view workspace = "w") {
        return sandbox::toolSettings({{"GIT_CONFIG_NOSYSTEM", "1"}}, home.path(), home.folder(workspace));
    }

    /// The generated settings as git reads them back.
    static std::string gitListing(const GitHome& home, std::string_view workspace = "w") {
        home.write("generated", settingsIn(home, workspace)["/etc/gitconfig"]);
        return home.shell("git config --file generated --list");
    }

    const sandbox::Account m_account{"ada", "/home/ada", 1000, 100};

private slots:
    void passesOnlyHarmlessVariables() {
        Environment caller{{"PATH", "/usr/bin"},
                           {"LC_TIME", "de_DE"},
                           {"JAVA_HOME", "/jdk"},
                           {"CC", "clang"},
                           {"HOME", "/elsewhere"}};
        for (const char* name :
             {"GITHUB_TOKEN", "LC_TOKEN", "https_proxy", "DISPLAY", "DBUS_SESSION_BUS_ADDRESS",
              "SSH_AUTH_SOCK", "XDG_RUNTIME_DIR", "GATEHOUSE_HOME", "TMPDIR", "CARGO_HOME", "LD_PRELOAD"})
            caller[name] = "withheld";
        Environment inside =
            sandbox::sandboxEnvironment(caller, {"CC", "UNSET", "GATEHOUSE_HOME", "HOME"}, m_account);
        for (const auto& [name, value] : inside)
            QVERIFY2(value != "withheld" && name != "UNSET", name.c_str());
        for (const char* name : {"PATH", "LC_TIME", "JAVA_HOME", "CC"})
            QCOMPARE(inside[name], caller[name]);
        QCOMPARE(inside["HOME"], "/home/ada");
        QCOMPARE(inside["LOGNAME"], "ada");
        QCOMPARE(inside["GATEHOUSE_SANDBOX"], "1");
        VERIFY_CONTAINS(sandbox::sandboxEnvironment({}, {}, m_account)["PATH"], "/usr/bin");
    }

    void searchPathGoesAroundLinksThatTheSandboxLacks() {
        QCOMPARE(
            sandbox::sandboxEnvironment({{"PATH", "/proc/self/root/usr/bin:/bin"}}, {}, m_account)["PATH"],
            "/usr/bin:/bin");
    }

    void namesOneAccount() {
        QCOMPARE(sandbox::identityFiles(m_account)["/etc/passwd"],
                 "ada:x:1000:100:ada:/home/ada:/bin/bash\n");
        QCOMPARE(sandbox::identityFiles({"a:b\nroot", "/h", 1, 2})["/etc/group"], "a_b_root:x:2:\n");
    }

    void gitKeepsIdentityAndDropsCredentials();

    void gitIdentityDependsOnTheWorkspace() {
        const GitHome home;
        home.write(".gitconfig",
                   "[user]\nemail = me@home.test\n[includeIf \"gitdir:~/job/\"]\npath = job.inc\n");
        home.write("job.inc", "[user]\nemail = me@job.test\n");
        home.shell("repo job/w; repo w");
        VERIFY_CONTAINS(gitListing(home, "job/w"), "me@job.test");
        VERIFY_LACKS(gitListing(home), "me@job.test");
    }

    void gitIgnoreFileIsCopied() {
        const GitHome home;
        home.write(".config/git/ignore", "*.swp\n");
        QCOMPARE(settingsIn(home)["/etc/git/ignore"], "*.swp\n");
        home.write(".gitconfig", "[core]\nexcludesFile = ~/ignored\n");
        home.write("ignored", ".idea\n");
        QCOMPARE(settingsIn(home)["/etc/git/ignore"], ".idea\n");
        VERIFY_CONTAINS(gitListing(home), "core.excludesfile=/etc/git/ignore");
    }

    void theRepositoryChoosesNothing() {
        const GitHome home;
        home.write(".gitconfig", "[user]\nname = Me\n");
        home.write("key", "[alias]\nkey = SECRET\n");
        home.shell("repo w; cd w; git config core.excludesFile ~/key; git config include.path ~/key;"
                   "git config core.fsmonitor 'touch ~/ran'; git config pager.config 'touch ~/ran'");
        for (const auto& [path, text] : settingsIn(home))
            VERIFY_LACKS(text, "SECRET");
        QVERIFY(!home.has("ran"));

        home.shell("mkfifo pipe; git -C w config include.path ~/pipe");
        VERIFY_CONTAINS(gitListing(home), "user.name=Me");
    }

    void npmKeepsRegistriesWithoutTokens() {
        const GitHome home;
        home.write(
            ".npmrc",
            "\uFEFFsave-exact = true\r\n@job:registry=\"https://u:SECRET@npm.example.test/\"\r\n"
            "//npm.example.test/:_authToken=SECRET\n_auth=SECRET\nproxy=http://SECRET\nloglevel=${SECRET}\n"
            "registry=https://u:SECRET#1;2@main.example.test/\nfund=false ; SECRET\n");
        const std::string settings = settingsIn(home)["/etc/npmrc"];
        VERIFY_CONTAINS(settings, "save-exact=true\n");
        VERIFY_CONTAINS(settings, "fund=false\n");
        VERIFY_CONTAINS(settings, "@job:registry=https://npm.example.test/\n");
        VERIFY_LACKS(settings, "SECRET");
    }

    void pipKeepsIndexesWithoutPasswords() {
        const GitHome home;
        home.write(".config/pip/pip.conf",
                   "[install]\nindex_url = https://u:SECRET@a.test/simple\nproxy =\n  SECRET\n"
                   "extra-index-url:\n  https://SECRET@b.test/\n  https://c.test/?key=SECRET\n");
        const std::string settings = settingsIn(home)["/etc/pip.conf"];
        VERIFY_CONTAINS(settings, "[install]\nextra-index-url = https://b.test/ https://c.test/\nindex-url = "
                                  "https://a.test/simple\n");
        VERIFY_LACKS(settings, "SECRET");
    }

    void cargoAndMiseKeepSettingsWithoutTokens();

    void urlsLoseOnlyTheirSecrets() {
        using sandbox::host::withoutUrlSecrets;
        QCOMPARE(withoutUrlSecrets("https://me@job.test:p/w@a.test:8443/x"), "https://a.test:8443/x");
        QCOMPARE(withoutUrlSecrets("https://u:ends/@a.test/"), "https://a.test/");
        QCOMPARE(withoutUrlSecrets("https://a.test/@scope/ and me@a.test"),
                 "https://a.test/@scope/ and me@a.test");
        QCOMPARE(withoutUrlSecrets("https://u:p@a.test:8443/@scope/"), "https://a.test:8443/@scope/");
    }
};

// Outside the class, since moc misreads raw strings of several lines.
void HostSettingsTest::gitKeepsIdentityAndDropsCredentials() {
    const GitHome home;
    home.write(".gitconfig", R"([user]
            name = "Zoë \"Z\" Back\\slash"
            signingKey = SECRET
            [init]
            defaultBranch = trunk
            [alias]
            two = "!echo a\necho b # c"
            leak = !git push https://SECRET@example.test/r
            api = !http example.test Authorization:SECRET
            [color "diff"]
            meta = blue
            [rerere]
            enabled
            [commit]
            gpgSign = true
            [credential]
            helper = SECRET
            [http]
            extraHeader = SECRET
            [url "https://u:SECRET@example.test/"]
            insteadOf = https://example.test/
            )");
    QCOMPARE(gitListing(home), "safe.directory=*\ncore.editor=test ! -t 0 || ${VISUAL:-${EDITOR:-vi}}\n"
                               "user.name=Zoë \"Z\" Back\\slash\ninit.defaultbranch=trunk\n"
                               "alias.two=!echo a\necho b # c\ncolor.diff.meta=blue\nrerere.enabled=true\n");
}

void HostSettingsTest::cargoAndMiseKeepSettingsWithoutTokens() {
    const GitHome home;
    home.write(".cargo/config.toml", R"(build = { jobs = 3, rustc-wrapper = "SECRET" }
            env.KEY = "SECRET"
            registry.token = "SECRET"
            registries.job = { index = "sparse+https://u:SECRET@a.test/", token = "SECRET" })");
    home.write(".config/mise/config.toml", "tools.node = '22'\nenv.KEY = 'SECRET'\n");
    sandbox::GeneratedFiles files = settingsIn(home);
    VERIFY_CONTAINS(files["/.cargo/config.toml"], "jobs = 3");
    VERIFY_CONTAINS(files["/.cargo/config.toml"], "sparse+https://a.test/");
    VERIFY_CONTAINS(files["/etc/mise/config.toml"], "22");
    VERIFY_LACKS(files["/.cargo/config.toml"] + files["/etc/mise/config.toml"], "SECRET");

    home.write(".cargo/config.toml", "not = = toml");
    QVERIFY(!settingsIn(home).contains("/.cargo/config.toml"));
}

GATEHOUSE_TEST(HostSettingsTest)

} // namespace gatehouse::test

#include "settings_test.moc"
