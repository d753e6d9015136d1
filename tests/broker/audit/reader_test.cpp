#include "broker/audit/keys.h"
#include "broker/audit/search.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/broker/audit/test_log.h"

#include <random>
#include <set>

namespace gatehouse::audit {
namespace {

using Seqs = std::vector<Seq>;

Seqs seqsOf(const std::vector<Event>& events) {
    Seqs seqs;
    std::ranges::transform(events, std::back_inserter(seqs), &Event::seq);
    return seqs;
}

Seqs seqsOf(const std::vector<CallSummary>& calls) {
    Seqs seqs;
    std::ranges::transform(calls, std::back_inserter(seqs),
                           [](const auto& call) { return call.started.seq; });
    return seqs;
}

/// What a Filter means, with no index.
bool passesFilter(const Event& event, const Filter& filter) {
    const auto has = [&](const char* key, const auto& wanted) {
        return !wanted || textAt(event.fields, key) == wanted;
    };
    return has("agent", filter.agent) && has("session", filter.session) && has("call", filter.call) &&
           (!filter.type || event.type() == filter.type) &&
           (!filter.decision || enumAt<Decision>(event.fields, "decision") == filter.decision) &&
           (!filter.path ||
            (event.fields.contains("target") && isWithin(textAt(event.fields, "target"), *filter.path))) &&
           (!filter.since || event.time() >= filter.since) && (!filter.until || event.time() < filter.until);
}

Seqs pageOf(Seqs seqs, const Page& page) {
    std::erase_if(seqs, [&](Seq seq) { return seq < page.range.from || seq >= page.range.to; });
    if (page.order == Order::NewestFirst) std::ranges::reverse(seqs);
    seqs.resize(std::min<std::size_t>(seqs.size(), page.limit));
    return seqs;
}

/// Interleaved calls under a clock that sometimes steps back, and questions to ask about them.
class RandomHistory {
public:
    TestLog log;

    RandomHistory() {
        const auto ledger = must(Ledger::open(log.home));
        std::vector<json::object> calls;
        for (Time now = kStart; ledger->size() < kEvents; now += Duration(below(40) == 0 ? -30 : below(4))) {
            const bool starts = calls.empty() || below(3) == 0;
            if (starts)
                calls.push_back({{"session", session()},
                                 {"agent", agent()},
                                 {"call", fmt::format("c-{}", calls.size())},
                                 {"tool", tool()}});
            Draft draft{starts ? EventType::CallStarted : type(),
                        starts ? calls.back() : calls[below(std::ssize(calls))]};
            if (draft.type == EventType::CallStarted && !starts) draft.type = EventType::CallOutput;
            if (starts || below(2) == 0) draft.fields["decision"] = nameOf(decision());
            if (below(2) == 0) draft.fields["target"] = path();
            must(ledger->commit(std::span(&draft, 1), now));
        }
    }

    Filter filter() {
        return {.agent = maybe(agent()),
                .session = maybe(session()),
                .call = maybe(fmt::format("c-{}", below(20))),
                .type = maybe(type()),
                .decision = maybe(decision()),
                .path = maybe(path()),
                .since = maybe(kStart + Duration(below(200))),
                .until = maybe(kStart + Duration(below(300)))};
    }

    CallFilter callFilter() {
        return {maybe(agent()), maybe(tool()), below(2) ? std::optional(decision()) : std::nullopt};
    }

    Page page() {
        const Seq from = below(kEvents / 2);
        return {{from, from + below(kEvents)}, 1 + below(60), static_cast<Order>(below(2))};
    }

private:
    static constexpr int kEvents = 300;
    static constexpr Time kStart{std::chrono::years(50)};

    int below(std::int64_t limit) { return static_cast<int>(m_random() % limit); }
    template <typename T>
    T oneOf(std::initializer_list<T> values) {
        return values.begin()[below(std::ssize(values))];
    }
    template <typename T>
    std::optional<T> maybe(T value) {
        return below(4) == 0 ? std::optional(std::move(value)) : std::nullopt;
    }

