#include "broker/audit/erasure.h"
#include "broker/audit/index/packing.h"
#include "broker/audit/index/run.h"
#include "broker/audit/index/update.h"
#include "broker/audit/index/words.h"
#include "broker/audit/keys.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/broker/audit/test_log.h"

#include <fmt/format.h>

#include <filesystem>
#include <random>

namespace gatehouse::audit {
namespace {

using SeqList = std::vector<Seq>;

const IndexOptions kSmallRuns{.eventsInRun = 64, .termsInRun = 1500};
const IndexOptions kTinyRuns{.eventsInRun = 1};

Draft chunkOf(const std::string& call, const char* stream, const std::string& bytes) {
    return sessionEvent(EventType::CallOutput, {{"call", call}}, {{stream, bytes}});
}

SeqList eventsMatching(const TestLog& log, const Filter& filter) {
    SeqList seqs;
    std::ranges::transform(log.events(filter), std::back_inserter(seqs), &Event::seq);
    return seqs;
}

/// As the broker does it.
void eraseOne(const TestLog& log, Seq seq) {
    IndexLock lock = must(IndexLock::take(log.home));
    must(lock.forget(std::array{seq}));
    const Erasure erasure{.order = {.before = currentTime()}, .runs = {{seq, seq}}, .events = 1};
    must(must(Ledger::open(log.home))->erase(std::array{seq}, erasure.draft()));
}

/// What someone with the keys learns from the runs themselves.
bool indexConfirms(const TestLog& log, std::string_view words) {
    OpenLog open = must(OpenLog::open(log.home)).value();
    const std::vector<Clause> clauses = must(Lexicon(open).wordsOf(words));
    return std::ranges::any_of(listRuns(log.home), [&](const RunFile& file) {
        return !Run::open(open, file).value().findAll(clauses).value().empty();
    });
}

void copyFiles(const std::string& from, const std::string& to) {
    must(removeTree(to));
    std::filesystem::copy(from, to, std::filesystem::copy_options::recursive);
}

/// Interleaved calls and notices with all that can be searched for, and questions about them.
class SearchableHistory {
public:
    TestLog log;

    void grow(int count) {
        const auto ledger = must(Ledger::open(log.home));
        for (; count > 0; count -= 5, m_now += Duration(below(8) == 0 ? -20 : below(12)))
            must(ledger->commit(std::array{next(), next(), next(), next(), next()}, m_now));
    }

    /// Every kind of answer to some questions, which the seed picks.
    std::vector<std::string> answers(Reader& reader, unsigned seed) {
        const std::mt19937 saved = std::exchange(m_random, std::mt19937(seed));
        std::vector<std::string> given;
        for (int round = 0; round < 12; ++round) {
            const CallFilter filter = callFilter();
            const Page page{{below(40), 40 + below(300)}, 1 + below(30), static_cast<Order>(below(2))};
            std::string answer = fmt::format("{}|{}|", fmt::join(must(reader.callSeqs(filter)), " "),
                                             fmt::join(must(reader.noticeSeqs(filter, page.range)), " "));
            for (const Event& event : must(reader.events(forEvents(filter), page)))
                answer += fmt::format("{} ", event.seq);
            for (const AgentTotals& own : must(reader.totals(filter)))
                answer += fmt::format("{}:{},{},{} ", own.agent, own.tally.allowed, own.tally.asked,
                                      own.tally.blocked);
            given.push_back(std::move(answer));
        }
        m_random = saved;
        return given;
    }

    /// With nothing to go by but the events.
    std::vector<std::string> scannedAnswers(unsigned seed) {
        const protocol::Home copy = protocol::Home::locate(log.path("copy"));
        copyFiles(log.home.state, copy.state);
        must(removeTree(indexFolder(copy)));
        Reader reader(copy);
        return answers(reader, seed);
    }

private:
    static constexpr Time kStart{std::chrono::years(50)};

    Draft next() {
        if (m_calls == 0 || below(4) == 0)
            return of(EventType::CallStarted, m_calls++,
                      {{"decision", nameOf(decision())}, {"target", path()}},
                      {{"input", json::serialize(json::object{{"command", word() + '\n' + word()}})}});
        const int call = m_calls - 1 - below(std::min(m_calls, 4));
        switch (below(7)) {
        case 0:
            return of(EventType::AccessDecided, call,
                      {{"capability", "net.connect"}, {"target", host() + ":443"}, {"decision", "deny"}});
        case 1:
            return of(EventType::ChangesApplied, call,
                      {{"files", json::array{json::object{{"path", path()}}}}});
        case 2: return of(EventType::AlertRaised, call, {{"kind", oneOf({"quota", "tool_changed"})}});
        case 3: return sessionEvent(EventType::GrantCreated, {{"capability", "fs.read"}, {"target", path()}});
        default:
            const std::string text = fmt::format("bar {} {} zanzi", word(), word());
            return of(EventType::CallOutput, call, {}, {{below(4) == 0 ? "stderr" : "stdout", text}});
        }
    }

