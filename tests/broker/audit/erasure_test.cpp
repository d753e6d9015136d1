#include "broker/audit/expiry.h"
#include "broker/audit/hash.h"
#include "broker/audit/index/folder.h"
#include "broker/audit/index/update.h"
#include "broker/server/retention.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/erasing.h"
#include "tests/support/terminal.h"

#include <csignal>
#include <filesystem>
#include <numeric>
#include <random>
#include <unordered_set>

namespace gatehouse::audit {
namespace {

using namespace std::chrono_literals;
using std::chrono::days;

/// The bytes of every file in the state folder. Closing one would drop this process's locks on it, so
/// another process reads them.
std::string stateFolderOf(const protocol::Home& home) {
    return test::RunningCommand(
               {.arguments = {"/usr/bin/find", home.state, "-type", "f", "-exec", "/bin/cat", "{}", "+"}})
        .finish()
        .out;
}

std::map<Seq, std::string> sealedRowsOf(const protocol::Home& home) {
    Database database = must(Database::open(home.logFile(), Database::Access::Read));
    Rows rows = must(database.query("SELECT seq, sealed FROM payloads"));
    std::map<Seq, std::string> sealed;
    while (must(rows.next()))
        sealed[rows.integer(0)] = rows.bytes(1);
    return sealed;
}

/// How many 16-byte pieces of the rows that the log has lost since `before` are still in some file.
std::size_t remnantsOf(const std::map<Seq, std::string>& before, const protocol::Home& home) {
    constexpr std::size_t kPiece = 16;
    const auto now = sealedRowsOf(home);
    std::unordered_set<std::string_view> pieces;
    std::vector<bool> startsPiece(1 << 24);
    const auto startOf = [](std::string_view bytes) {
        return std::uint8_t(bytes[0]) << 16 | std::uint8_t(bytes[1]) << 8 | std::uint8_t(bytes[2]);
    };
    for (const auto& [seq, sealed] : before)
        for (std::size_t at = 0; !now.contains(seq) && at + kPiece <= sealed.size(); at += kPiece)
            startsPiece[startOf(*pieces.insert(std::string_view(sealed).substr(at, kPiece)).first)] = true;
    if (pieces.empty()) throw std::runtime_error("nothing was erased");

    const std::string files = stateFolderOf(home);
    std::size_t found = 0;
    for (std::string_view rest = files; rest.size() >= kPiece; rest.remove_prefix(1))
        if (startsPiece[startOf(rest)]) found += pieces.count(rest.substr(0, kPiece));
    return found;
}

/// A letter for each event: "i" for intact payloads, "e" erased, "m" missing, and "-" for none.
std::string statesIn(const TestLog& log) {
    Reader reader(log.home);
    std::string states;
    for (const Event& event : log.events()) {
        const json::object& names = objectAt(event.fields, "payloads");
        states += names.empty() ? '-' : nameOf(must(reader.payload(event, names.begin()->key())).state)[0];
    }
    return states;
}

Draft noteWith(std::string bytes) {
    return {EventType::ExportCreated, {}, {{"filter", std::move(bytes)}}};
}

Time dayNumber(int day) {
    return must(parseTime("2020-01-01T00:00:00Z")) + days(day);
}

/// One event with a payload on each of those days, and what retention then leaves of them.
std::string keptOn(Time now, Duration keep, std::initializer_list<int> daysOfEvents) {
    const TestLog log;
    const auto ledger = must(Ledger::open(log.home));
    for (const int day : daysOfEvents)
        must(ledger->commit(std::array{noteWith("x")}, dayNumber(day)));
    const Expiry expiry = must(findExpiry(log.home, keep, now));
    eraseWith(*ledger, log.home, expiry.order, expiry.limits);
    return statesIn(log).substr(0, daysOfEvents.size());
}

/// The real command line and broker, over a log that the test may write while no broker runs.
struct EraseBed : test::Testbed {
    EraseBed() { environment["GATEHOUSE_HOME"] = log.home.state; }
    ~EraseBed() { gatehouse({"stop"}); }

    void setKeep(std::string_view keep, std::string_view more = "") const {
        must(log.home.prepare());
        must(replaceFile(log.home.policyFile(),
                         fmt::format("version = 1\n[audit]\nkeep_payloads = \"{}\"\n{}", keep, more)));
    }

    std::string lastCall() const { return textAt(eventsOfType("call.started").back(), "call"); }