    std::string agent() { return oneOf({"ada", "zoë", "x' OR 1=1 --", "\"%"}); }
    std::string session() { return oneOf({"s-1", "s-2"}); }
    std::string tool() { return oneOf({"read_file", "run_command"}); }
    std::string path() { return oneOf({"/", "/a", "/a/b", "/ab", "/a/é \"%_", "/a/\u202e"}); }
    Decision decision() { return static_cast<Decision>(below(3)); }
    EventType type() {
        return oneOf({EventType::CallStarted, EventType::AccessDecided, EventType::ConsentAnswered});
    }

    std::mt19937 m_random{1};
};

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void eventFiltersAgreeWithAScan() {
        RandomHistory history;
        const std::vector<Event> all = history.log.events();
        Reader reader(history.log.home);
        std::size_t found = 0;
        for (int round = 0; round < 600; ++round) {
            const Filter filter = history.filter();
            const Page page = history.page();
            Seqs expected;
            for (const Event& event : all)
                if (passesFilter(event, filter)) expected.push_back(event.seq);
            QCOMPARE(seqsOf(must(reader.events(filter, page))), pageOf(expected, page));
            found += expected.size();
        }
        QVERIFY(found > 0);
    }

    void callFiltersAgreeWithAScan() {
        RandomHistory history;
        std::map<std::string, std::vector<Event>> calls;
        for (const Event& event : history.log.events())
            calls[textAt(event.fields, "call")].push_back(event);
        Reader reader(history.log.home);
        for (int round = 0; round < 150; ++round) {
            const CallFilter filter = history.callFilter();
            const Page page = history.page();
            std::set<Seq> matching;
            std::set<Seq> changed;
            for (const auto& [id, events] : calls) {
                const auto passes = [&](const Event& event) {
                    return passesFilter(event, {.agent = filter.agent, .decision = filter.decision}) &&
                           (!filter.tool || textAt(event.fields, "tool") == filter.tool);
                };
                if (!std::ranges::any_of(events, passes)) continue;
                matching.insert(events[0].seq);
                if (!pageOf(seqsOf(events), page).empty()) changed.insert(events[0].seq);
            }
            const Seqs expected(matching.begin(), matching.end());
            QCOMPARE(seqsOf(must(reader.calls(filter, page))), pageOf(expected, page));
            QCOMPARE(must(reader.callSeqs(filter, page.range)), pageOf(expected, {page.range, 1000}));
            QCOMPARE(seqsOf(must(reader.changedCalls(filter, page.range))),
                     Seqs(changed.begin(), changed.end()));
        }
        QCOMPARE(must(reader.tools()), (std::vector<std::string>{"read_file", "run_command"}));
        QCOMPARE(must(reader.agents()).size(), 4U);
    }

    void findsHostsAndFilesThatWereRead() {
        const TestLog log;
        const auto connect = [](const char* target) {
            return sessionEvent(EventType::AccessDecided,
                                {{"capability", "net.connect"}, {"target", target}});
        };
        log.add({connect("example.test:443"), connect("example.test:44"),
                 connect("example.test.evil.test:443"),
                 sessionEvent(EventType::AccessDecided,
                              {{"capability", "secret.use"}, {"target", "example.test"}}),
                 sessionEvent(EventType::FilesRead,
                              {{"files", json::array{json::object{{"path", "/w/a.txt"}}}}})});
        QCOMPARE(seqsOf(log.events({.host = "Example.TEST"})), (Seqs{0, 1}));
        QCOMPARE(seqsOf(log.events({.host = "example.test:44"})), Seqs{1});
        QCOMPARE(seqsOf(log.events({.path = "/w"})), Seqs{4});
    }

