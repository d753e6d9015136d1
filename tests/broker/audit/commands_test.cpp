#include "broker/audit/index/update.h"
#include "sandbox/os/files.h"
#include "tests/broker/audit/test_log.h"
#include "tests/support/testbed.h"

namespace gatehouse::audit {
namespace {

/// The real command line, over a log that the test writes.
struct LogBed : test::Testbed {
    LogBed() { environment["GATEHOUSE_HOME"] = log.home.state; }

    std::string seqs(std::vector<std::string> filters) const {
        std::string found;
        for (const json::object& event : events(std::move(filters)))
            found += json::serialize(event.at("seq"));
        return found;
    }

    TestLog log;
};

/// An event of the call "c-1".
Draft toHost(EventType type, const char* target, json::object fields = {}) {
    fields.insert({{"call", "c-1"}, {"capability", "net.connect"}, {"target", target}});
    return sessionEvent(type, fields);
}

} // namespace

class LogCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void logPrintsExactLinesAcrossPages() {
        const LogBed bed;
        bed.log.addCalls(300, "echo é");
        std::string lines;
        for (const Event& event : bed.log.events())
            lines += event.line + '\n';
        QVERIFY(bed.gatehouse({"log", "--json"}).out == lines);
        QCOMPARE(bed.events({"--last", "290", "--type", "call.started"}).front().at("seq").as_int64(), 20);
        VERIFY_CONTAINS(bed.gatehouse({"log", "-n", "2"}).out,
                        "c-598           ada       allow run_command echo é\n");
    }

    void logFilters() {
        const LogBed bed;
        bed.link("home/project/link", bed.folder("home/project/docs"));
        bed.log.add({callStarted("c-1", "make check"), callFinished("c-1")},
                    must(parseTime("2020-03-01T12:00:00Z")));
        bed.log.add({sessionEvent(EventType::AccessDecided, {{"agent", "bob"},
                                                             {"session", "s-2"},
                                                             {"decision", "deny"},
                                                             {"target", bed.workspace() + "/docs/a.txt"}}),
                     sessionEvent(EventType::AccessDecided,
                                  {{"capability", "net.connect"}, {"target", "a.test:80"}})});
        QCOMPARE(bed.seqs({"--agent", "bob"}), "2");
        QCOMPARE(bed.seqs({"--session", "s-1"}), "013");
        QCOMPARE(bed.seqs({"--call", "c-1"}), "01");
        QCOMPARE(bed.seqs({"--type", "access.decided", "--agent", "ada"}), "3");
        QCOMPARE(bed.seqs({"--decision", "deny"}), "2");
        QCOMPARE(bed.seqs({"--path", "link/"}), "2");
        QCOMPARE(bed.seqs({"--path", "~/project/docs/a.txt"}), "2");
        QCOMPARE(bed.seqs({"--host", "a.test"}), "3");
        QCOMPARE(bed.seqs({"--since", "1h"}), "23");
        QCOMPARE(bed.seqs({"--since", "2020-03-01T12:00:00Z", "--until", "2020-03-03"}), "01");
        QCOMPARE(bed.seqs({"--search", "CHECK make"}), "0");
        QCOMPARE(bed.seqs({"--search", "hec"}), "0");
        QCOMPARE(bed.seqs({"--words", "CHECK make"}), "0");
        QCOMPARE(bed.seqs({"--words", "hec"}), "");
        QCOMPARE(bed.seqs({"--pattern", "^do.e$"}), "1");
        QCOMPARE(bed.seqs({"--tool", "run_command"}), "01");
        QCOMPARE(bed.seqs({"--last", "0"}), "");
        bed.log.add({sessionEvent(EventType::AlertRaised, {{"kind", "quota"}})});
        QCOMPARE(bed.seqs({"--alert", "any"}), "4");
        QCOMPARE(bed.seqs({"--alert", "tool_changed"}), "");
        QCOMPARE(bed.gatehouse({"log", "--pattern", "("}).status, 2);
    }

