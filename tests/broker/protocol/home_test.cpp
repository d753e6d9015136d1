#include "broker/protocol/home.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <sys/stat.h>

namespace gatehouse::protocol {

class HomeTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> m_user;

private slots:
    void init() {
        qputenv("HOME", m_user.emplace().path().c_str());
        for (const char* name : {"GATEHOUSE_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"})
            qunsetenv(name);
    }

    void followsXdgWhereItIsAbsolute() {
        qputenv("XDG_STATE_HOME", "relative");
        qputenv("XDG_CONFIG_HOME", m_user->path("settings").c_str());
        const Home home = Home::locate();
        QCOMPARE(home.logFile(), m_user->path(".local/state/gatehouse/audit.db"));
        QCOMPARE(home.policyFile(), m_user->path("settings/gatehouse/policy.toml"));
        QVERIFY(home.arguments().empty());
    }

    void aChosenFolderHoldsEverything() {
        qputenv("GATEHOUSE_HOME", m_user->link("link", m_user->folder("real")).c_str());
        QCOMPARE(Home::locate().policyFile(), m_user->path("real/policy.toml"));
        QCOMPARE(Home::locate("~/flag/").arguments(),
                 (std::vector<std::string>{"--home", m_user->path("flag")}));
    }

    void ownFoldersIncludeTheDefaultsAndALinkedPolicy() {
        m_user->link("chosen/policy.toml", m_user->write("dotfiles/policy.toml", ""));
        const std::vector<std::string> folders = Home::locate("~/chosen").ownFolders();
        for (const char* name :
             {"chosen", ".config/gatehouse", ".local/state/gatehouse", "dotfiles/policy.toml"})
            QVERIFY2(std::ranges::count(folders, m_user->path(name)) == 1, name);
        QVERIFY(std::ranges::count(folders, "/etc/gatehouse") == 1);
    }

    void stateBecomesPrivate() {
        const std::string folder = m_user->folder("state");
        ::chmod(folder.c_str(), 01777);
        VERIFY_CONTAINS(Home::locate(folder).prepare().error().message, "shared folder");
        ::chmod(folder.c_str(), 0755);
        test::must(Home::locate(folder).prepare());
        struct stat status{};
        ::stat(folder.c_str(), &status);
        QCOMPARE(status.st_mode & 07777, 0700U);
        QVERIFY(!Home::locate(m_user->write("file", "")).prepare());
    }
};

GATEHOUSE_TEST(HomeTest)

} // namespace gatehouse::protocol

#include "home_test.moc"
