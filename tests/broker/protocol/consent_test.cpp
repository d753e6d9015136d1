#include "broker/protocol/consent.h"
#include "tests/support/suite.h"

namespace gatehouse::protocol {

using namespace std::chrono_literals;
using test::must;

class ConsentMessageTest : public QObject {
    Q_OBJECT

    static json::object overTheWire(const json::object& message) {
        return must(parseObject(json::serialize(message)));
    }

private slots:
    void aRequestKeepsEveryField() {
        const ConsentRequest request{.id = "q-1",
                                     .agent = "coder",
                                     .session = "s-1",
                                     .call = "c-1",
                                     .tool = "read_file",
                                     .workspace = "/w",
                                     .mode = Mode::Wrapped,
                                     .sessionStarted = currentTime(),
                                     .capability = Capability::FsRead,
                                     .target = "/latin-\xe9",
                                     .targetIsFolder = true,
                                     .details = "details",
                                     .reason = "reason",
                                     .cause = AskCause::AdminRule,
                                     .rule = "rule",
                                     .ruleReason = "why",
                                     .warnings = {"one", "two"},
                                     .rememberable = false,
                                     .count = 3,
                                     .remaining = 90s,
                                     .held = true};
        const ConsentRequest read = must(readConsentRequest(overTheWire(toJson(request))));
        QCOMPARE(json::serialize(toJson(read)), json::serialize(toJson(request)));
        QCOMPARE(read.target, request.target);

        json::object newer = toJson(request);
        newer["capability"] = "mind.read";
        VERIFY_CONTAINS(readConsentRequest(newer).error().message, "mind.read");
    }

    void aRequestKeepsItsServerArgumentsAndChange() {
        const ConsentRequest request{.server = "mail",
                                     .arguments = {{"to", "a"}, {"count", 2}},
                                     .description = "Sends",
                                     .toolChange =
                                         ToolChange{{{"description", "old"}}, {{"description", "new"}}}};
        const ConsentRequest read = must(readConsentRequest(overTheWire(toJson(request))));
        QCOMPARE(read.server, "mail");
        QCOMPARE(read.description, "Sends");
        QVERIFY(read.arguments == request.arguments);
        QVERIFY(read.toolChange == request.toolChange);
        QVERIFY(!must(readConsentRequest(overTheWire(toJson(ConsentRequest{})))).toolChange);
    }

    void aLimitOfTheWrongTypeIsNotTakenForNone() {
        json::object answer = toJson(ConsentAnswer{.sameArguments = {"to"}});
        QCOMPARE(must(readConsentAnswer(answer)).sameArguments, std::vector<std::string>{"to"});
        for (const char* wrong : {R"("to")", "[1]"}) {
            answer["same_arguments"] = must(parseJson(wrong));
            QVERIFY2(!readConsentAnswer(answer), wrong);
        }
        for (const char* key : {"server", "arguments"}) {
            json::object grant = toJson(Grant{});
            grant[key] = 1;
            QVERIFY2(!readGrant(grant), key);
        }
    }

    void suggestsTheSessionOnlyForAPlainPlace() {
        QCOMPARE(ConsentRequest{.targetIsFolder = true}.suggestedScope(), Scope::Session);
        QCOMPARE(ConsentRequest{.capability = Capability::FsRead}.suggestedScope(), Scope::Once);
        QCOMPARE((ConsentRequest{.targetIsFolder = true, .warnings = {"wide"}}.suggestedScope()),
                 Scope::Once);
        QCOMPARE((ConsentRequest{.targetIsFolder = true, .rememberable = false}.suggestedScope()),
                 Scope::Once);
    }

    void anAnswerIsAPersonsYesOrNo() {
        const json::object answer =
            toJson(ConsentAnswer{"q-1", Decision::Allow, Scope::Timed, 1h, "go on", AnsweredBy::Console});
        QCOMPARE(json::serialize(toJson(must(readConsentAnswer(overTheWire(answer))))),
                 json::serialize(answer));
        const std::pair<const char*, json::value> faults[] = {{"decision", "ask"}, {"decision", true},
                                                              {"by", "grant"},     {"scope", "ever"},
                                                              {"lasts_ms", 0},     {"lasts_ms", INT64_MAX}};
        for (const auto& [key, value] : faults) {
            json::object wrong = answer;
            wrong[key] = value;
            QVERIFY2(!readConsentAnswer(wrong), key);
        }
    }

    void aGrantKeepsItsScope() {
        const auto scopeAfterReading = [](const Grant& grant) {
            return must(readGrant(overTheWire(toJson(grant)))).scope();
        };
        QCOMPARE(scopeAfterReading({.session = "s-1"}), Scope::Session);
        QCOMPARE(scopeAfterReading({.expires = currentTime()}), Scope::Timed);
        QCOMPARE(scopeAfterReading({}), Scope::Always);

        json::object damaged = toJson(Grant{});
        damaged["expires"] = "soon";
        QVERIFY(!readGrant(damaged));
    }
};

GATEHOUSE_TEST(ConsentMessageTest)

} // namespace gatehouse::protocol

#include "consent_test.moc"
