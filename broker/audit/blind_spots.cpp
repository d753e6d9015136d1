#include "broker/audit/blind_spots.h"

#include "broker/policy/load.h"

#include <algorithm>
#include <map>
#include <set>

namespace gatehouse::audit {
namespace {

constexpr auto kCommandTools = names("run_command", "run");
constexpr auto kTracedTools = names("run_command", "run", "search_files");

/// A stretch of the log under one policy.
struct Reign {
    Range range;
    std::shared_ptr<const policy::Policy> policy; ///< Null if it cannot be read.
};

Result<policy::Sources> sourcesIn(Reader& reader, const Event& loaded) {
    policy::Sources sources;
    if (loaded.hasPayload("policy")) sources.user = TRY(reader.payload(loaded, "policy")).bytes;
    if (loaded.hasPayload("admin_policy")) sources.admin = TRY(reader.payload(loaded, "admin_policy")).bytes;
    return sources;
}

/// From the newest back to the one in force at `since`.
Result<std::vector<Reign>> readReigns(Reader& reader, const CallFilter& filter) {
    std::vector<Reign> reigns;
    std::optional<policy::Sources> later;
    const Filter loads{.type = EventType::PolicyLoaded, .until = filter.until};
    for (const Event& loaded :
         TRY(reader.events(loads, {.limit = Range().to, .order = Order::NewestFirst}))) {
        if (!flagAt(loaded.fields, "ok")) continue;
        policy::Sources sources = TRY(sourcesIn(reader, loaded));
        if (sources == later) {
            reigns.back().range.from = loaded.seq;
        } else {
            const Seq end = reigns.empty() ? Range().to : reigns.back().range.from;
            reigns.push_back(
                {{loaded.seq, end}, policy::load(sources, protocol::Home::locate()).value_or(nullptr)});
        }
        later = std::move(sources);
        if (filter.since && loaded.time() < filter.since) break;
    }
    return reigns;
}

/// A relative pattern counts only if it holds wherever the agent worked.
bool watches(const policy::Policy& policy, const std::string& path, const std::set<std::string>& workspaces) {
    const auto isWatchedFrom = [&](const std::string& workspace) {
        return std::ranges::any_of(policy.audit().watch, [&](const policy::PathPattern& pattern) {
            return pattern.covers(path, workspace);
        });
    };
    return workspaces.empty() ? isWatchedFrom({}) : std::ranges::all_of(workspaces, isWatchedFrom);
}

bool runsInGuest(const policy::Policy& policy, const std::string& agent) {
    return policy.settingsFor(agent).isolation != Isolation::Namespace;
}

} // namespace

Result<BlindSpots> findBlindSpots(Reader& reader, const CallFilter& filter) {
    BlindSpots spots;
    std::map<std::string, std::set<std::string>> workspaces; // by agent
    for (const SessionSummary& session : TRY(reader.sessions(filter, Range().to))) {
        if (filter.session && session.id != filter.session) continue;
        spots.hookedSessions += session.mode == Mode::Hooked;
        workspaces[session.agent].insert(session.workspace);
    }

    const auto allowed = [&](std::string_view tool, const std::optional<std::string>& agent) {
        return CallFilter{.agent = agent,
                          .tool = std::string(tool),
                          .decision = Decision::Allow,
                          .session = filter.session,
                          .since = filter.since,
                          .until = filter.until};
    };
    spots.outsideCommands = std::ssize(TRY(reader.callSeqs(allowed("run_outside", filter.agent))));

    const std::vector<Reign> reigns = TRY(readReigns(reader, filter));
    std::set<std::string> directWriters;
    for (const std::string_view tool : kCommandTools) {
        for (const AgentTotals& own : TRY(reader.totals(allowed(tool, filter.agent)))) {
            spots.unwatchedCommands += own.tally.calls;
            for (const auto& [range, policy] : reigns) {
                if (!policy) continue;
                CallFilter commands = allowed(tool, own.agent);
                if (policy->settingsFor(own.agent).writes == policy::Writes::Direct &&
                    !TRY(reader.callSeqs(commands, range)).empty())
                    directWriters.insert(own.agent);
                commands.onlyWatched = !runsInGuest(*policy, own.agent); // those are counted below
                if (watches(*policy, filter.path.value_or("/"), workspaces[own.agent]))
                    spots.unwatchedCommands -= std::ssize(TRY(reader.callSeqs(commands, range)));
            }
        }
    }
    for (const auto& [range, policy] : reigns)
        for (const auto& [agent, places] : workspaces)
            if (policy && runsInGuest(*policy, agent) && watches(*policy, filter.path.value_or("/"), places))
                for (const std::string_view tool : kTracedTools)
                    spots.callsInGuests += std::ssize(TRY(reader.callSeqs(allowed(tool, agent), range)));
    spots.directWriters.assign(directWriters.begin(), directWriters.end());
    return spots;
}

} // namespace gatehouse::audit
