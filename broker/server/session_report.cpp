#include "broker/server/session_report.h"

#include "broker/protocol/text.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::server {
namespace {

/// One that waits for a person, else the newest. A wrapped agent and a server are calls too, and come last.
json::object reportCurrentCall(const mediation::Session& session, const std::set<std::string>& asking) {
    using mediation::Entrance;
    constexpr std::size_t kLongestTarget = 200;
    const auto calls = session.calls | std::views::values;
    const mediation::Call& call = **std::ranges::max_element(calls, {}, [&](const auto& each) {
        const Entrance entrance = each->request.entrance;
        return std::tuple(asking.contains(each->id),
                          entrance != Entrance::Run && entrance != Entrance::Server, each->arrived);
    });
    const std::string_view whole = call.need ? call.need->target : std::string_view();
    std::string target(protocol::cutAtCharacter(whole, kLongestTarget));
    if (target.size() < whole.size()) target += "…";
    const auto elapsed = std::chrono::floor<Duration>(std::chrono::steady_clock::now() - call.arrived);
    return {{"id", call.id},
            {"tool", protocol::cutAtCharacter(call.request.tool, mediation::kLongestToolName)},
            {"target", target},
            {"elapsed_ms", elapsed.count()},
            {"waiting", asking.contains(call.id)}};
}

} // namespace

json::array reportSessions(const mediation::Mediator& mediator,
                           const std::vector<protocol::ConsentRequest>& waiting,
                           const std::optional<std::map<std::string, Usage>>& usage) {
    std::set<std::string> asking;
    for (const protocol::ConsentRequest& request : waiting)
        asking.insert(request.call);
    json::array reports;
    for (const auto& [id, session] : mediator.sessions()) {
        json::object report{{"id", id},
                            {"agent", session->subject().agent},
                            {"workspace", session->subject().workspace},
                            {"mode", nameOf(session->mode)},
                            {"isolation", session->isolationName()},
                            {"network", nameOf(session->networkState)},
                            {"started", formatTime(session->started)},
                            {"calls", session->calls.size()}};
        if (session->parent) report["parent"] = session->parent->id;
        if (session->isSpoke()) report["depth"] = session->around.depth;
        if (session->guardCut) report["cut_by"] = session->guardCut->rule;
        if (!session->subject().server.empty()) report["server"] = session->subject().server;
        if (!session->calls.empty()) report["call"] = reportCurrentCall(*session, asking);
        // A hooked client runs its tools itself, so nothing is known of their processes.
        if (usage && session->mode != Mode::Hooked) {
            const Usage own = usage->contains(id) ? usage->at(id) : Usage();
            report["cpu_percent"] = own.cpuPercent;
            report["memory"] = own.memory;
        }
        reports.push_back(std::move(report));
    }
    return reports;
}

} // namespace gatehouse::server