    std::string stateOf(const std::string& call) const {
        return textAt(gatehouseJson({"show", call}).as_object(), "payloads");
    }

    TestLog log;
};

/// Asks a broker's Retention under a policy of the administrator's, whose place a real broker has fixed.
std::string eraseUnder(const TestLog& log, std::string_view adminPolicy, const json::object& order) {
    protocol::Home home = log.home;
    home.adminPolicy = log.write("admin.toml", adminPolicy);
    const auto writer = must(Writer::open(home));
    Loop loop;
    mediation::Services services(loop, home, *writer, {});
    server::Retention retention(services);
    const consent::Person person{"ada", "gatehouse"};
    std::string error;
    const auto ask = [&]() -> Task<> { error = errorOf(co_await retention.erase(order, person)); };
    loop.spawn(ask());
    loop.run();
    return error;
}

} // namespace

class ErasureTest : public QObject {
    Q_OBJECT

private slots:
    void eachOrderTakesOnlyWhatItNames() {
        const TestLog log;
        log.add({noteWith("old")}, dayNumber(1));
        log.add({callStarted("c-1"), callStarted("c-2"), sessionEvent(EventType::FilesRead),
                 callFinished("c-1"), callFinished("c-2"), callStarted("c-running"), noteWith("new")},
                dayNumber(2));
        eraseIn(log, {.call = "c-1"});
        QCOMPARE(statesIn(log), "iei-eiii-");
        eraseIn(log, {.before = dayNumber(2)});
        QCOMPARE(statesIn(log), "eei-eiii--");
        eraseIn(log, {.session = "s-1"});
        QCOMPARE(statesIn(log), "eee-eeii---");
        QCOMPARE(must(Reader(log.home).story("c-2")).input.erasedBy, 10);

        const Verification verdict = log.verified();
        QVERIFY(verdict.ok);
        QCOMPARE(verdict.erased, 5);
        QCOMPARE(verdict.lastErasure->seq, 10);
        VERIFY_CONTAINS(errorOf(ErasurePlan::open(log.home, {.call = "c-running"}, {})), "still running");
        VERIFY_CONTAINS(errorOf(ErasurePlan::open(log.home, {.session = "s-9"}, {})), "no session");
    }

    void anErasureDoesNotCoverUpAVanishedPayload() {
        const TestLog log;
        log.addCalls(3);
        log.tamper("DELETE FROM payloads WHERE seq = 2");
        eraseIn(log, {.session = "s-1"});
        QCOMPARE(statesIn(log), "eemeee-");
        QCOMPARE(log.verified().firstBad, 2);
    }

    void anErasureTellsOfAChangedPayload() {
        const TestLog log;
        log.addCalls(3);
        log.tamper("UPDATE payloads SET sealed = zeroblob(length(sealed)) WHERE seq IN (3, 4)");
        QCOMPARE(eraseUnder(log, "version = 1", {{"call", "c-0"}}), "no error");
        QCOMPARE(log.events({.type = EventType::AlertRaised}).size(), 0u);
        QCOMPARE(eraseUnder(log, "version = 1", {{"session", "s-1"}}), "no error");

        QVERIFY(log.verified().ok);
        const json::object record = log.events({.type = EventType::PayloadErased}).back().fields;
        QCOMPARE(integerAt(record, "changed"), 2);
        QCOMPARE(integerAt(record, "first_changed"), 3);
        VERIFY_CONTAINS(textAt(log.events({.type = EventType::AlertRaised}).at(0).fields, "reason"),
                        "event 3 and 1 more");
    }

    void anErasureExcusesNoLaterEvent() {
        const TestLog log;
        log.add({Erasure{.runs = {{0, 99}}}.draft(), noteWith("x")});
        log.tamper("DELETE FROM payloads");
        QCOMPARE(log.verified().firstBad, 1);
    }

    void theMapGivesTheFirstErasureOfEachEvent() {
        std::mt19937 random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp)
        for (int round = 0; round < 200; ++round) {
            ErasureMap map;
            std::array<std::optional<Seq>, 40> expected;
            for (Seq seq = 100; seq < 108; ++seq) {
                const Seq first = Seq(random() % 30);
                const Seq last = first + Seq(random() % 10);
                Event event{.seq = seq, .fields = Erasure{.runs = {{first, last}}}.draft().fields};
                event.fields["type"] = nameOf(EventType::PayloadErased);
                map.add(event);
                for (Seq each = first; each <= last; ++each)
                    expected[each] = expected[each].value_or(seq);
            }
            for (Seq each = 0; each < std::ssize(expected); ++each)
                QCOMPARE(map.erasedBy(each), expected[each]);
        }
    }