    static Draft of(EventType type, int call, json::object fields, std::vector<Payload> payloads = {}) {
        fields["call"] = fmt::format("c-{}", call);
        fields["agent"] = call % 3 == 0 ? "zoë" : "ada";
        fields["session"] = fmt::format("s-{}", call % 2);
        fields["tool"] = call % 5 == 0 ? "read_file" : "run_command";
        return sessionEvent(type, fields, std::move(payloads));
    }

    CallFilter callFilter() {
        return {.agent = maybe(oneOf({"ada", "zoë"})),
                .tool = maybe(oneOf({"read_file", "run_command"})),
                .decision = maybe(decision()),
                .session = maybe(oneOf({"s-0", "s-1"})),
                .since = maybe(kStart + Duration(below(60))),
                .until = maybe(kStart + Duration(below(200))),
                .path = maybe(path()),
                .host = maybe(host()),
                .alert = maybe(oneOf({"", "quota"})),
                .words = below(2) == 0 ? oneOf({"zanzibar", "CREME", "a.b", "error 猫"}) : "",
                .pattern = maybe(oneOf({"zib.r", "^err"})).value_or("")};
    }

    static Filter forEvents(const CallFilter& of) {
        return {of.agent, of.session, {},      {},       of.decision, of.path,   of.since,
                of.until, of.host,    of.tool, of.alert, of.words,    of.pattern};
    }

    int below(int limit) { return static_cast<int>(m_random() % limit); }
    std::string oneOf(std::initializer_list<const char*> texts) {
        return texts.begin()[below(static_cast<int>(texts.size()))];
    }
    template <typename T>
    std::optional<T> maybe(T value) {
        return below(8) == 0 ? std::optional(std::move(value)) : std::nullopt;
    }

    std::string word() { return oneOf({"error", "crème", "a.b", "b a", "黒猫", "\xff", "\x1b[31merror"}); }
    std::string path() { return oneOf({"/", "/a", "/a/b", "/ab", "/a/é \"%_"}); }
    std::string host() { return oneOf({"a.test", "[fd00::a]"}); }
    Decision decision() { return static_cast<Decision>(below(3)); }

