#include "broker/policy/doubts.h"
#include "tests/broker/policy/machine.h"

namespace gatehouse::policy {

class DoubtsTest : public QObject {
    Q_OBJECT

    static std::string doubtsIn(const std::string& text) {
        Machine machine;
        machine.use(text);
        std::string lines;
        for (const Doubt& doubt : doubtsAbout(machine.write("draft.toml", text)))
            lines += fmt::format("{}:{}: {}\n", doubt.at.line, doubt.at.column, doubt.message);
        return lines;
    }

    static std::string denying(std::string_view capability, std::string_view match) {
        return rule("deny", capability, match) + "[servers.my-mail]\ncommand = 'mail'\n";
    }

    static void add(const char* says, const std::string& slip, const std::string& meant) {
        static int row = 0;
        QTest::addRow("%d: %s", ++row, says)
            << QByteArray(says) << QByteArray::fromStdString(slip) << QByteArray::fromStdString(meant);
    }

    static void addMatch(const char* says, const char* capability, const char* slip, const char* meant) {
        add(says, denying(capability, slip), denying(capability, meant));
    }

private slots:
    void aSlipIsNamedAndItsLikeIsNot_data() {
        QTest::addColumn<QByteArray>("says");
        QTest::addColumn<QByteArray>("slip");
        QTest::addColumn<QByteArray>("meant");
        addMatch("quotes inside", "fs.read", "“~/notes”", "~/Ana’s notes");
        addMatch("write a list", "fs.read", "~/notes, ~/mail", "~/Smith, Ana/notes");
        addMatch("write a list", "fs.write", "**/.env,**/*.key", "{**/.env,**/*.key}");
        addMatch("not expanded", "fs.read", "/home/$USER/notes", "routes/$id/Outer$Inner.class");
        addMatch("not expanded", "fs.read", "%USERPROFILE%/notes", "~/100%/notes");
        addMatch("is a URL", "fs.read", "file:///srv/data", "/srv/data/");
        addMatch("look-alike", "fs.read", "～/notes", "~/notes");
        addMatch("invisible", "fs.read", "~/notes\u200b", "~/mes références");
        addMatch("stray space", "exec", "git push * ", "git push *");
        addMatch("unusual space", "exec", "git\u00a0push *", "git push *");
        addMatch("dash", "exec", "git push –f*", "git push -f*");
        addMatch("regular expression", "exec", "^git push.*", "cat .*");
        add("add \"git push *\"", denying("exec", "git push"), rule("allow", "exec", "git push"));
        addMatch("without mcp__", "tool.call", "mcp__my-mail__send", "my-mail__send");
        addMatch("start with my_mail__", "tool.call", "my-mail.send", "my-mail.*");
        addMatch("start with my_mail__", "tool.call", "My-Mail__*", "*__send");
        addMatch("start with my_mail__", "tool.call", "my-mail", "WebSearch");
        add("write a list", rule("deny", "exec", "*", "agent = 'claude, codex'"),
            rule("deny", "exec", "*", "agent = '{claude,codex}'"));
        add("the agent \"claude\"", "[agents.Claude]", "[agents.claude-reviewer]");
        add("the agent \"claude\"", rule("deny", "exec", "*", "agent = 'claude-code'"),
            rule("deny", "exec", "*", "agent = 'claude'"));
        add("no shell", "servers.a.command = '$HOME/bin/a'", "servers.a.command = ['sh', '-c', 'ls $HOME']");
        add("as it stands", "defaults.set_env.PATH = '/opt:$PATH'", "defaults.set_env.PS1 = '$ '");
        add("counts minutes", "audit.keep_payloads = '3m'", "audit.keep_payloads = '1h30m'");
        add("not bits", "defaults.limits.egress = '10Mb/s'", "defaults.limits.egress = '10MB/s'");
        add("host alone", "network.no_proxy = 'http://a.test'", "network.no_proxy = '10.0.0.0/8'");
    }
    void aSlipIsNamedAndItsLikeIsNot() {
        QFETCH(const QByteArray, says);
        QFETCH(const QByteArray, slip);
        QFETCH(const QByteArray, meant);
        VERIFY_CONTAINS(doubtsIn(slip.toStdString()), says.toStdString());
        QCOMPARE(doubtsIn(meant.toStdString()), "");
    }

    void eachTextIsDoubtedOnceAndInOrder() {
        QCOMPARE(doubtsIn(rule("deny", "exec", " ls") + "[agents.Codex]"),
                 "4:9: \" ls\" has a stray space, which a command must have too; remove it\n"
                 "6:9: \"Codex\" is not the agent \"codex\"; a name must match exactly\n");
    }
};

GATEHOUSE_TEST(DoubtsTest)

} // namespace gatehouse::policy

#include "doubts_test.moc"