    void pathTellsWhoTouchedAFileAndWhatIsUnknown() {
        const LogBed bed;
        const auto policy = [](const std::string& rest) {
            return Draft{EventType::PolicyLoaded, {{"ok", true}}, {{"policy", "version = 1\n" + rest}}};
        };
        const auto watchedEnd = [](const char* call, const json::object& leftOut) {
            return sessionEvent(EventType::CallFinished,
                                {{"call", call}, {"watched", true}, {"left_out", leftOut}});
        };
        const json::array files{json::object{{"path", "/w/other"}},
                                json::object{{"path", "/w/new"}, {"from", "/w/d/f"}}};
        bed.log.add(
            {sessionEvent(
                 EventType::ConsentAnswered,
                 {{"capability", "fs.read"}, {"target", "/w"}, {"decision", "allow"}, {"user", "eve"}}),
             sessionEvent(EventType::ChangesApplied, {{"files", files}, {"authorized_by", 0}}),
             sessionEvent(EventType::GrantCreated, {{"capability", "fs.read"}, {"target", "/w/dd"}}),
             sessionEvent(EventType::SessionStarted, {{"mode", "hooked"}}),
             policy("[defaults]\nwrites = 'direct'"), callStarted("c-1"), policy("[audit]\nwatch = ['/w/d']"),
             callStarted("c-2"), watchedEnd("c-2", {}), callStarted("c-3"),
             watchedEnd("c-3", {{"watched", 9}})});
        QCOMPARE(bed.seqs({"--path", "/w/d/f"}), "01");

        const std::string told = bed.gatehouse({"log", "--path", "/w/d/f", "--since", "30d"}).out;
        for (const char* words :
             {"/w/d/f → /w/new and 1 more", "[approved in #0 by eve]", "1 hooked session ran",
              "2 commands ran while this path was unwatched", "Commands of ada had"})
            VERIFY_CONTAINS(told, words);
        VERIFY_CONTAINS(bed.gatehouse({"log", "--path", "/w/new", "--json"}).err, "3 commands ran while");
    }

    void onlyWhatIsUnseenIsCalledABlindSpot() {
        const LogBed bed;
        const auto blindSpots = [&] {
            const std::string told = bed.gatehouse({"log", "--path", "/w/f"}).out;
            return told.substr(std::min(told.find("Blind spots:"), told.size()));
        };
        bed.log.add({sessionEvent(EventType::SessionStarted, {{"mode", "connected"}})});
        QCOMPARE(blindSpots(), "Blind spots:\n  None that the log knows of.\n");
        bed.log.add({sessionEvent(EventType::SessionStarted, {{"mode", "hooked"}})});
        QCOMPARE(blindSpots(),
                 "Blind spots:\n  1 hooked session ran unsandboxed: what commands read or changed "
                 "there is not recorded.\n");
    }

