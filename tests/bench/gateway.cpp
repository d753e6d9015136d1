#include "tests/bench/gateway.h"

#include "broker/audit/database.h"
#include "tests/bench/timing.h"
#include "tests/e2e/relay/relay_bed.h"

namespace gatehouse::bench {
namespace {

using test::must;

/// A database that is as durable as the log, and on the same disk.
class CommitProbe {
public:
    explicit CommitProbe(const test::Scratch& folder)
        : m_database(
              must(audit::Database::open(folder.write("probe.db", ""), audit::Database::Access::Write))) {
        must(m_database.script(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text)"));
    }

    void commit() { must(m_database.run("INSERT INTO rows VALUES (?1)", {std::string_view(m_row)})); }

private:
    audit::Database m_database;
    std::string m_row = std::string(300, 'x');
};

void callEcho(test::McpClient& client, std::string_view tool) {
    if (const test::ToolResult result = client.call(tool, {{"message", "hello"}});
        result.text != "Echo: hello")
        must<void>(fail("{}", result.text));
}

void raceEchoes(Race race) {
    if (const std::string missing = test::whyNoOfficialServers(); !missing.empty())
        must<void>(fail("{}", missing));
    const test::Testbed bed;
    const std::vector<std::string> command = test::officialServer("everything");
    bed.writePolicy("version = 1\n" + test::serverTable("everything", command, "trust_read_only = true"));
    test::McpClient direct(bed, {.program = command});
    test::McpClient relayed(bed);
    CommitProbe probe(bed);
    race.contenders = {{"echo, directly", [&] { callEcho(direct, "echo"); }},
                       {"echo, through the gateway", [&] { callEcho(relayed, "everything__echo"); }},
                       {"one durable SQLite commit", [&] { probe.commit(); }}};
    run(race);
}

} // namespace

void runGatewayRaces(std::string_view wanted) {
    using namespace std::chrono_literals;
    // Node compiles a function only once it has run often.
    const Race races[] = {{.title = "Gateway, back to back", .runs = 2000, .warmUps = 200},
                          {.title = "Gateway, 20 ms apart", .runs = 300, .pause = 20ms, .warmUps = 10}};
    for (const Race& race : races)
        if (race.title.contains(wanted)) raceEchoes(race);
}

} // namespace gatehouse::bench
