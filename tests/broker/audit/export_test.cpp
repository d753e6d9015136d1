#include "broker/audit/export/export.h"

#include "broker/audit/export/bundle.h"
#include "broker/audit/export/destination.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/erasing.h"
#include "tests/support/terminal.h"

#include <archive.h>
#include <archive_entry.h>

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <numeric>
#include <sstream>

namespace gatehouse::audit {
namespace {

using namespace std::string_literals;

// The right-to-left override is in two parts, so that no tool takes this source for a deceptive one.
const std::string kHostile = "=1+1,\"a\"\r\n\0\xff\x1b[2J<b>]\xe2\x80"s + "\xae é";

std::vector<std::string> linesIn(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

Time noonOn(int day) {
    return must(parseTime(fmt::format("2020-03-{:02}T12:00:00Z", day)));
}

/// A tar file's members, to be changed and packed again.
struct Tar {
    struct Member {
        std::string name;
        std::string bytes;
        bool isLink = false;
    };
    std::vector<Member> members;

    explicit Tar(const std::string& bytes) {
        const std::unique_ptr<archive, int (*)(archive*)> tar(archive_read_new(), archive_read_free);
        archive_read_support_format_tar(tar.get());
        archive_read_open_memory(tar.get(), bytes.data(), bytes.size());
        for (archive_entry* entry = nullptr; archive_read_next_header(tar.get(), &entry) == ARCHIVE_OK;) {
            if (archive_entry_filetype(entry) == AE_IFDIR) continue;
            std::string content(archive_entry_size(entry), '\0');
            archive_read_data(tar.get(), content.data(), content.size());
            members.push_back({archive_entry_pathname(entry), std::move(content)});
        }
    }

    auto find(std::string_view start) {
        const auto found = std::ranges::find_if(
            members, [&](const Member& member) { return member.name.starts_with(start); });
        if (found == members.end()) throw std::runtime_error(fmt::format("no member {}", start));
        return found;
    }

    void replace(std::string_view member, std::string_view from, std::string_view to) {
        std::string& bytes = find(member)->bytes;
        bytes.replace(bytes.find(from), from.size(), to);
    }

    void dropLine(std::string_view member, std::size_t index) {
        replace(member, linesIn(find(member)->bytes).at(index) + '\n', "");
    }

    std::string packed() const {
        std::string bytes;
        const std::unique_ptr<archive, int (*)(archive*)> tar(archive_write_new(), archive_write_free);
        archive_write_set_format_gnutar(tar.get());
        archive_write_open(
            tar.get(), &bytes, nullptr,
            [](archive*, void* out, const void* part, std::size_t size) {
                static_cast<std::string*>(out)->append(static_cast<const char*>(part), size);
                return static_cast<la_ssize_t>(size);
            },
            nullptr);
        for (const Member& member : members) {
            archive_entry* entry = archive_entry_new();
            archive_entry_set_pathname(entry, member.name.c_str());
            archive_entry_set_mode(entry, (member.isLink ? AE_IFLNK : AE_IFREG) | 0600);
            if (member.isLink) archive_entry_set_symlink(entry, "elsewhere");
            archive_entry_set_size(entry, std::ssize(member.bytes));
            archive_write_header(tar.get(), entry);
            archive_write_data(tar.get(), member.bytes.data(), member.bytes.size());
            archive_entry_free(entry);
        }
        archive_write_close(tar.get());
        return bytes;
    }
};

/// What verify-bundle.mjs prints, which is nothing if it refuses. No answer where Node is not installed.
std::optional<std::string> secondOpinion(const std::string& bundle, const std::string& key) {
    const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty()) return std::nullopt;
    QProcess verifier;
    verifier.start(node, {SECOND_VERIFIER, QString::fromStdString(bundle), QString::fromStdString(key)});
    if (!verifier.waitForFinished(-1)) throw std::runtime_error("cannot run node");
    return verifier.readAllStandardOutput().toStdString();
}

struct ExportedLog : TestLog {
    /// Events 0 and 1 on the 1st of the month, 2 and 3 on the 2nd, and so on.
    void addDays(std::initializer_list<int> days) const {
        for (const int day : days)
            add({callStarted(fmt::format("c-{}", day)), callFinished(fmt::format("c-{}", day), kHostile)},
                noonOn(day));
    }

