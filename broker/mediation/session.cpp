#include "broker/mediation/session.h"

#include "broker/mediation/levels.h"
#include "broker/policy/contents.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

/// A spawned agent's server holds what the same server holds when it works for those above.
std::shared_ptr<const consent::Asker> giverOf(const Session& session, const std::string& server) {
    const Session* above = session.mode == Mode::Server ? session.parent->parent : session.parent;
    if (!above) return nullptr;
    return std::make_shared<consent::Asker>(consent::Asker{above->subject().agent, above->subject().workspace,
                                                           above->id, server, giverOf(*above, server)});
}

} // namespace

Session::Session(Services& shared, Surroundings found, Mode how, const Equip& equip, Session* worksFor)
    : services(shared),
      id(protocol::newId('s')),
      around(std::move(found)),
      mode(how),
      parent(worksFor),
      project(shared.reviews.projects().open(around.stageOwner, subject().workspace)),
      sandboxes(*this),
      callEnded(shared.loop),
      m_equipment(equip(*this)) {
    ++project->sessions;
}

void Session::close() {
    sandboxes.close();
    --project->sessions;
    if (services.reviews.onChange) services.reviews.onChange(*project);
    project.reset();
    services.reviews.projects().sweepLater();
}

consent::Asker Session::asker() const {
    return {subject().agent, subject().workspace, id, subject().server, giverOf(*this, subject().server)};
}

std::string Session::cutCause() const {
    if (!guardCut) return "the user cut this session's network";
    return fmt::format("a guard ({}) cut this session's network until a person restores it", guardCut->rule);
}

std::string Session::cutReason() const {
    if (!guardCut) return "The user has cut this session's network.";
    return fmt::format("A guard ({}) has cut this session's network. {} A person can restore it with "
                       "`gatehouse sessions restore`.",
                       guardCut->rule, guardCut->reason);
}

void Session::showWaitingAbove(const protocol::ConsentRequest& request) const {
    if (!parent) return;
    if (const auto spawning = parent->calls.find(around.spawnedBy); spawning != parent->calls.end())
        spawning->second->caller->showWaiting(request);
    parent->showWaitingAbove(request);
}

audit::Draft Session::event(audit::EventType type) const {
    audit::Draft event{type, {{"session", id}, {"agent", subject().agent}}};
    if (!subject().server.empty()) event.fields["server"] = subject().server;
    return event;
}

std::optional<Isolation> Session::isolation() const {
    if (mode == Mode::Hooked || !services.policy.current()) return std::nullopt;
    const policy::ServerTable* server = services.policy.current()->contents().serverOf(subject());
    if (server && !server->settings.url.empty()) return std::nullopt;
    return settings().isolation;
}

std::string_view Session::isolationName() const {
    return mode == Mode::Hooked ? "none" : nameOf(levelOf(*this).value_or(Isolation::Namespace));
}

Tool* Session::findTool(std::string_view name) const {
    const auto found = std::ranges::find(m_equipment.tools, name, &Tool::name);
    return found == m_equipment.tools.end() ? nullptr : found->get();
}

std::vector<const Tool*> Session::offeredTools() const {
    const auto& policy = services.policy.current();
    std::vector<const Tool*> offered;
    for (const auto& tool : m_equipment.tools) {
        // With no valid policy all are offered, so that the agent calls one and can say what is wrong.
        const bool isAllowed =
            !policy || policy->decideTool(subject(), tool->name()).decision == Decision::Allow;
        if (isAllowed && tool->isOffered(policy ? settings() : policy::AgentSettings()) &&
            tool->entrance() == Entrance::Tools)
            offered.push_back(tool.get());
    }
    return offered;
}

json::array Session::listTools() const {
    json::array listed;
    for (const Tool* tool : m_offered)
        listed.push_back(tool->definition());
    return listed;
}

void Session::noticeNewPolicy() {
    const auto before = std::exchange(m_offered, offeredTools());
    if (before != m_offered && onToolsChanged) onToolsChanged();
    if (gateway()) gateway()->noticeNewPolicy();
}

Terms Session::terms() const {
    const Time now = currentTime();
    const auto& policy = services.policy.current();
    Terms terms{policy,
                fmt::format("{} {}", services.policy.edition(), policy->activeFileRules(subject(), now))};
    const consent::Asker self = asker();
    for (const protocol::Grant& grant : services.grants.all())
        if (targetIsPath(grant.capability) && consent::isHeldBy(grant, self, now))
            terms.openings.push_back({.path = grant.target,
                                      .writable = grant.capability == Capability::FsWrite,
                                      .basis = policy::Basis::Grant,
                                      .refused = grant.decision == Decision::Deny});
    return terms;
}

} // namespace gatehouse::mediation
