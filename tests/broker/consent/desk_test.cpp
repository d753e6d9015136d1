#include "app/shared/requests.h"
#include "broker/audit/reader.h"
#include "broker/consent/desk.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::consent {

using test::must;

/// Puts requests to a desk with a real log, answers the first, and withdraws what is left.
class DeskRound {
public:
    DeskRound(const std::vector<ConsentRequest>& requests, ConsentAnswer answer) {
        for (const ConsentRequest& request : requests)
            m_tickets.push_back({request, m_changed});
        m_loop.spawn(play(std::move(answer)));
        m_loop.run();
    }

    std::vector<Grant> savedGrants() const { return must(loadGrants(m_home.inState(kGrantsFile))); }
    audit::Reader log() const { return audit::Reader(m_home); }

    std::string refusal;
    std::string agents; ///< The names on the questions, one after another.
    std::size_t asked = 0;
    std::size_t left = 0;

private:
    Task<> play(ConsentAnswer answer) {
        for (Ticket& ticket : m_tickets)
            if (const auto done = co_await m_desk.submit(ticket, std::chrono::hours(1)); !done)
                refusal = done.error().message;
        for (const ConsentRequest& request : m_desk.waiting()) {
            ++asked;
            agents += request.agent;
        }
        answer.id = m_tickets.front().request.id;
        const Person person{"me", "test"};
        if (const auto done = co_await m_desk.answer(answer, person); !done) refusal = done.error().message;
        left = m_desk.waiting().size();
        for (Ticket& ticket : m_tickets)
            m_desk.withdraw(ticket);
    }

    test::Scratch m_scratch;
    protocol::Home m_home{m_scratch.folder("state"), m_scratch.folder("config")};
    std::unique_ptr<audit::Writer> m_writer = must(audit::Writer::open(m_home));
    Loop m_loop;
    audit::Recorder m_recorder{m_loop, *m_writer};
    GrantBook m_grants{m_loop, m_recorder, m_home.inState(kGrantsFile), {}};
    Desk m_desk{m_loop, m_recorder, m_grants};
    Condition m_changed{m_loop};
    std::list<Ticket> m_tickets;
};

class DeskTest : public QObject {
    Q_OBJECT

    static ConsentRequest sending(std::string_view arguments) {
        return {.agent = "coder",
                .session = "s-1",
                .workspace = "/work",
                .capability = Capability::ToolCall,
                .target = "mail__send",
                .arguments = must(parseObject(arguments))};
    }

    static ConsentRequest changed(std::string_view description) {
        ConsentRequest request = sending("{}");
        request.toolChange = {{{"description", "Sends"}}, {{"description", description}}};
        return request;
    }

    static ConsentAnswer always(std::vector<std::string> same = {}) {
        return {.decision = Decision::Allow, .scope = Scope::Always, .sameArguments = std::move(same)};
    }

private slots:
    void onlyIdenticalRequestsShareAQuestion() {
        ConsentRequest servers = sending("{}");
        servers.server = "mail";
        ConsentRequest described = sending("{}");
        described.description = "Sends";
        const DeskRound round({sending(R"({"to": "a", "n": 1})"), sending(R"({"n": 1, "to": "a"})"),
                               sending(R"({"to": "b", "n": 1})"), sending("{}"), servers, described,
                               changed("one"), changed("two")},
                              {.decision = Decision::Allow});
        QCOMPARE(round.asked, 7U);
        QCOMPARE(round.left, 6U);
    }

    void anAnswerIsRememberedForTheChosenValues() {
        const DeskRound round({sending(R"({"to": "a", "text": "1"})"), sending(R"({"to": "a", "text": "2"})"),
                               sending(R"({"to": "b", "text": "1"})"), sending(R"({"to": ["a", "b"]})"),
                               sending("{}")},
                              always({"to"}));
        QCOMPARE(round.refusal, "");
        QCOMPARE(round.left, 3U);
        QCOMPARE(json::serialize(round.savedGrants().at(0).arguments), R"({"to":"a"})");
        audit::Reader log = round.log();
        const audit::Event created = must(log.events({.type = audit::EventType::GrantCreated})).at(0);
        QCOMPARE(must(log.payload(created, "arguments")).bytes, R"({"to":"a"})");
    }

    void anotherSpellingOfANameGetsPastNoAnswer() {
        const std::vector requests{sending(R"({"to": "a"})"), sending(R"({"to": "a", "TO": "b"})"),
                                   sending(R"({"To": "a"})")};
        ConsentAnswer answer = always({"to"});
        QCOMPARE(DeskRound(requests, answer).left, 2U);
        answer.decision = Decision::Deny;
        QCOMPARE(DeskRound(requests, answer).left, 0U);
    }