    std::string exported(const ExportOptions& options) const {
        std::string bytes;
        must(exportLog(home, options, [&](std::string_view part) {
            bytes += part;
            return Result<>();
        }));
        return bytes;
    }

    std::string bundle(Filter filter = {}, bool withPayloads = true) const {
        return exported(
            {.format = ExportFormat::Bundle, .filter = std::move(filter), .withPayloads = withPayloads});
    }

    /// The second verifier must agree on every bundle. It takes no outside checkpoints.
    BundleVerification checked(const std::string& bytes, const VerifyOptions& options = {}) const {
        const std::string file = write("bundle.tar", bytes);
        BundleVerification result = must(verifyBundle(file, options));
        const std::string ours =
            result.verdict.ok ? fmt::format("{} {}\n", nameOf(*result.scope), result.verdict.events) : "";
        if (options.checkpoints.empty() && secondOpinion(file, key()).value_or(ours) != ours)
            throw std::runtime_error("the second verifier disagrees with: " + ours + result.verdict.reason);
        return result;
    }

    std::string flawOf(const std::string& bytes) const {
        const Verification verdict = checked(bytes).verdict;
        return verdict.ok ? "ok" : verdict.reason;
    }

    std::string flawAfter(const std::string& bytes, const std::function<void(Tar&)>& change) const {
        Tar tar(bytes);
        change(tar);
        return flawOf(tar.packed());
    }
};

} // namespace

class ExportFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void hostileTextStaysInert() {
        const ExportedLog log;
        log.add({sessionEvent(EventType::AccessDecided, {{"target", kHostile}, {"agent", " @x"}},
                              {{"stdout", kHostile}})});
        for (const auto format :
             {ExportFormat::JsonLines, ExportFormat::Csv, ExportFormat::Ocsf, ExportFormat::Syslog}) {
            const auto lines = linesIn(log.exported({.format = format, .withPayloads = true}));
            QCOMPARE(lines.size(), format == ExportFormat::Csv ? 2u : 1u);
            std::string record = lines.back();
            if (format == ExportFormat::Csv) record.pop_back();
            if (format == ExportFormat::Syslog) record.erase(record.find("\ufeff"), 3);
            QCOMPARE(protocol::printable(record), record);
            VERIFY_CONTAINS(record, protocol::toBase64(kHostile));
        }
        const std::string csv = log.exported({.format = ExportFormat::Csv});
        VERIFY_CONTAINS(csv, R"(,"'=1+1,""a"")");
        VERIFY_CONTAINS(csv, R"(,"' @x",)");
    }

    void payloadsComeBackOnlyWhenAskedFor() {
        const ExportedLog log;
        log.addDays({1});
        QCOMPARE(linesIn(log.exported({})).at(1), log.events().at(1).line);
        const json::object event = must(parseObject(linesIn(log.exported({.withPayloads = true})).at(1)));
        QCOMPARE(protocol::fromBase64(textAt(objectAt(event, "content"), "stdout_base64")), kHostile);
        QCOMPARE(textAt(objectAt(event, "content"), "output"), R"({"exit_code":0})");
        QCOMPARE(Tar(log.bundle()).find("payloads/1.stdout.")->bytes, kHostile);
        QCOMPARE(Tar(log.bundle({}, false)).members.size(), 4u);
    }

    void everyFormatTellsOfAnErasure() {
        const ExportedLog log;
        log.addDays({1});
        eraseIn(log, {.user = "ada", .call = "c-1"});
        for (const auto format :
             {ExportFormat::JsonLines, ExportFormat::Csv, ExportFormat::Ocsf, ExportFormat::Syslog}) {
            std::string text = log.exported({.format = format, .withPayloads = true});
            std::erase(text, '"');
            VERIFY_CONTAINS(text, "content_state:erased");
            VERIFY_CONTAINS(text, "erased_by:2");
            VERIFY_CONTAINS(text, "erased:[[0,1]]");
        }
        VERIFY_CONTAINS(log.exported({.format = ExportFormat::Ocsf}), R"("type_uid":600304)");
    }

    void syslogHasTheHeaderOfRfc5424() {
        const ExportedLog log;
        log.add({sessionEvent(EventType::AccessDecided, {{"decision", "deny"}})}, noonOn(1));
        const QRegularExpression header(R"(^<108>1 2020-03-01T12:00:00.000Z [!-~]+ gatehouse [0-9a-f]{16} )"
                                        R"(access.decided \[meta sequenceId="1"\] \x{feff}\{"v":1,)");
        QVERIFY(
            header.match(QString::fromStdString(log.exported({.format = ExportFormat::Syslog}))).hasMatch());
    }

    void ocsfRecordsHaveWhatTheirClassRequires() {
        const std::map<std::int64_t, std::vector<std::string>> required{
            {1001, {"/actor/app_name", "/device/type_id", "/file/name", "/file/type_id"}},
            {1007, {"/actor/app_name", "/device/type_id", "/process/uid"}},
            {2004, {"/finding_info/uid"}},
            {3003, {"/user/name", "/privileges/0"}},
            {4001, {"/dst_endpoint/ip", "/dst_endpoint/port"}},
            {4002, {"/dst_endpoint/hostname", "/http_request/http_method"}},
            {6003, {"/actor/app_name", "/api/operation", "/src_endpoint/hostname"}}};
        const ExportedLog log;
        log.add({sessionEvent(EventType::AccessDecided, {{"capability", "fs.read"}, {"target", "/a/b"}}),
                 callFinished("c-1"), sessionEvent(EventType::AlertRaised),
                 sessionEvent(EventType::GrantCreated, {{"decision", "allow"}, {"capability", "exec"}}),
                 sessionEvent(EventType::NetClosed, {{"target", "[2001:db8::7]:443"}}),
                 sessionEvent(EventType::NetRequest, {{"target", "a.test:443"}, {"method", "GET"}}),
                 Draft{EventType::BrokerStopped}});
        const auto lines = linesIn(log.exported({.format = ExportFormat::Ocsf}));
        QCOMPARE(lines.size(), required.size());
        for (auto line = lines.begin(); auto [kind, pointers] : required) {
            const json::value record = must(parseJson(*line++));
            QCOMPARE(record.at("class_uid").as_int64(), kind);
            QCOMPARE(record.at("type_uid").as_int64(), kind * 100 + record.at("activity_id").as_int64());
            pointers.insert(pointers.end(), {"/category_uid", "/time", "/severity_id", "/metadata/version",
                                             "/metadata/product/name"});
            for (json::error_code problem; const std::string& pointer : pointers)
                QVERIFY2(record.find_pointer(pointer, problem), pointer.c_str());
        }
    }

    void anExportIsOfOneMoment() {
        const ExportedLog log;
        log.addCalls(200);
        std::string bytes;
        must(exportLog(log.home, {.format = ExportFormat::Bundle}, [&](std::string_view part) {
            if (bytes.empty()) log.addCalls(5);
            bytes += part;
            return Result<>();
        }));
        QCOMPARE(log.flawOf(bytes), "ok");
        QCOMPARE(log.checked(bytes).verdict.events, 400);
    }

    void aCancelledExportLeavesTheOldFile() {
        const ExportedLog log;
        log.addCalls(400);
        auto destination = must(Destination::open(log.write("out/log.csv", "old")));
        std::stop_source stop;
        const auto exported = exportLog(log.home,
                                        {.progress =
                                             [&](Seq done, Seq total) {
                                                 if (2 * done > total) stop.request_stop();
                                             },
                                         .stop = stop.get_token()},
                                        [&](std::string_view part) { return destination->write(part); });
        QVERIFY(!exported && exported.error().code == ECANCELED && destination->hasBegun());
        destination.reset();
        QCOMPARE(log.read("out/log.csv"), "old");
        QCOMPARE(must(listFolder(must(openFile(log.path("out"), O_RDONLY)))).size(), 1u);
    }
};

class BundleTest : public QObject {
    Q_OBJECT

private slots:
    void aVerifierWrittenFromTheDocsAcceptsEachScope() {
        const ExportedLog log;
        log.addDays({1, 2, 3});
        const auto opinionOn = [&](const Filter& filter) {
            return secondOpinion(log.write("bundle.tar", log.bundle(filter)), log.key());
        };
        const auto full = opinionOn({});
        if (!full) QSKIP("node is not installed");
        QCOMPARE(*full, "full 6\n");
        QCOMPARE(opinionOn({.call = "c-2"}).value_or(""), "filtered 2\n");
        QCOMPARE(opinionOn({.since = noonOn(2), .until = noonOn(3)}).value_or(""), "range 2\n");
    }

