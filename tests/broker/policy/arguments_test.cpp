#include "tests/broker/policy/machine.h"

namespace gatehouse::policy {

class ArgumentsTest : public QObject {
    Q_OBJECT

    /// Which kinds of rule a call fits.
    enum class Fits { Neither, OnlyStrict, Both };

    static std::string decide(const Machine& machine, std::string_view tool, const ToolUse& use) {
        const Verdict verdict = machine.policy->decideCall(machine.subject, tool, use, machine.now);
        return fmt::format("{} {}", nameOf(verdict.decision), verdict.rule);
    }

    static void addCall(const char* condition, const char* call, Fits fits) {
        QTest::addRow("%s: %s", condition, call)
            << QByteArray(condition) << QByteArray(call) << static_cast<int>(fits);
    }

    static void addTexts() {
        const char* const colleagues = "to = '*@x.test'";
        addCall(colleagues, R"({"to": "a@x.test", "body": "any"})", Fits::Both);
        addCall(colleagues, R"({"to": "zoé@x.test"})", Fits::Both);
        addCall(colleagues, R"({"to": "a@x.test.other.test"})", Fits::Neither);
        addCall(colleagues, R"({"to": "a@x_test"})", Fits::Neither);
        for (const char* call :
             {R"({"to": "b@y.test,a@x.test"})", R"({"to": "a@x.test, b@y.test"})",
              R"({"to": "b@y.test;a@x.test"})", R"({"to": "b@y.test a@x.test"})",
              R"({"to": "b@y.test\na@x.test"})", R"({"to": "b@y.test\u2028a@x.test"})",
              R"({"to": "a@x.test\n"})", R"({"to": "<a@x.test>"})", R"({"to": "A@X.TEST"})"})
            addCall(colleagues, call, Fits::OnlyStrict);
        addCall("text = 'Deployed **'", R"({"text": "Deployed a, b\nand c"})", Fits::Both);
        addCall("text = '*'", R"({"text": "a, b"})", Fits::Both);
        addCall("channel = ['general', 'team-{a,b}']", R"({"channel": "team-b"})", Fits::Both);
        addCall("channel = 'general'", R"({"channel": "generally"})", Fits::Neither);
        addCall("channel = 'caf?'", R"({"channel": "café"})", Fits::Both);
        addCall("channel = 'café'", R"({"channel": "cafe\u0301"})", Fits::Both);
        addCall(R"(query = 'a\*')", R"({"query": "a*"})", Fits::Both);
        addCall(R"(query = 'a\*')", R"({"query": "ab"})", Fits::Neither);
        addCall("path = '/docs/**'", R"({"path": "/docs/a b/..c"})", Fits::Both);
        addCall("path = '/docs/**'", R"({"path": "/docs/../etc"})", Fits::OnlyStrict);
        addCall("path = '/docs/*'", R"({"path": "/docs/%2E%2e/etc"})", Fits::OnlyStrict);
    }

    static void addOtherValues() {
        addCall("count = 5", R"({"count": 5})", Fits::Both);
        addCall("count = 5", R"({"count": 5.0})", Fits::Both);
        addCall("count = 5", R"({"count": 50})", Fits::Neither);
        addCall("count = 5", R"({"count": "5"})", Fits::OnlyStrict);
        addCall("count = '1?'", R"({"count": 12})", Fits::Both);
        addCall("force = false", R"({"force": false})", Fits::Both);
        addCall("force = false", R"({"force": "false"})", Fits::OnlyStrict);
        addCall("force = false", R"({"force": null})", Fits::Neither);
        addCall("to = '*'", R"({})", Fits::Neither);
        addCall("to = 'a', cc = 'b'", R"({"to": "a"})", Fits::Neither);
        addCall("to = 'a', cc = 'b'", R"({"cc": "b", "to": "a"})", Fits::Both);
    }