    void searchesWordsInEventsAndPayloads() {
        const TestLog log;
        log.add({callStarted("c", R"(grep "a.b" Crème)"), callFinished("c", "\xff a+b\n")});
        Reader reader(log.home);
        const auto found = [&](std::string_view words) {
            const Search search = must(Search::compile(words));
            std::vector<Event> events = log.events();
            std::erase_if(events, [&](const Event& event) { return !must(search.matches(reader, event)); });
            return seqsOf(events);
        };
        QCOMPARE(found(R"(CRÈME "a.b")"), Seqs{0});
        QCOMPARE(found("ada a+b"), Seqs{1});
        QCOMPARE(found("crème a+b"), Seqs());
        QCOMPARE(found("exit_code"), Seqs());
        QVERIFY(!Search::compile(" "));
    }

    void tellsACallsStory() {
        const TestLog log;
        const auto during = [](EventType type, json::object fields, std::vector<Payload> payloads = {}) {
            fields["call"] = "c";
            return sessionEvent(type, fields, std::move(payloads));
        };
        log.add({callStarted("c", "make"), during(EventType::ConsentRequested, {})});
        Reader reader(log.home);
        QVERIFY(must(reader.story("c")).summary.waiting);

        log.add({during(EventType::ConsentAnswered, {{"decision", "allow"}, {"by", "cli"}}),
                 callStarted("other"),
                 during(EventType::CallOutput, {}, {{"stdout", "one "}, {"stderr", "oops"}}),
                 during(EventType::AccessDecided, {{"decision", "deny"}}), callFinished("c", "two")});
        const CallStory story = must(reader.story("c"));
        QCOMPARE(seqsOf(story.events), (Seqs{0, 1, 2, 4, 5, 6}));
        QCOMPARE(story.input.bytes, R"({"command":"make"})");
        QCOMPARE(story.standardOutput.bytes, "one two");
        QCOMPARE(story.standardError.bytes, "oops");
        const CallSummary& call = story.summary;
        QVERIFY(call.asked && !call.waiting && call.answeredBy == AnsweredBy::Cli && call.blocked == 1);
        QVERIFY(call.outcome == Outcome::Ok && call.exitCode == 0);

        const CallStory cut = must(reader.story("c", {.streamBytes = 5, .events = 1}));
        QCOMPARE(seqsOf(cut.events), (Seqs{0, 6}));
        QCOMPARE(cut.standardOutput.bytes, "one t");
        QCOMPARE(cut.standardOutput.size, 7);
        QVERIFY(reader.story("nobody").error().fault == Fault::BadInput);
    }

    void saysWhyAPayloadCannotBeRead() {
        const TestLog log;
        log.addCalls(3);
        log.tamper(
            "DELETE FROM payloads WHERE seq = 0; UPDATE payloads SET sealed = zeroblob(90) WHERE seq = 2");
        const auto stateOf = [&](const char* call) {
            return nameOf(must(Reader(log.home).story(call)).input.state);
        };
        QCOMPARE(stateOf("c-0"), "missing");
        QCOMPARE(stateOf("c-2"), "changed");
        QCOMPARE(stateOf("c-4"), "intact");
        must(removeTree(keyFile(log.home, KeyUse::Payloads)));
        QCOMPARE(stateOf("c-4"), "locked");
    }

    void oneGarbledEventLeavesTheOthersReadable() {
        const TestLog log;
        log.addCalls(2);
        log.tamper("UPDATE events SET body = 'garbage' WHERE seq = 1");
        QCOMPARE(log.events().at(1).line, "garbage");
        QCOMPARE(seqsOf(log.events({.agent = "ada", .since = Time()})), (Seqs{0, 2, 3}));
    }

    void followsALogThatAppearsOrIsReplaced() {
        const TestLog log;
        Reader reader(log.home);
        QCOMPARE(must(reader.size()), 0);
        QVERIFY(::access(log.home.state.c_str(), F_OK) != 0);
        log.addCalls(2);
        QCOMPARE(must(reader.size()), 4);
        must(removeTree(log.home.state));
        log.addCalls(1, "anew");
        VERIFY_CONTAINS(must(reader.story("c-0")).input.bytes, "anew");
    }
};

GATEHOUSE_TEST(ReaderTest)

} // namespace gatehouse::audit

#include "reader_test.moc"