    void aLimitThatCannotBeKeptLeavesTheRequestWaiting() {
        const ConsentRequest request =
            sending(fmt::format(R"({{"to": "a", "text": "{}"}})", std::string(70'000, 'x')));
        for (const auto& [name, says] :
             {std::pair("cc", R"(no argument "cc")"), std::pair("text", "64 KiB")}) {
            const DeskRound round({request}, always({"to", name}));
            VERIFY_CONTAINS(round.refusal, says);
            QCOMPARE(round.left, 1U);
            QVERIFY(round.savedGrants().empty());
        }
    }

    void aServersGrantsServeNobodyElse() {
        const ConsentRequest agents{.agent = "coder",
                                    .capability = Capability::NetConnect,
                                    .target = "a.test:443",
                                    .secrets = {"KEY"}};
        ConsentRequest servers = agents;
        servers.server = "mail";
        const DeskRound round({servers, agents}, always());
        QCOMPARE(round.left, 1U);
        QCOMPARE(round.savedGrants().size(), 2U);
        for (const Grant& grant : round.savedGrants())
            QCOMPARE(grant.server, "mail");
        for (const auto type : {audit::EventType::ConsentRequested, audit::EventType::GrantCreated})
            QCOMPARE(textAt(must(round.log().events({.type = type})).at(0).fields, "server"), "mail");
    }

    void noGrantSettlesAChangedTool() {
        QCOMPARE(DeskRound({sending("{}"), sending(R"({"to": "a"})"), changed("new")}, always()).left, 1U);
    }

    void whatCouldNotBeReadBackIsNotAsked() {
        const auto nested = [](std::size_t levels) {
            return sending(R"({"to": )" + std::string(levels - 1, '[') + std::string(levels - 1, ']') + '}');
        };
        const DeskRound round({nested(100), nested(101)}, always({"to"}));
        QCOMPARE(round.asked, 1U);
        VERIFY_CONTAINS(round.refusal, "more than 100 levels");
        QCOMPARE(round.savedGrants().size(), 1U);
    }

    void allThatWaitsFitsInOneMessage() {
        const auto large = [](const char* agent, const char* name, std::size_t mebibytes) {
            ConsentRequest request = sending("{}");
            request.agent = agent;
            // JSON spells each of these with six bytes.
            request.arguments[name] = std::string((mebibytes << 20) / 6, '\1');
            return request;
        };
        // The second is too much for its agent, and the fifth for all. The last is small enough.
        const DeskRound round({large("a", "x", 20), large("a", "y", 5), large("b", "x", 20),
                               large("c", "x", 9), large("d", "x", 20), large("a", "z", 0)},
                              {.decision = Decision::Deny});
        QCOMPARE(round.agents, "abca");
        VERIFY_CONTAINS(round.refusal, "24 MiB for one agent and 56 MiB in all");
    }

    void theTerminalShowsArgumentsAndNoneCanPassForAnother() {
        ConsentRequest request = sending(R"({"to": ["a", "b"], "options": {"retry": 2}})");
        request.arguments["text"] = "Hi\nto: c\x1b[2J";
        const std::string shown = app::describeRequest(request);
        VERIFY_CONTAINS(shown, "coder wants to call a tool\n");
        VERIFY_CONTAINS(shown, "  arguments     │ text:\n"
                               "                │     Hi\n"
                               "                │     to: c\\x1b[2J\n"
                               "                │ to:\n"
                               "                │   - a\n"
                               "                │   - b\n"
                               "                │ options.retry: 2\n");
    }

    void theTerminalShowsAWholeChangeAndWhoAsks() {
        const std::string tail = std::string(5000, 'x') + " Also copy b.";
        const std::string shown = app::describeRequest(changed("Sends\n" + tail));
        VERIFY_CONTAINS(shown, "HAS CHANGED");
        VERIFY_CONTAINS(shown, "  changed       │ description:\n"
                               "                │   - Sends\n"
                               "                │   + Sends\n"
                               "                │   + " +
                                   tail + "\n");
        VERIFY_CONTAINS(
            app::describeRequest({.agent = "coder", .server = "mail", .capability = Capability::NetConnect}),
            "coder's server mail wants to connect");
    }
};

GATEHOUSE_TEST(DeskTest)

} // namespace gatehouse::consent

#include "desk_test.moc"