    void aFullBundleShowsEveryChange() {
        const ExportedLog log;
        log.addDays({1, 2, 3});
        const std::string bundle = log.bundle();
        const auto after = [&](const std::function<void(Tar&)>& change) {
            return log.flawAfter(bundle, change);
        };
        QCOMPARE(log.flawOf(bundle), "ok");
        QCOMPARE(after([](Tar& tar) { std::ranges::reverse(tar.members); }), "ok");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("events", "c-2", "c-9"); }),
                        "Event 2 does not have");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.dropLine("events", 3); }), "Event 3 is missing");
        VERIFY_CONTAINS(after([](Tar& tar) {
                            tar.dropLine("events", 5);
                            tar.replace("manifest", ":6", ":5");
                        }),
                        "Event 5 is missing");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("checkpoint", "\n6\n", "\n5\n"); }), "was added");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("checkpoint", "gatehouse/", "gatehouse/0"); }),
                        "not signed");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("payloads/1.stdout", "=1", "=2"); }),
                        "1 was changed");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.members.erase(tar.find("payloads/2.")); }), "2 was removed");
        VERIFY_CONTAINS(
            after([](Tar& tar) { tar.members.push_back({"payloads/1.x." + std::string(32, '0'), "x"}); }),
            "do not account for");
    }

    void onlyAProvedErasureExcusesAPayload() {
        const ExportedLog log;
        log.addDays({1, 2, 3});
        eraseIn(log, {.before = noonOn(2)});
        for (const Filter& filter :
             {Filter(), Filter{.until = noonOn(3)}, Filter{.decision = Decision::Allow}}) {
            const std::string bundle = log.bundle(filter);
            const auto after = [&](const std::function<void(Tar&)>& change) {
                return log.flawAfter(bundle, change);
            };
            const Verification verdict = log.checked(bundle).verdict;
            QCOMPARE(verdict.reason, "");
            QCOMPARE(verdict.erased, filter.decision ? 1 : 2);
            VERIFY_CONTAINS(after([](Tar& tar) { tar.members.erase(tar.find("payloads/2.")); }),
                            "2 was removed");
            VERIFY_CONTAINS(after([](Tar& tar) { tar.members.erase(tar.find("erasures")); }),
                            "0 was removed");
            VERIFY_CONTAINS(after([&](Tar& tar) {
                                std::string widened = verdict.lastErasure->line;
                                widened.replace(widened.find("[0,1]"), 5, "[0,2]");
                                tar.replace("erasures", protocol::toBase64(verdict.lastErasure->line),
                                            protocol::toBase64(widened));
                                tar.members.erase(tar.find("payloads/2."));
                            }),
                            "an erasure is not proved");
        }
    }

    void aBundleIsNotFinishedOverAnErasureThatItCannotProve() {
        const ExportedLog log;
        log.addDays({1});
        const auto exported = exportLog(log.home, {.format = ExportFormat::Bundle, .withPayloads = true},
                                        [&](std::string_view) {
                                            eraseIn(log, {.call = "c-1"});
                                            return Result<>();
                                        });
        VERIFY_CONTAINS(errorOf(exported), "erased during the export");
    }

    void keysAndCheckpointsFromElsewhereCount() {
        const ExportedLog log;
        const ExportedLog other;
        other.addDays({1});
        log.addDays({1});
        const std::string early = log.checkpoint();
        const std::string older = log.bundle();
        log.addDays({2});
        const Verification verdict =
            log.checked(log.bundle(), {.key = log.key(), .checkpoints = {early}}).verdict;
        QVERIFY(verdict.ok && verdict.keyTrusted);
        QCOMPARE(verdict.anchored, 2);
        QVERIFY(!log.checked(other.bundle(), {.key = log.key()}).verdict.ok);
        QVERIFY(!log.checked(older, {.checkpoints = {log.checkpoint()}}).verdict.ok);
        QVERIFY(!log.checked(log.bundle({.call = "c-1"}), {.checkpoints = {other.checkpoint()}}).verdict.ok);
    }

    void aFilteredBundleProvesEachEvent() {
        const ExportedLog log;
        log.addCalls(1100); // its tree has three blocks
        const BundleVerification all = log.checked(log.bundle({.type = EventType::CallFinished}, false));
        QCOMPARE(all.verdict.reason, "");
        QCOMPARE(all.verdict.events, 1100);
        QVERIFY(all.scope == BundleScope::Filtered);
        QCOMPARE(log.flawOf(log.bundle({.agent = "nobody"})), "ok");

        const std::string bundle = log.bundle({.call = "c-2048"});
        const auto after = [&](const std::function<void(Tar&)>& change) {
            return log.flawAfter(bundle, change);
        };
        QCOMPARE(log.flawOf(bundle), "ok");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("events", "allow", "deny"); }), "not proved");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.dropLine("events", 1); }), "Event 2049 is missing");
        VERIFY_CONTAINS(after([](Tar& tar) { tar.replace("payloads/2049.stdout", "done", "gone"); }),
                        "was changed");
        VERIFY_CONTAINS(after([](Tar& tar) {
                            tar.replace("manifest", R"("filtered","partial":true)",
                                        R"("full","partial":false)");
                            tar.members.erase(tar.find("proofs"));
                        }),
                        "Event 0 is missing");
    }

    void aRangeProvesThatItHasNoGap() {
        const ExportedLog log;
        log.addDays({2, 4, 5, 8});
        for (const auto& [since, until, events] : {std::tuple(3, 6, 4),
                                                   {4, 5, 2},
                                                   {1, 3, 2},
                                                   {5, 9, 4},
                                                   {1, 9, 8},
                                                   {6, 7, 0},
                                                   {1, 2, 0},
                                                   {9, 10, 0}}) {
            const Verification verdict =
                log.checked(log.bundle({.since = noonOn(since), .until = noonOn(until)})).verdict;
            QCOMPARE(verdict.reason, "");
            QCOMPARE(verdict.events, events);
        }
        const std::string bundle = log.bundle({.since = noonOn(3), .until = noonOn(6)}, false);
        for (std::size_t line = 0; line < 4; ++line)
            VERIFY_CONTAINS(log.flawAfter(bundle,
                                          [&](Tar& tar) {
                                              tar.dropLine("events", line);
                                              tar.dropLine("proofs", line);
                                              tar.replace("manifest", R"("events":4)", R"("events":3)");
                                          }),
                            fmt::format("Event {} is missing", line + 2));
        VERIFY_CONTAINS(log.flawAfter(bundle, [](Tar& tar) { tar.dropLine("edges", 1); }),
                        "Event 6 is missing");
        VERIFY_CONTAINS(log.flawAfter(bundle, [](Tar& tar) { tar.replace("manifest", "03-03", "03-01"); }),
                        "do not enclose");
        VERIFY_CONTAINS(
            log.flawAfter(bundle, [](Tar& tar) { tar.replace("edges", R"("seq":1)", R"("seq":0)"); }),
            "edge is not proved");
    }

    void aRangeSpansAClockThatWasSetBack() {
        const ExportedLog log;
        log.addDays({1, 4, 9, 5, 10});
        const Verification verdict =
            log.checked(log.bundle({.since = noonOn(3), .until = noonOn(6)}, false)).verdict;
        QVERIFY(verdict.ok);
        QCOMPARE(verdict.events, 6);
    }

    void noPayloadFromOutsideTheFilterGetsOut() {
        const ExportedLog log;
        log.addDays({1, 4, 9, 5, 10});
        const auto eventsWithPayloads = [&](const Filter& filter) {
            std::string seqs;
            const Tar tar(log.bundle(filter));
            for (const Tar::Member& member : tar.members)
                if (member.name.starts_with("payloads/") && !seqs.ends_with(member.name[9]))
                    seqs += member.name[9];
            return seqs;
        };
        QCOMPARE(eventsWithPayloads({.type = EventType::CallFinished}), "13579");
        QCOMPARE(eventsWithPayloads({.since = noonOn(3), .until = noonOn(10)}), "234567");
        std::size_t sent = 0;
        const ExportOptions acrossTheJump{.format = ExportFormat::Bundle,
                                          .filter = {.since = noonOn(3), .until = noonOn(6)},
                                          .withPayloads = true};
        const auto exported = exportLog(log.home, acrossTheJump, [&](std::string_view part) {
            sent += part.size();
            return Result<>();
        });
        VERIFY_CONTAINS(errorOf(exported), "payloads of event 4");
        QCOMPARE(sent, 0u);
    }

    void aHeaderThatOtherTarsWouldObeyIsRefused() {
        const ExportedLog log;
        log.addDays({1});
        const std::string bundle = log.bundle();
        const auto paxHeader = [&](char type, std::string record) {
            std::string header = bundle.substr(0, 512);
            header.replace(124, 11, fmt::format("{:011o}", record.size()));
            header.replace(148, 9, "        "s + type);
            header.replace(148, 7,
                           fmt::format("{:06o}", std::accumulate(header.begin(), header.end(), 0)) + '\0');
            record.resize(512);
            return header + record;
        };
        const std::string global = paxHeader('g', "12 path=key\n");
        const std::string own = paxHeader('x', "11 mtime=1\n");
        QVERIFY(must(verifyBundle(log.write("pax.tar", own + bundle))).verdict.ok);
        VERIFY_CONTAINS(log.flawOf(global + bundle), "not that of a plain file");
        VERIFY_CONTAINS(log.flawOf(own + global + bundle), "not that of a plain file");
    }

    void aLineOfMillionsOfValuesIsNotParsed() {
        const ExportedLog log;
        log.addDays({1, 2});
        std::string dense = "{\"a\\\"\":[0";
        for (int value = 0; value < 1000000; ++value)
            dense += ",0";
        dense += "]}";
        const std::string bundle = log.bundle({.since = noonOn(2)});
        const auto with = [&](std::string_view member, const std::string& line) {
            return log.flawAfter(bundle, [&](Tar& tar) { tar.find(member)->bytes = line + '\n'; });
        };
        VERIFY_CONTAINS(with("events", dense), "1000000 values");
        VERIFY_CONTAINS(with("proofs", dense), "1000000 values");
        VERIFY_CONTAINS(with("edges", "{\"event\":\"" + protocol::toBase64(dense) + "\"}"), "1000000 values");
        VERIFY_CONTAINS(with("events", "{\"a\":\"" + std::string(1100000, ',') + "\"}"), "not proved");
    }

    void whatIsNoBundleIsRefused() {
        const ExportedLog log;
        log.addDays({1});
        const std::string bundle = log.bundle();
        for (std::size_t size = 0; size < bundle.size(); size += 256)
            VERIFY_CONTAINS(must(verifyBundle(log.write("cut.tar", bundle.substr(0, size)))).verdict.reason,
                            "cut short");
        for (const std::size_t size : {std::size_t{0}, bundle.size() / 2, bundle.size() - 512})
            VERIFY_CONTAINS(log.flawOf(bundle.substr(0, size)), "cut short");
        VERIFY_CONTAINS(log.flawOf(bundle + bundle), "follows the end");
        const auto with = [&](const Tar::Member& member) {
            return log.flawAfter(bundle, [&](Tar& tar) { tar.members.push_back(member); });
        };
        for (const std::string& name :
             {"../key"s, "/key"s, "payloads/../key"s, "payloads/1./../." + std::string(32, '0')})
            VERIFY_CONTAINS(with({name, "x"}), "not a name");
        VERIFY_CONTAINS(with({"proofs.jsonl", "", true}), "is a link");
        VERIFY_CONTAINS(with({"./key", "x"}), "twice");
        VERIFY_CONTAINS(with(Tar(bundle).members.back()), "twice");
        VERIFY_CONTAINS(log.flawAfter(bundle, [](Tar& tar) { tar.find("key")->bytes.resize(1 << 20); }),
                        "larger than");
        VERIFY_CONTAINS(
            log.flawAfter(bundle,
                          [](Tar& tar) { tar.find("events")->bytes.assign(kLongestBundleLine + 1, 'x'); }),
            "a line of more than");
        Tar newer(bundle);
        newer.replace("manifest", R"("format":1)", R"("format":2)");
        VERIFY_CONTAINS(errorOf(verifyBundle(log.write("newer.tar", newer.packed()))),
                        "use a newer Gatehouse");
    }
};

