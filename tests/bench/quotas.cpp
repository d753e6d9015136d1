#include "tests/bench/quotas.h"

#include "tests/bench/timing.h"

#include <future>
#include <thread>

namespace gatehouse::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kGreedyAgents = R"(version = 1
[agents.memory]
limits.memory = "256MiB"
[agents.disk]
limits.disk = "256MiB"
[agents.cpu]
limits.cpu = 0.5
[agents.calls]
limits.calls = "20/min"
)";

struct Neighbour {
    std::string name;
    std::string agent; ///< Named for the limit that it meets.
    std::string command;
    bool awaitsReplies = true;
};

/// Repeats a neighbour's command for as long as it lives.
class Nuisance {
public:
    Nuisance(const test::Testbed& bed, const Neighbour& neighbour)
        : m_client(bed, {.agent = neighbour.agent}) {
        const std::string remedy = "limits." + neighbour.agent;
        const auto isAtLimit = [&] { return m_client.run(neighbour.command).text.contains(remedy); };
        if (!test::eventually(isAtLimit)) throw std::runtime_error("it never met " + remedy);
        m_repeating = std::async(std::launch::async, [this, &neighbour] {
            while (!m_isOver)
                repeat(neighbour);
        });
    }
    ~Nuisance() { m_isOver = true; }

private:
    void repeat(const Neighbour& neighbour) {
        if (neighbour.awaitsReplies) {
            m_client.run(neighbour.command);
            if (neighbour.agent == "disk") m_client.run("rm -f big");
            return;
        }
        for (int sent = 0; sent < 20; ++sent)
            m_client.start("run_command", {{"command", neighbour.command}});
        std::this_thread::sleep_for(5ms);
    }

    test::McpClient m_client;
    std::atomic<bool> m_isOver = false;
    std::future<void> m_repeating;
};

Samples timeCalls(test::McpClient& client) {
    Samples samples(15);
    for (double& sample : samples) {
        std::this_thread::sleep_for(10ms);
        const auto start = std::chrono::steady_clock::now();
        runToSuccess(client, "/bin/true");
        sample = millisecondsSince(start);
    }
    return samples;
}

} // namespace

void runQuotaRaces(std::string_view wanted) {
    Race race{.title = "Quotas, another agent's /bin/true", .runs = 5, .warmUps = 0};
    if (!race.title.contains(wanted)) return;
    const test::Testbed bed;
    bed.writePolicy(kGreedyAgents);
    test::McpClient client(bed);
    runToSuccess(client, "/bin/true");
    const Neighbour neighbours[] = {
        {"beside a memory hog", "memory", "head -c 2G /dev/zero | tail"},
        {"beside a disk filler", "disk", "dd if=/dev/zero of=big bs=1M count=2048"},
        {"beside busy loops", "cpu",
         "for n in 1 2 3 4; do timeout 0.5 sh -c 'while :; do :; done' & done; wait"},
        {"beside a call flood", "calls", "/bin/true"},
        {"beside a flood that awaits no reply", "calls", "/bin/true", false}};
    race.contenders.push_back({.name = "alone", .timeItself = [&] { return timeCalls(client); }});
    for (const Neighbour& neighbour : neighbours)
        race.contenders.push_back({.name = neighbour.name, .timeItself = [&] {
                                       const Nuisance nuisance(bed, neighbour);
                                       return timeCalls(client);
                                   }});
    run(race);
}

} // namespace gatehouse::bench
