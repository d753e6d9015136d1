#pragma once

#include "broker/hooks/needs.h"

namespace gatehouse::hooks {

/// One call of a client's own tool. The client does the work, between two events: the call replies to the
/// first with the decision, and stays open until the second brings the output.
class ClientTool : public mediation::Tool {
public:
    /// A session keeps this many calls open for a report, and then gives up on the oldest.
    static constexpr std::size_t kMaxUnreported = 256;
    static constexpr std::size_t kMaxUnreportedBytes = 64 * 1024 * 1024;

    /// `hazards` is null for a client in a sandbox. An event from after the tool is one that no call awaited.
    ClientTool(clients::HookEvent event, std::shared_ptr<Hazards> hazards);

    /// Hands an event from after a tool to the call that awaits it, and gives that call's id.
    static std::optional<std::string> report(mediation::Session& session, clients::HookEvent& after);

    std::string_view name() const override { return m_event.tool; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Hook; }
    bool isSandboxed() const override { return !m_hazards; }
    json::object definition() const override { return {}; }

    Task<Result<std::optional<mediation::Need>>> plan(mediation::Call& call) override;
    Task<Result<mediation::Output>> run(mediation::Call& call) override;

private:
    /// The tool of a call that has been let through and has no report yet.
    static ClientTool* awaitingIn(const mediation::Call& call);
    static void makeRoomIn(const mediation::Session& session);

    Task<Result<>> letThrough(mediation::Call& call);
    mediation::Output reportedOutput(mediation::Call& call);

    clients::HookEvent m_event; ///< The latest.
    std::shared_ptr<Hazards> m_hazards;
    Needs m_needs;
};

} // namespace gatehouse::hooks