    std::mt19937 m_random{6};
    int m_calls = 0;
    Time m_now = kStart;
};

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private slots:
    void splitsWords_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const char* text, const char* words) {
            QTest::newRow(name) << QByteArray(text) << QByteArray(words);
        };
        row("signs", "see src/main.cpp:12, or a--b", " see src+main+cpp+12 or a b");
        row("case and accents", "CRÈME cre\u0300me Straße ΟΔΌΣ ﬁle", " creme creme strasse οδοσ file");
        row("escapes", "\x1b[1;31merr\x1b(B\x1b[mor\x1b: x\x1b[", " error x");
        row("invisible", "pass\u200bword\u202e", " password");
        row("not UTF-8", "a\xff\xe2\x82z\xc3", " a z");
        row("no spaces", "黒猫abc。犬", " 黒+猫+abc 犬");
    }

    void splitsWords() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, words);
        std::string found;
        eachWord(text.toStdString(), [&](std::string_view word, Bond bond) {
            found.append(bond == Bond::Joined ? "+" : " ").append(word);
        });
        QCOMPARE(found, words.toStdString());
    }

    void findsWordsAndPatterns() {
        const TestLog log;
        log.add({callStarted("c", "ping 10.0.0.1\nCrème"), chunkOf("c", "stdout", "from 1.0.10 to zan"),
                 chunkOf("c", "stderr", "oops"), chunkOf("c", "stdout", "zibar caf\xc3"),
                 callFinished("c", "\xa9\n")});
        for (const bool isIndexed : {false, true}) {
            if (isIndexed) QCOMPARE(must(updateIndex(log.home, kTinyRuns)), 5);
            QCOMPARE(eventsMatching(log, {.words = "creme PING"}), SeqList{0});
            QCOMPARE(eventsMatching(log, {.words = "10.0.0.1"}), SeqList{0});
            QCOMPARE(eventsMatching(log, {.words = "pin"}), SeqList());
            QCOMPARE(eventsMatching(log, {.words = "zanzibar"}), SeqList{3});
            QCOMPARE(eventsMatching(log, {.words = "café"}), SeqList{4});
            QCOMPARE(eventsMatching(log, {.words = "ping oops"}), SeqList());
            QCOMPARE(must(Reader(log.home).callSeqs({.words = "ping oops"})), SeqList{0});
            QCOMPARE(eventsMatching(log, {.pattern = "^from .* café$"}), SeqList{4});
        }
        Reader reader(log.home);
        VERIFY_CONTAINS(errorOf(reader.callSeqs({.pattern = "a("})), "missing )");
        VERIFY_CONTAINS(errorOf(reader.events({.words = "&&"})), "search for a pattern");
    }

    void indexedAnswersEqualScannedOnes() {
        SearchableHistory history;
        Reader live(history.log.home);
        std::size_t longest = 0;
        for (unsigned seed = 0; seed < 4; ++seed) {
            history.grow(55);
            must(updateIndex(history.log.home, kSmallRuns));
            QCOMPARE(must(unindexedEvents(history.log.home)), 0);
            history.grow(10);
            const std::vector<std::string> expected = history.scannedAnswers(seed);
            Reader fresh(history.log.home);
            QCOMPARE(history.answers(fresh, seed), expected);
            QCOMPARE(history.answers(live, seed), expected);
            longest = std::max(longest, std::ranges::max(expected, {}, &std::string::size).size());
        }
        QVERIFY(longest > 100);
    }

    void damageOnlyCostsTime() {
        SearchableHistory history;
        history.grow(130);
        const protocol::Home& home = history.log.home;
        const std::vector<std::string> expected = history.scannedAnswers(1);
        IndexOptions mending = kSmallRuns;
        mending.thorough = true;
        std::mt19937 random(1);
        for (int round = 0; round < 3; ++round) {
            QVERIFY(must(updateIndex(home, mending)) > 0);
            for (const RunFile& run : listRuns(home)) {
                const std::string path = joinPath(indexFolder(home), run.name());
                std::string bytes = must(readFile(path, 1 << 20));
                if (round == 0) bytes.resize(random() % bytes.size());
                if (round > 0) bytes[random() % bytes.size()] ^= 0x10;
                must(replaceFile(path, bytes));
            }
            Reader reader(home);
            QCOMPARE(history.answers(reader, 1), expected);
        }
    }

    void damageThatASearchMeetsIsMendedByTheNextUpdate() {
        const TestLog log;
        log.addCalls(4);
        const IndexOptions oneRun{.eventsInRun = 8};
        must(updateIndex(log.home, oneRun));
        const std::string path = joinPath(indexFolder(log.home), listRuns(log.home).at(0).name());
        std::string bytes = must(readFile(path, 1 << 20));
        constexpr std::size_t kPlaceOfOutlines = 24; // after the salt and the header's offset
        bytes.at(Unpacker(std::string_view(bytes).substr(kPlaceOfOutlines)).wide()) ^= 1;
        must(replaceFile(path, bytes));
        QCOMPARE(must(updateIndex(log.home, oneRun)), 0);

        QCOMPARE(must(Reader(log.home).callSeqs({})).size(), 4U);
        QCOMPARE(must(updateIndex(log.home, oneRun)), 8);
        QCOMPARE(must(Reader(log.home).callSeqs({})).size(), 4U);
        QVERIFY(!isIndexDamageReported(log.home));
    }

    void anIndexOfAnotherHistoryIsIgnored() {
        const TestLog log;
        log.addCalls(1);
        copyFiles(log.home.state, log.path("backup"));
        log.addCalls(1, "first");
        must(updateIndex(log.home, kTinyRuns));
        copyFiles(indexFolder(log.home), indexFolder(protocol::Home::locate(log.path("backup"))));

        copyFiles(log.path("backup"), log.home.state);
        log.addCalls(1, "second");
        QCOMPARE(eventsMatching(log, {.words = "first"}), SeqList());
        QCOMPARE(eventsMatching(log, {.words = "second"}), SeqList{2});
        QCOMPARE(must(updateIndex(log.home, kTinyRuns)), 4);
    }

    void searchesTheEventsOwnTextWithoutThePayloadKey() {
        const TestLog log;
        log.addCalls(1, "secret");
        must(updateIndex(log.home, kTinyRuns));
        must(removeTree(keyFile(log.home, KeyUse::Payloads)));
        QCOMPARE(eventsMatching(log, {.words = "secret"}), SeqList());
        QCOMPARE(eventsMatching(log, {.words = "ada"}), (SeqList{0, 1}));
    }

    void forgetsWhatIsErased() {
        const TestLog log;
        log.add({callStarted("c", "stays"), chunkOf("c", "stdout", "password hunter"),
                 chunkOf("c", "stdout", "2 remains")});
        must(updateIndex(log.home, kTinyRuns));
        Reader open(log.home);
        QCOMPARE(must(open.callSeqs({.words = "hunter2"})), SeqList{0});
        QVERIFY(indexConfirms(log, "password") && indexConfirms(log, "hunter2"));
        const std::string path = joinPath(indexFolder(log.home), listRuns(log.home).at(1).name());
        VERIFY_LACKS(must(readFile(path, 1 << 20)), "password");
        const Fd blocks = must(openFile(path, O_RDONLY));

        eraseOne(log, 1);
        QCOMPARE(must(readAll(blocks.get(), 1 << 20)).find_first_not_of('\0'), std::string::npos);
        QCOMPARE(must(open.callSeqs({.words = "hunter2"})), SeqList());
        must(updateIndex(log.home, kTinyRuns));
        QVERIFY(!indexConfirms(log, "password") && !indexConfirms(log, "hunter2"));
        QVERIFY(indexConfirms(log, "stays") && indexConfirms(log, "remains"));
    }

    void anErasureVoidsTheRunThatIsBeingBuilt() {
        const TestLog log;
        log.add({callStarted("c", "password"), callFinished("c")});
        bool hasErased = false;
        const auto eraseMidway = [&](Seq done, Seq) {
            if (done == 1 && !std::exchange(hasErased, true)) eraseOne(log, 0);
        };
        must(updateIndex(log.home, {.watch = {eraseMidway}, .eventsInRun = 2}));
        QVERIFY(hasErased && indexConfirms(log, "done") && !indexConfirms(log, "password"));
    }

    void refusesANewerFormatAndStillErasesIt() {
        const TestLog log;
        log.addCalls(1);
        const std::string newer = log.write("state é #1?/index/run2-0-2-0", "who knows");
        VERIFY_CONTAINS(errorOf(updateIndex(log.home, kTinyRuns)), "from a newer Gatehouse");
        QCOMPARE(eventsMatching(log, {.words = "done"}), SeqList{1});
        eraseOne(log, 0);
        QVERIFY(::access(newer.c_str(), F_OK) != 0);
    }

    void aStoppedScanGoesOnWhereItWas() {
        const TestLog log;
        log.addCalls(20);
        Reader reader(log.home);
        must(reader.callSeqs({}));
        std::stop_source stop;
        const auto stopLate = [&](Seq done, Seq) {
            if (done == 30) stop.request_stop();
        };
        reader.watch({stopLate, stop.get_token()});
        QCOMPARE(reader.callSeqs({.pattern = "d.ne"}).error().code, ECANCELED);
        Seq left = 0;
        reader.watch({[&](Seq, Seq total) { left = total; }});
        QCOMPARE(must(reader.callSeqs({.pattern = "d.ne"})).size(), 20U);
        QCOMPARE(left, 10);
    }

    void countsCallsAndSessionsByTime() {
        const TestLog log;
        const auto at = [](int hour) { return Time(std::chrono::years(50)) + std::chrono::hours(hour); };
        log.add({sessionEvent(EventType::SessionStarted), callStarted("c-1")}, at(1));
        log.add({sessionEvent(EventType::AccessDecided, {{"call", "c-1"}, {"decision", "deny"}}),
                 callStarted("c-2"), sessionEvent(EventType::SessionEnded)},
                at(5));
        log.add({sessionEvent(EventType::SessionStarted,
                              {{"session", "s-2"}, {"workspace", "/w"}, {"mode", "hooked"}})},
                at(0));
        must(updateIndex(log.home, kTinyRuns));
        Reader reader(log.home);
        QCOMPARE(must(reader.activity({}, {at(0), at(2), at(5), at(6)})),
                 (std::vector<Tally>{{1, 1, 0, 1}, {}, {1, 1, 0, 0}}));
        QCOMPARE(must(reader.sessions({.since = at(4)}, 9)).size(), 2U);
        const std::vector<SessionSummary> open = must(reader.sessions({.since = at(6)}, 9));
        QCOMPARE(open.size(), 1U);
        QCOMPARE(fmt::format("{} {} {}", open[0].id, open[0].agent, open[0].workspace), "s-2 ada /w");
        QVERIFY(open[0].mode == Mode::Hooked);
        const TimeSpan span = must(reader.timeSpan()).value();
        QVERIFY(span.first == at(0) && span.last == at(5));
    }

    void aPartialLogsCallGoesByItsFirstEvent() {
        const TestLog log;
        log.addCalls(40);
        log.tamper("DELETE FROM events WHERE seq NOT IN (1, 70, 71)");
        for (const bool isIndexed : {false, true}) {
            if (isIndexed) must(updateIndex(log.home, {.eventsInRun = 8}));
            QCOMPARE(must(Reader(log.home).callSeqs({.words = "done"})), (SeqList{1, 70}));
        }
        QCOMPARE(listRuns(log.home).size(), 2U);
        QVERIFY(must(Reader(log.home).calls({})).at(0).outcome == Outcome::Ok);
    }
};

GATEHOUSE_TEST(IndexTest)

} // namespace gatehouse::audit

#include "index_test.moc"