    void doctorNotesAnIndexThatFallsBehind() {
        const LogBed bed;
        bed.log.addCalls(256);
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}).out, "512 events are not indexed");
        QCOMPARE(bed.gatehouse({"index"}).status, 0);
        VERIFY_LACKS(bed.gatehouse({"doctor"}).out, "not indexed");
    }

    void theIndexIsKeptByTheBrokerOrByHand() {
        const LogBed bed;
        const auto isUpToDate = [&] { return must(unindexedEvents(bed.log.home)) < kEventsWorthIndexing; };
        bed.log.addCalls(255, "zanzibar");
        QCOMPARE(bed.gatehouseJson({"index"}).at("indexed").as_int64(), 256);

        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        QVERIFY(test::eventually(isUpToDate));
        QCOMPARE(bed.gatehouse({"erase", "--call", "c-0", "--yes"}).status, 0);
        QVERIFY(test::eventually(isUpToDate));
        QCOMPARE(bed.events({"--words", "zanzibar"}).size(), 254U);
        bed.gatehouse({"stop"});
    }

    void hostFindsEveryMention() {
        const LogBed bed;
        bed.log.add(
            {toHost(EventType::NetClosed, "a.test:443", {{"address", "2001:db8::7"}}),
             sessionEvent(EventType::NetRequest, {{"target", "a.test:443"}, {"method", "GET"}}),
             toHost(EventType::AccessDecided, "[fd00::a]:80", {{"resolved_from", "a.test:80"}}),
             sessionEvent(EventType::SecretChanged, {{"hosts", json::array{"http://a.test:80"}}}),
             sessionEvent(EventType::AccessDecided, {{"recipients", json::array{"b.test:1", "a.test:443"}}}),
             toHost(EventType::NetClosed, "[fd00::a:80]:1"), toHost(EventType::NetClosed, "aa.test:443")});
        QCOMPARE(bed.seqs({"--host", "A.Test."}), "01234");
        QCOMPARE(bed.seqs({"--host", "a.test:443"}), "014");
        QCOMPARE(bed.seqs({"--host", "a.test:4"}), "");
        QCOMPARE(bed.seqs({"--host", "[2001:db8::7]:443"}), "0");
        QCOMPARE(bed.seqs({"--host", "[2001:db8::7]:80"}), "");
        for (const char* spelling : {"FD00:0::A", "[fd00::a]", "[fd00::0a]:80"})
            QCOMPARE(bed.seqs({"--host", spelling}), "2");
    }

    void networkEventsAreInWords() {
        const LogBed bed;
        const Draft closed = toHost(EventType::NetClosed, "a.test:443",
                                    {{"bytes_sent", 512},
                                     {"bytes_received", 1024},
                                     {"ending", "call_ended"},
                                     {"secrets", json::array{"KEY"}}});
        std::vector<Draft> drafts{callStarted("c-1")};
        drafts.insert(drafts.end(), 300, closed);
        drafts.push_back(toHost(EventType::AccessDecided, "b.test:25",
                                {{"decision", "deny"}, {"rule", "mail"}, {"reason", "No mail."}}));
        drafts.push_back(toHost(EventType::NetRequest, "a.test:443", {{"method", "PUT"}}));
        drafts.back().payloads.push_back({"url", "https://a.test/\x1b[2J"});
        drafts.push_back(sessionEvent(EventType::SessionNetwork, {{"network", "cut"}, {"user", "root"}}));
        drafts.push_back(sessionEvent(EventType::SecretChanged, {{"change", "removed"}, {"name", "KEY"}}));
        drafts.push_back(callStarted("c-2", "docker ps"));
        drafts.back().fields["sandboxed"] = false;
        bed.log.add(drafts);

        const std::string listed = bed.gatehouse({"log", "-n", "6"}).out;
        for (const char* words :
             {"a.test:443 with KEY, 512 B sent, 1.0 KiB received, open to the end",
              R"(PUT https://a.test/\x1b[2J)", "cut, by root", "removed KEY", "(UNSANDBOXED) docker ps"})
            VERIFY_CONTAINS(listed, words);

        const std::string shown = bed.gatehouse({"show", "c-1"}).out;
        for (const char* words :
             {"a.test:443  300 connections, 150.0 KiB sent, 300.0 KiB received, 300 open to the end",
              "KEY  for a.test:443", "net.connect b.test:25  [rule mail] No mail.", "#301  access.decided",
              R"(PUT https://a.test/\x1b[2J)"})
            VERIFY_CONTAINS(shown, words);
        VERIFY_LACKS(shown, "net.closed");
        QCOMPARE(bed.gatehouseJson({"show", "c-1"}).at("events").as_array().size(), 303U);
        VERIFY_CONTAINS(bed.gatehouse({"show", "c-2"}).out, "unsandboxed");
    }

    void badUsageSaysWhatToDo_data() {
        QTest::addColumn<QStringList>("words");
        QTest::addColumn<QString>("advice");
        QTest::newRow("URL") << QStringList{"log", "--host", "https://a.test/"} << "example.com:443";
        QTest::newRow("port") << QStringList{"log", "--host", "a.test:0"} << "1 to 65535";
        QTest::newRow("type") << QStringList{"log", "--type", "call"} << "call.started";
        QTest::newRow("decision") << QStringList{"log", "--decision", "denied"} << "allow, ask, deny";
        QTest::newRow("time") << QStringList{"log", "--since", "soon"} << "such as 2h";
        QTest::newRow("empty") << QStringList{"log", "--session", ""} << "--session needs a value";
        QTest::newRow("count") << QStringList{"log", "--last", "3x"} << "a number";
        QTest::newRow("call") << QStringList{"show", "c-9"} << "no call";
        QTest::newRow("call's stream") << QStringList{"show", "c-9", "--stream", "stdout"} << "no call";
        QTest::newRow("stream") << QStringList{"show", "c-0", "--stream", "out"} << "stdout or stderr";
        QTest::newRow("bundle") << QStringList{"verify", "a.tar"} << "No such file";
        QTest::newRow("key") << QStringList{"verify", "--key", "a+b+c"} << "NAME+ID+KEY";
        QTest::newRow("key file") << QStringList{"verify", "--key", "nothing"} << "neither";
        QTest::newRow("no checkpoint") << QStringList{"verify", "--checkpoint", "/dev/null"} << "is empty";
        QTest::newRow("not a checkpoint")
            << QStringList{"verify", "--checkpoint", "/etc/passwd"} << "signature";
    }

    void badUsageSaysWhatToDo() {
        QFETCH(QStringList, words);
        QFETCH(QString, advice);
        const LogBed bed;
        bed.log.addCalls(1);
        std::vector<std::string> arguments;
        std::ranges::transform(words, std::back_inserter(arguments), &QString::toStdString);
        const test::CommandResult result = bed.gatehouse(arguments);
        VERIFY_CONTAINS(result.err, advice.toStdString());
        QCOMPARE(result.status, 2);
    }

    void logFollowsFromBeforeThereIsOne() {
        const LogBed bed;
        const test::RunningCommand following = bed.start({"log", "--follow", "--type", "call.started"});
        for (const char* command : {"first", "second"}) {
            bed.log.addCalls(1, command);
            QVERIFY(test::eventually([&] { return following.out().contains(command); }));
        }
        QCOMPARE(std::ranges::count(following.out(), '\n'), 2);
    }

    void followingEndsWithItsReaderOrItsTime() {
        const LogBed bed;
        bed.log.addCalls(1);
        QCOMPARE(bed.gatehouse({"log", "--follow", "--until", "1h"}).status, 0);

        Pipe pipe = must(makePipe());
        Launch launch = bed.launch({"log", "--follow"});
        launch.descriptors = {-1, pipe.writer.get()};
        test::RunningCommand following(launch);
        QVERIFY(waitReadable(pipe.reader.get(), test::kPatience));
        pipe.reader.reset();
        QCOMPARE(following.finish().status, 0);
    }

    void showJoinsInputAndOutput() {
        const LogBed bed;
        const std::string binary = std::string(100'000, 'x') + "\xff\x1b";
        bed.log.add(
            {callStarted("c", "make"),
             sessionEvent(EventType::CallOutput, {{"call", "c"}}, {{"stdout", "one\n"}, {"stderr", binary}}),
             callFinished("c", "two\n")});
        const json::value shown = bed.gatehouseJson({"show", "c"});
        QCOMPARE(shown.at("events").as_array().size(), 3U);
        QVERIFY(shown.at("call") == "c" && shown.at("input").at("command") == "make");
        QVERIFY(shown.at("output").at("stdout") == "one\ntwo\n" && shown.at("output").at("exit_code") == 0);

        const std::string page = bed.gatehouse({"show", "c"}).out;
        QVERIFY(page.contains("Outcome   ok, exit 0\n") && page.contains("  │ one\n  │ two\n"));
        QVERIFY(page.contains("--stream stderr prints it all"));
        QVERIFY(bed.gatehouse({"show", "c", "--stream", "stderr"}).out == binary);

        bed.log.tamper("UPDATE payloads SET sealed = zeroblob(90) WHERE seq = 1");
        QCOMPARE(bed.gatehouse({"show", "c"}).status, 1);
        QVERIFY(bed.gatehouseJson({"show", "c"}).at("payloads") == "changed");
    }

    void showNamesTheEarlierAnswerBehindACall() {
        const LogBed bed;
        Draft started = callStarted("c");
        started.fields["authorized_by"] = 0;
        bed.log.add({sessionEvent(EventType::ConsentAnswered,
                                  {{"decision", "allow"}, {"target", "/data"}, {"by", "console"}}),
                     started});
        VERIFY_CONTAINS(bed.gatehouse({"show", "c"}).out, "#0: allow /data, by console");
    }

    void anAgentsTextStaysText() {
        const LogBed bed;
        const std::string hostile = "\x1b[2J\u202e\rx\nOutcome   forged";
        Draft started = callStarted("c", hostile);
        started.fields["agent"] = started.fields["tool"] = started.fields["reason"] = hostile;
        bed.log.add({started, callFinished("c", hostile), {EventType::BrokerStopped}});
        bed.log.tamper("UPDATE events SET body = char(27) || '[2J' WHERE seq = 2");
        for (const std::vector<std::string>& words :
             {std::vector<std::string>{"log"}, {"log", "--json"}, {"show", "c"}, {"show", "c", "--json"}}) {
            const std::string out = bed.gatehouse(words).out;
            VERIFY_CONTAINS(out, "forged");
            for (const char* trick : {"\x1b", "\u202e", "\r", "\nOutcome   forged"})
                VERIFY_LACKS(out, trick);
        }
    }

    void verifyTakesWhatKeyAndCheckpointPrint() {
        const LogBed bed;
        bed.log.addCalls(1);
        const std::string key = bed.gatehouse({"key"}).out;
        const std::string early = bed.gatehouse({"checkpoint"}).out;
        QCOMPARE(key, bed.log.key() + '\n');
        QCOMPARE(early, bed.log.checkpoint());
        bed.log.addCalls(1);
        const std::string late = textAt(bed.gatehouseJson({"checkpoint"}).as_object(), "checkpoint");
        bed.log.addCalls(1);

        QCOMPARE(json::serialize(bed.gatehouseJson({"verify"})),
                 R"({"ok":true,"events":6,"first_bad":null,"anchored":0,"key_trusted":false,)"
                 R"("payloads_checked":true,"erased":0,"reason":null})");
        const auto fromWindows = [](const std::string& text) {
            return "\xef\xbb\xbf" +
                   QString::fromStdString(text).replace("\n", " \r\n").trimmed().toStdString();
        };
        for (const std::string& given : {bed.log.key(), bed.write("my key.txt", fromWindows(key))}) {
            const json::value verdict =
                bed.gatehouseJson({"verify", "--key", given, "--checkpoint", bed.write("one", early),
                                   "--checkpoint", bed.write("two", fromWindows(early + late))});
            QVERIFY(verdict.at("ok") == true && verdict.at("key_trusted") == true &&
                    verdict.at("anchored") == 4);
        }
    }

    void tamperingExitsWithOne() {
        const LogBed bed;
        bed.log.addCalls(2);
        QCOMPARE(bed.gatehouse({"verify"}).status, 0);
        bed.log.tamper("DELETE FROM events WHERE seq = 2; UPDATE head SET checkpoint = 'x' || checkpoint");
        const test::CommandResult result = bed.gatehouse({"verify"});
        VERIFY_CONTAINS(result.out, "First bad event: #2");
        QCOMPARE(result.status, 1);
        QCOMPARE(bed.gatehouse({"checkpoint"}).status, 1);
    }

    void readingCreatesNoLog() {
        const LogBed bed;
        QCOMPARE(bed.seqs({}), "");
        VERIFY_CONTAINS(bed.gatehouse({"verify"}).out, "Nothing is recorded yet");
        VERIFY_CONTAINS(bed.gatehouse({"key"}).err, "no log");
        QVERIFY(::access(bed.log.home.state.c_str(), F_OK) != 0);
    }

    void outputThatIsLostIsAnError() {
        const LogBed bed;
        bed.log.addCalls(1);
        const Fd full = must(openFile("/dev/full", O_WRONLY));
        for (const char* command : {"log", "checkpoint"}) {
            Launch launch = bed.launch({command});
            launch.descriptors = {-1, full.get()};
            QCOMPARE(test::RunningCommand(launch).finish().status, 3);
        }
    }
};

GATEHOUSE_TEST(LogCommandsTest)

} // namespace gatehouse::audit

#include "commands_test.moc"
