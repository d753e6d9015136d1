#include "tests/bench/history/landmarks.h"
#include "tests/support/scenes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <fmt/ranges.h>

#include <csignal>
#include <set>

namespace gatehouse::test {
namespace {

void generate(const Testbed& bed, const std::string& events, const std::string& seed) {
    const CommandResult result =
        RunningCommand(Launch{{HISTORY_PROGRAM, bed.home().state, events, seed}}).finish();
    if (result.status != 0) must<void>(fail("{}", result.err));
}

/// Its type and tool, and the names of its fields and payloads.
std::string shapeOf(const json::object& event) {
    std::set<std::string> names;
    for (const auto& field : event)
        names.emplace(field.key());
    for (const auto& payload : objectAt(event, "payloads"))
        names.insert("payloads." + std::string(payload.key()));
    return fmt::format("{} {} {}", textAt(event, "type"), textAt(event, "tool"), names);
}

std::vector<json::object> eventsOfRealSession() {
    const Testbed bed;
    const WebServer web;
    bed.writePolicy("version = 1\n" + web.networkTable() + rule("fs.read", "**/.env", "deny"));
    McpClient agent(bed);
    agent.run("echo hello | tee made.txt");
    agent.call("write_file", {{"path", "notes.txt"}, {"content", "one"}});
    agent.call("edit_file", {{"path", "notes.txt"}, {"old_text", "one"}, {"new_text", "two"}});
    agent.call("read_file", {{"path", "notes.txt"}});
    agent.call("read_file", {{"path", ".env"}});
    agent.call("search_files", {{"pattern", "two"}});
    callAnswered(bed, agent, "run_command", {{"command", "curl -s " + web.http()}},
                 {"allow", "--for", "session"});
    callAnswered(bed, agent, "submit_changes", {{"summary", "Notes"}}, {"allow"});
    agent.close();
    bed.endBroker(SIGTERM);
    return bed.events();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesWhatBrokerWrites() {
        const Testbed bed;
        generate(bed, "3000", "1");
        std::set<std::string> generated;
        for (const json::object& event : bed.events())
            generated.insert(shapeOf(event));

        std::set<std::string> lacking;
        for (const json::object& event : eventsOfRealSession())
            if (event.contains("session") && !generated.contains(shapeOf(event)))
                lacking.insert(shapeOf(event));
        QVERIFY2(lacking.empty(),
                 fmt::format("the generator never writes\n{}", fmt::join(lacking, "\n")).c_str());

        const json::object verdict = bed.gatehouseJson({"verify"}).as_object();
        QVERIFY(flagAt(verdict, "ok"));
        QCOMPARE(integerAt(verdict, "events").value_or(0), 3000);
        QVERIFY(!bed.events({"--search", std::string(bench::kRareWord)}).empty());
    }

    void seedDecidesTheCalls() {
        const auto targetsFor = [](const std::string& seed) {
            const Testbed bed;
            generate(bed, "100", seed);
            std::multiset<std::string> targets;
            for (const json::object& event : bed.eventsOfType("call.started"))
                targets.insert(textAt(event, "target"));
            return targets;
        };
        const auto first = targetsFor("7");
        QVERIFY(first == targetsFor("7"));
        QVERIFY(first != targetsFor("8"));
    }
};

GATEHOUSE_TEST(HistoryTest)

} // namespace gatehouse::test

#include "history_test.moc"