    void theRecordAndTheDeletionAreOneCommit() {
        const TestLog log;
        log.addCalls(1);
        const auto ledger = must(Ledger::open(log.home));
        const ErasureBatch batch = *must(must(ErasurePlan::open(log.home, {.call = "c-0"}, {})).next());
        log.tamper("INSERT INTO events (seq, body) VALUES (2, 'in the way')");
        QVERIFY(!ledger->erase(batch.seqs, batch.record));
        QCOMPARE(sealedRowsOf(log.home).size(), 2u);
    }

    /// Scattered deletions make SQLite repack pages, which is what leaves old copies behind.
    void noFileKeepsAPieceOfWhatWasErased_data() {
        QTest::addColumn<QString>("layout");
        QTest::newRow("as it is made") << "";
        QTest::newRow("small pages and pointer maps") << "PRAGMA page_size = 512; PRAGMA auto_vacuum = FULL";
        QTest::newRow("large pages") << "PRAGMA page_size = 65536";
    }
    void noFileKeepsAPieceOfWhatWasErased() {
        QFETCH(QString, layout);
        const int events = layout.isEmpty() ? 3000 : 600;
        std::mt19937 random(7); // NOLINT(cert-msc32-c, cert-msc51-cpp)
        const TestLog log;
        log.add({});
        if (!layout.isEmpty())
            log.tamper(fmt::format("PRAGMA journal_mode = DELETE; {}; VACUUM", layout.toStdString()));
        const auto ledger = must(Ledger::open(log.home));
        std::vector<Draft> drafts(events);
        for (Draft& draft : drafts)
            draft = noteWith(randomBytes(random() % 100 == 0 ? 9000 : random() % 1200));
        must(ledger->commit(drafts));
        const auto before = sealedRowsOf(log.home);
        Reader console(log.home);
        QCOMPARE(must(console.size()), events);

        std::vector<Seq> seqs(events);
        std::iota(seqs.begin(), seqs.end(), 0);
        std::ranges::shuffle(seqs, random);
        for (const int round : {0, 1, 2, 3}) {
            must(ledger->erase(std::span(seqs).subspan(round * events / 4, events / 4), Erasure().draft()));
            must(ledger->journal().purge());
            QCOMPARE(remnantsOf(before, log.home), 0u);
            Database database = must(Database::open(log.home.logFile(), Database::Access::Read));
            QCOMPARE(must(database.text("PRAGMA quick_check")).value_or(""), "ok");
            const auto kept = sealedRowsOf(log.home);
            QCOMPARE(std::ssize(kept), (3 - round) * events / 4);
            QVERIFY(std::ranges::includes(before, kept));
        }
    }

    void aReaderInTheWayIsNotTakenForSuccess() {
        const TestLog log;
        const auto ledger = must(Ledger::open(log.home));
        must(ledger->commit(std::array{callStarted("c-1"), callFinished("c-1")}));
        const auto before = sealedRowsOf(log.home);
        Database reader = must(Database::open(log.home.logFile(), Database::Access::Read));
        must(reader.script("BEGIN; SELECT count(*) FROM events"));
        eraseWith(*ledger, log.home, {.call = "c-1"});
        QVERIFY(!ledger->journal().purge());
        QVERIFY(remnantsOf(before, log.home) > 0);
        must(reader.script("COMMIT"));
        must(ledger->journal().purge());
        QCOMPARE(remnantsOf(before, log.home), 0u);
    }