class ExportCommandTest : public QObject {
    Q_OBJECT

    struct Bed {
        Bed() {
            log.addDays({1, 2});
            machine.environment["GATEHOUSE_HOME"] = log.home.state;
        }
        ~Bed() { machine.gatehouse({"stop"}); }

        ExportedLog log;
        test::Testbed machine;
    };

private slots:
    void aBundleIsRecordedAndVerifiesElsewhere() {
        const Bed bed;
        const std::string file = bed.log.path("out é.tar");
        const auto result =
            bed.machine.gatehouse({"export", "--format", "bundle", "--call", "c-2", "-o", file});
        QCOMPARE(result.err, "");
        QCOMPARE(must(statusOf(must(openFile(file, O_RDONLY)))).st_mode & 0777, 0600u);
        const json::object event = bed.machine.eventsOfType("export.created").at(0);
        QCOMPARE(textAt(event, "sha256"), toHex(bytesOf(sha256({bed.log.read("out é.tar")}))));
        QCOMPARE(integerAt(event, "events"), 2);
        VERIFY_CONTAINS(bed.machine.gatehouse({"log", "--type", "export.created"}).out, R"({"call":"c-2"})");

        const auto verified = bed.machine.gatehouse(
            {"--home", bed.log.path("nowhere"), "verify", file, "--key", bed.log.key()});
        VERIFY_CONTAINS(verified.out, "PARTIAL");
        QCOMPARE(verified.status, 0);
        QVERIFY(!bed.log.has("nowhere"));
        QCOMPARE(bed.machine.gatehouse({"verify", bed.log.write("junk", "junk")}).status, 1);
    }

