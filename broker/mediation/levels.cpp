#include "broker/mediation/levels.h"

#include "broker/mediation/session.h"
#include "broker/policy/contents.h"
#include "broker/policy/spelling.h"

#include <ranges>

namespace gatehouse::mediation {
namespace {

/// A server is restarted when its settings change, so the policy's word holds.
std::optional<Isolation> levelOfServerWith(std::string_view tool, const Session& session) {
    const policy::Policy& policy = *session.services.policy.current();
    for (const auto& [name, server] : policy.contents().servers) {
        if (server.settings.command.empty() || !tool.starts_with(policy::asToolName(name) + "__")) continue;
        policy::Subject subject = session.subject();
        subject.server = name;
        return policy.settingsFor(subject).isolation;
    }
    return std::nullopt;
}

} // namespace

Isolation levelOf(const View& view) {
    const sandbox::Engine* engine = view.launcher().engine();
    return engine ? engine->spec().level : Isolation::Namespace;
}

std::optional<Isolation> levelOf(const Session& session) {
    if (session.mode == Mode::Wrapped || session.mode == Mode::Server)
        for (const auto& call : session.calls | std::views::values)
            if (call->view && call->request.entrance != Entrance::Tools) return levelOf(*call->view);
    return session.isolation();
}

std::optional<Isolation> levelOf(const Call& call) {
    if (call.view) return levelOf(*call.view);
    if (call.need && call.need->capability == Capability::HostExec) return std::nullopt;
    if (call.request.entrance == Entrance::Hook) return levelOf(call.session);
    if (call.need && call.need->capability == Capability::ToolCall)
        return levelOfServerWith(call.need->target, call.session);
    return call.session.isolation();
}

} // namespace gatehouse::mediation