    static void addNesting() {
        addCall("to = ['a', 'b']", R"({"to": ["b", ["a"]]})", Fits::Both);
        addCall("to = 'a'", R"({"to": ["a", "c"]})", Fits::OnlyStrict);
        addCall("to = 'a'", R"({"to": []})", Fits::Neither);
        addCall("to = 'a'", R"({"to": "a", "TO": "b"})", Fits::OnlyStrict);
        addCall("to = 'a'", R"({"to": "a", "TO": "a"})", Fits::Both);
        addCall("task.to = 'a'", R"({"ta\u017f\u212a": {"To": "a"}})", Fits::OnlyStrict);
        addCall("to = 'a'", R"({"to": {"address": "a"}})", Fits::OnlyStrict);
        addCall("mail.to = 'a'", R"({"mail": {"to": "a"}})", Fits::Both);
        addCall("mail.to = 'a'", R"({"mail.to": "a", "to": "a", "mail": "a"})", Fits::Neither);
        addCall("'mail.to' = 'a'", R"({"mail.to": "a"})", Fits::Both);
        addCall("mail = { to = 'a' }", R"({"mail": [{"to": "a"}, {"to": ["a"]}]})", Fits::Both);
        addCall("mail = { to = 'a' }", R"({"mail": [{"to": "a"}, {}]})", Fits::OnlyStrict);
    }

private slots:
    void anAllowIsNarrowAndADenyLoose_data() {
        QTest::addColumn<QByteArray>("condition");
        QTest::addColumn<QByteArray>("call");
        QTest::addColumn<int>("fits");
        addTexts();
        addOtherValues();
        addNesting();
    }
    void anAllowIsNarrowAndADenyLoose() {
        QFETCH(QByteArray, condition);
        QFETCH(QByteArray, call);
        QFETCH(int, fits);
        Machine machine;
        for (const std::string_view decision : {"allow", "ask", "deny"}) {
            machine.use(namedRule("it", decision, "tool.call", "mail__*",
                                  fmt::format("arguments = {{ {} }}", condition.data())));
            const bool applies =
                static_cast<Fits>(fits) >= (decision == "allow" ? Fits::Both : Fits::OnlyStrict);
            const ToolUse use{must(parseObject(call.data()))};
            QCOMPARE(decide(machine, "mail__send", use),
                     applies ? fmt::format("{} it", decision) : "ask default.tool.call");
            QCOMPARE(decide(machine, "chat__send", use), "ask default.tool.call");
        }
    }

    void bytesThatAreNoTextDoNotHideAValue() {
        Machine machine;
        machine.use(namedRule("it", "deny", "tool.call", "*", "arguments.to = 'a'"));
        QCOMPARE(decide(machine, "mail__send", {{{"to", "\xff, a"}, {"cc", ""}}}), "deny it");
        QCOMPARE(machine.decide(Capability::ToolCall, "mail__send"), "ask default.tool.call");
    }

    void whatOnlyReadsIsAllowedWhereThePolicyIsSilent() {
        Machine machine;
        const ToolUse harmless{.isHarmless = true};
        QCOMPARE(decide(machine, "mail__list", harmless), "allow default.tool.call");
        machine.use(namedRule("it", "ask", "tool.call", "mail__list"));
        QCOMPARE(decide(machine, "mail__list", harmless), "ask it");
        machine.use("defaults.otherwise.tool.call = 'deny'");
        QCOMPARE(decide(machine, "mail__list", harmless), "deny otherwise.tool.call");
    }

    void aPatternMayNameAToolAsItsServerDoes() {
        Machine machine;
        machine.use("defaults.tools = 'my-mail__*'\n" +
                    namedRule("it", "deny", "tool.call", "my-mail__{send.now,resources/read}"));
        QCOMPARE(decide(machine, "my_mail__send_now", {}), "deny it");
        QCOMPARE(decide(machine, "my_mail__resources/read", {}), "deny it");
        QCOMPARE(machine.policy->decideTool({"coder"}, "my_mail__list").decision, Decision::Allow);
    }

    void pointsAtMistakes() {
        const std::tuple<const char*, const char*, const char*> samples[] = {
            {"exec", "arguments.a = 'b'", R"(5:1: "arguments" is for tool.call)"},
            {"tool.call", "arguments = 'a'", R"(5:13: "arguments" must be a table)"},
            {"tool.call", "arguments = {}", R"(5:13: "arguments" is an empty table)"},
            {"tool.call", "arguments.a = []", R"(5:15: "a" is an empty list)"},
            {"tool.call", "arguments.a = 1.5", R"(5:15: "a" must be a pattern in quotes)"},
            {"tool.call", "arguments.a = '{b'", "5:15: a \"{b\": braces"}};
        const Machine machine;
        for (const auto& [capability, line, says] : samples) {
            const auto loaded = load({.user = rule("deny", capability, "*", line)}, machine.home);
            QVERIFY2(!loaded, line);
            VERIFY_CONTAINS(loaded.error().message, says);
        }
    }
};

GATEHOUSE_TEST(ArgumentsTest)

} // namespace gatehouse::policy

#include "arguments_test.moc"