    void aDamagedLogIsStillExported() {
        const Bed bed;
        bed.log.tamper("UPDATE events SET body = replace(body, 'allow', 'deny') WHERE seq = 0");
        for (const char* format : {"jsonl", "bundle"}) {
            const auto result = bed.machine.gatehouse({"export", "--format", format});
            VERIFY_CONTAINS(result.out, R"("decision":"deny")");
            VERIFY_CONTAINS(result.err, "is damaged");
            VERIFY_CONTAINS(result.err, "not recorded");
        }
        QCOMPARE(bed.log.events().size(), 4u);
        QCOMPARE(
            bed.machine.gatehouse({"export", "--format", "bundle", "--call", "c-1", "-o", bed.log.path("a")})
                .status,
            1);
        QVERIFY(!bed.log.has("a"));
    }

    void aLogThatCannotBeWrittenIsStillExported() {
        const Bed bed;
        QCOMPARE(bed.machine.gatehouse({"export", "--format", "csv", "--no-record"}).err, "");
        must(removeTree(bed.log.home.state + "/audit.signing-key"));
        const auto result = bed.machine.gatehouse({"export", "--format", "jsonl"});
        QCOMPARE(linesIn(result.out).size(), 4u);
        VERIFY_CONTAINS(result.err, "not recorded");
        QCOMPARE(result.status, 0);
    }

    void badRequestsAreRefused() {
        const Bed bed;
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"export"},
              {"export", "--format", "xml"},
              {"export", "--format", "csv", "--since", "1h", "--until", "2h"},
              {"export", "--format", "csv", "-o", bed.log.path()},
              {"export", "--format", "csv", "-o", bed.log.home.logFile()}})
            QCOMPARE(bed.machine.gatehouse(words).status, 2);
        test::Terminal terminal(bed.machine.launch({"export", "--format", "bundle"}));
        QVERIFY(terminal.shows("not for a terminal"));
        QCOMPARE(bed.log.events().size(), 4u);
    }
};

GATEHOUSE_TEST(ExportFormatsTest)
GATEHOUSE_TEST(BundleTest)
GATEHOUSE_TEST(ExportCommandTest)

} // namespace gatehouse::audit

#include "export_test.moc"
