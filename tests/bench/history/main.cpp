// gatehouse-bench-history FOLDER EVENTS [SEED]: writes a made-up year, which ends now, into a new log
// and its index. `gatehouse --home FOLDER` reads it.

#include "broker/audit/index/update.h"
#include "broker/audit/ledger.h"
#include "broker/protocol/message.h"
#include "tests/bench/history/agent.h"

#include <unistd.h>

#include <charconv>
#include <ctime>

namespace gatehouse::bench {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kPolicy = R"(version = 1

[[rules]]
id = "packages"
capability = "net.connect"
match = "packages.example.com"
decision = "allow"
)";

/// Spreads work over the hours of a year as a person's week does.
class Calendar {
public:
    explicit Calendar(Time end) : m_first(end - std::chrono::days(365)) {
        double sum = 0;
        for (Time hour = m_first; hour + 1h < end; hour += 1h)
            m_workUntil.push_back(sum += busynessAt(hour));
    }

    /// When that share of the year's work was done.
    Time at(double share) const {
        const double work = share * m_workUntil.back();
        const auto hour = std::ranges::lower_bound(m_workUntil, work);
        const double before = hour == m_workUntil.begin() ? 0 : hour[-1];
        const double hours =
            static_cast<double>(hour - m_workUntil.begin()) + (work - before) / (*hour - before);
        return m_first + std::chrono::round<Duration>(hours * 1h);
    }

private:
    static double busynessAt(Time time) {
        const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
        std::tm local{};
        ::localtime_r(&seconds, &local);
        const bool isWeekend = local.tm_wday == 0 || local.tm_wday == 6;
        const bool isDaytime = local.tm_hour >= 9 && local.tm_hour < 18;
        return (isWeekend ? 0.05 : 1) * (isDaytime ? 1 : 0.02) * (1 + 0.4 * std::sin(local.tm_yday));
    }

    Time m_first;
    std::vector<double> m_workUntil;
};

/// Merges sessions by time, and commits their events.
class Chronicle {
public:
    Chronicle(audit::Ledger& ledger, audit::Seq total) : m_ledger(ledger), m_total(total) {}

    void add(std::vector<Step> steps) {
        const auto places = std::make_shared<std::vector<audit::Seq>>();
        for (Step& step : steps)
            m_coming.emplace(step.time, Coming{std::move(step.draft), places});
    }

    /// Writes all that happened before `limit`, and dates nothing after `end`.
    Result<> writeBefore(Time limit, Time end) {
        while (!m_coming.empty() && m_coming.begin()->first < limit) {
            auto next = m_coming.extract(m_coming.begin());
            const Time time = std::min(next.key(), end);
            if (time > m_groupTime + groupSpan()) {
                TRY(commit());
                m_groupTime = time;
            }
            auto& [draft, places] = next.mapped();
            if (json::value* answer = draft.fields.if_contains("authorized_by"))
                *answer = places->at(answer->as_uint64());
            places->push_back(m_ledger.size() + std::ssize(m_group));
            m_group.push_back(std::move(draft));
        }
        return {};
    }

    Result<> commit() {
        TRY(m_ledger.commit(std::exchange(m_group, {}), m_groupTime));
        if (m_ledger.journal().isFull()) m_ledger.journal().tidy();
        return {};
    }

private:
    struct Coming {
        audit::Draft draft;
        std::shared_ptr<std::vector<audit::Seq>> places; ///< Of its session's steps so far.
    };

    /// A commit has one time, and costs a sync. So only the newest events each get their own.
    Duration groupSpan() const { return m_total - m_ledger.size() > 5000 ? 2min : 0min; }

    audit::Ledger& m_ledger;
    audit::Seq m_total;
    std::multimap<Time, Coming> m_coming;
    std::vector<audit::Draft> m_group;
    Time m_groupTime;
};

Step policyLoaded(Time time) {
    return {time, {audit::EventType::PolicyLoaded, {{"ok", true}}, {{"policy", std::string(kPolicy)}}}};
}

Result<> writeHistory(const protocol::Home& home, std::size_t events, std::uint64_t seed) {
    if (::access(home.logFile().c_str(), F_OK) == 0)
        return badInput("{} exists; choose a folder without a log", home.logFile());
    const std::unique_ptr<audit::Ledger> ledger = TRY(audit::Ledger::open(home));
    const Time end = currentTime();
    const Calendar calendar(end);
    Dice dice(seed);
    Prose prose(dice);
    Chronicle chronicle(*ledger, static_cast<audit::Seq>(events));

    const json::object broker{
        {"version", protocol::productVersion()}, {"key", ledger->key().text()}, {"pid", 1207}};
    chronicle.add({{calendar.at(0), {audit::EventType::BrokerStarted, broker}}});
    for (std::size_t planned = 1, landmarks = 0; planned < events;) {
        const Time start = calendar.at(static_cast<double>(planned) / static_cast<double>(events));
        TRY(chronicle.writeBefore(start, end));
        const std::size_t left = events - planned;
        std::vector<Step> steps{policyLoaded(start)};
        if (planned > 1 && left >= kShortestSession && dice.chance(0.98)) {
            const bool leavesLandmarks = planned * 10 >= landmarks * events;
            const auto wanted = std::clamp<std::size_t>(dice.around(120), kShortestSession, left);
            steps = playSession(dice, prose, start, wanted, leavesLandmarks);
            if (leavesLandmarks) ++landmarks;
        }
        planned += steps.size();
        chronicle.add(std::move(steps));
    }
    TRY(chronicle.writeBefore(Time::max(), end));
    return chronicle.commit();
}

Result<std::uint64_t> numberIn(std::string_view text) {
    std::uint64_t number = 0;
    if (text.empty() || std::from_chars(text.begin(), text.end(), number).ptr != text.end() || number == 0)
        return badInput("{} is not a number above 0", text);
    return number;
}

Result<> run(const std::vector<std::string>& arguments) {
    if (arguments.size() != 2 && arguments.size() != 3)
        return badInput("usage: gatehouse-bench-history FOLDER EVENTS [SEED]");
    const std::uint64_t events = TRY(numberIn(arguments[1]));
    const std::uint64_t seed = TRY(numberIn(arguments.size() > 2 ? arguments[2] : "1"));
    const auto home = protocol::Home::locate(arguments[0]);
    TRY(writeHistory(home, events, seed));
    TRY(audit::updateIndex(home));
    return {};
}

} // namespace
} // namespace gatehouse::bench

int main(int argc, char** argv) try {
    const auto written = gatehouse::bench::run({argv + 1, argv + argc});
    if (!written) throw std::runtime_error(written.error().message);
    return 0;
} catch (const std::exception& failure) {
    fmt::print(stderr, "gatehouse-bench-history: {}\n", failure.what());
    return 1;
}