    void verifyingTakesInAnErasureThatComesMeanwhile() {
        const TestLog log;
        log.addCalls(4, toHex(randomBytes(600'000)));
        bool hasErased = false;
        const Verification verdict = log.verified({.progress = [&](Seq, Seq) {
            if (!std::exchange(hasErased, true)) eraseIn(log, {.call = "c-6"});
        }});
        QCOMPARE(verdict.reason, "");
        QCOMPARE(verdict.erased, 2);
        QCOMPARE(verdict.events, 9);
    }

    void retentionDoubtsTheClock() {
        QCOMPARE(keptOn(dayNumber(13), days(5), {1, 7, 8, 12}), "eeii");
        // A leap counts only once it has stood for a day. What was due before it still goes.
        QCOMPARE(keptOn(dayNumber(900), days(5), {1, 8, 9, 12}), "eiii");
        QCOMPARE(keptOn(dayNumber(900) + 1h, days(5), {1, 8, 9, 12, 900}), "eiiii");
        QCOMPARE(keptOn(dayNumber(901) + 1h, days(5), {1, 8, 9, 12, 900}), "eeeei");
        // Dates from a clock that was behind, and from one that was ahead.
        QCOMPARE(keptOn(dayNumber(13), days(5), {1, 10, -900, 11}), "eiii");
        QCOMPARE(keptOn(dayNumber(13), days(5), {1, 900, 2, 11}), "eeei");
    }

    void retentionKeepsThePolicyThatExplainsWhatStays() {
        const TestLog log;
        const auto policy = [](bool isValid) {
            return Draft{EventType::PolicyLoaded, {{"ok", isValid}}, {{"policy", "version = 1"}}};
        };
        log.add({policy(true), policy(true), policy(false), noteWith("old")}, dayNumber(1));
        log.add({noteWith("new")}, dayNumber(7));
        const Expiry expiry = must(findExpiry(log.home, days(5), dayNumber(8)));
        QVERIFY(expiry.next == dayNumber(12) + 12h);
        eraseWith(*must(Ledger::open(log.home)), log.home, expiry.order, expiry.limits);
        QCOMPARE(statesIn(log), "eieei-");
    }

    void theAdministratorsTimeForbidsEarlierErasure() {
        const TestLog log;
        log.add({callStarted("c-old"), callFinished("c-old")}, currentTime() - days(31));
        log.add({callStarted("c-new"), callFinished("c-new")}, currentTime() - days(29));
        const std::string admin = "version = 1\n[audit]\nkeep_payloads = \"30d\"\n";
        VERIFY_CONTAINS(eraseUnder(log, admin, {{"call", "c-new"}}), "keeps payloads for 30d");
        VERIFY_CONTAINS(eraseUnder(log, admin, {{"session", "s-1"}, {"by", "retention"}}),
                        "Nothing was erased");
        VERIFY_CONTAINS(eraseUnder(log, admin + "oops", {{"call", "c-new"}}), "policy is invalid");
        QCOMPARE(statesIn(log).substr(0, 4), "iiii");
        QCOMPARE(eraseUnder(log, admin, {{"call", "c-old"}}), "no error");
        QCOMPARE(statesIn(log).substr(0, 4), "eeii");
    }
};

class EraseCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (std::filesystem::exists(protocol::Home().adminPolicy)) QSKIP("this machine has an admin policy");
    }

    void neitherLogNorIndexGivesTheTextBack() {
        const EraseBed bed;
        const protocol::Home& home = bed.log.home;
        bed.log.add({callStarted("c-secret", "echo swordfish"), callFinished("c-secret", "swordfish\n")});
        bed.log.addCalls(300, "echo haddock");
        must(updateIndex(home));
        const auto before = sealedRowsOf(home);
        const std::string run =
            must(readFile(indexFolder(home) + '/' + listRuns(home).at(0).name(), std::size_t{1} << 30));
        Reader console(home);
        QCOMPARE(must(console.callSeqs({.words = "swordfish"})).size(), 1u);

        VERIFY_CONTAINS(bed.gatehouse({"erase", "--call", "c-secret"}).out,
                        "Erased the payloads of 2 events (1 call, 53 B)");
        QCOMPARE(remnantsOf(before, home), 0u);
        const std::string files = stateFolderOf(home);
        QVERIFY(!files.contains(run) && !files.contains("swordfish"));
        QCOMPARE(must(console.callSeqs({.words = "swordfish"})).size(), 0u);
        QCOMPARE(bed.events({"--search", "swordfish"}).size(), 0u);
        QCOMPARE(bed.events({"--search", "haddock"}).size(), 300u);
    }

    void theLogTellsWhatWentAndWhy() {
        const EraseBed bed;
        bed.gatehouse({"run", "--", "echo", "swordfish"});
        const std::string call = bed.lastCall();
        QCOMPARE(bed.gatehouseJson({"erase", "--call", call, "--dry-run"}).at("calls").as_int64(), 1);
        QCOMPARE(bed.stateOf(call), "intact");
        QCOMPARE(bed.gatehouse({"erase", "--call", call}).status, 0);
        QCOMPARE(bed.stateOf(call), "erased");
        VERIFY_LACKS(stateFolderOf(bed.log.home), "swordfish");

        const json::object record = bed.eventsOfType("payload.erased").at(0);
        const std::string who = fmt::format("by {}", textAt(record, "user"));
        const std::string listing = bed.gatehouse({"log", "--call", call}).out;
        VERIFY_CONTAINS(listing, fmt::format("allow run [erased in #{}]", *integerAt(record, "seq")));
        VERIFY_CONTAINS(listing, fmt::format("of the call {}, {}", call, who));
        for (const test::CommandResult& told : {bed.gatehouse({"show", call}), bed.gatehouse({"verify"})}) {
            QCOMPARE(told.status, 0);
            VERIFY_CONTAINS(told.out, who);
        }
        QCOMPARE(bed.gatehouse({"erase", "--call", call}).out, "There are no payloads to erase.\n");
        QCOMPARE(bed.eventsOfType("payload.erased").size(), 1u);
    }

    void aTerminalIsAskedFirst() {
        const EraseBed bed;
        bed.log.addCalls(2);
        for (const bool agrees : {false, true}) {
            test::Terminal terminal(bed.launch({"erase", "--session", "s-1"}));
            QVERIFY(terminal.shows("the payloads of 4 events (2 calls") && terminal.shows("[y/N]"));
            terminal.type(agrees ? "y\n" : "\n");
            QCOMPARE(terminal.finish(), agrees ? 0 : 1);
            QCOMPARE(statesIn(bed.log).substr(0, 4), agrees ? "eeee" : "iiii");
        }
    }

    void badOrdersAreRefused() {
        const EraseBed bed;
        bed.log.addCalls(1);
        for (const auto& words :
             std::vector<std::vector<std::string>>{{"erase"},
                                                   {"erase", "--call", ""},
                                                   {"erase", "--call", "c-9"},
                                                   {"erase", "--before", "soon"},
                                                   {"erase", "--call", "c-0", "--before", "now"}})
            QCOMPARE(bed.gatehouse(words).status, 2);
        QCOMPARE(bed.eventsOfType("payload.erased").size(), 0u);
    }

    void theNextBrokerFinishesAnErasure() {
        const EraseBed bed;
        for (const char* call : {"c-1", "c-2"}) // too much for one batch
            bed.log.add({callStarted(call), callFinished(call, randomBytes(2'200'000))});
        const auto before = sealedRowsOf(bed.log.home);
        bed.log.addCalls(1); // after the question was asked
        eraseWith(*must(Ledger::open(bed.log.home)), bed.log.home, {.user = "ada", .session = "s-1"},
                  {.end = 4}, 1);
        QCOMPARE(statesIn(bed.log), "eeeiii-");
        QVERIFY(bed.log.verified().ok);

        bed.gatehouse({"erase", "--before", "2000-01-01"}); // starts a broker, and waits its turn
        QCOMPARE(statesIn(bed.log).substr(0, 6), "eeeeii");
        const json::object last = bed.eventsOfType("payload.erased").back();
        QVERIFY(textAt(last, "user") == "ada" && flagAt(last, "complete"));
        QCOMPARE(remnantsOf(before, bed.log.home), 0u);
    }

    void payloadsExpireByThemselves() {
        const EraseBed bed;
        bed.log.add({callStarted("c-old"), callFinished("c-old")}, currentTime() - 2h);
        bed.setKeep("1h", "oops");
        bed.gatehouse({"erase", "--before", "2000-01-01"});
        QCOMPARE(bed.stateOf("c-old"), "intact");

        bed.setKeep("1h");
        bed.gatehouse({"run", "--", "true"});
        QVERIFY(test::eventually([&] { return bed.stateOf("c-old") == "erased"; }));
        QCOMPARE(bed.stateOf(bed.lastCall()), "intact");

        bed.setKeep("1s");
        for (int calls = 0; calls < 2; ++calls) { // the second after all has expired, and no alarm is set
            bed.gatehouse({"run", "--", "true"});
            const std::string call = bed.lastCall();
            QVERIFY(test::eventually([&] { return bed.stateOf(call) == "erased"; }));
        }
        QCOMPARE(textAt(bed.eventsOfType("payload.erased").back(), "by"), "retention");
        QVERIFY(bed.log.verified().ok);
    }
};

GATEHOUSE_TEST(ErasureTest)
GATEHOUSE_TEST(EraseCommandTest)

} // namespace gatehouse::audit

#include "erasure_test.moc"
