#include "broker/consent/grant_book.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::consent {
namespace {

audit::Draft grantEvent(audit::EventType type, const Grant& grant, const Person& by) {
    audit::Draft event{type, {{"agent", grant.agent}, {"grant", grant.id}, {"workspace", grant.workspace}}};
    json::object& fields = event.fields;
    if (!grant.session.empty()) fields["session"] = grant.session;
    if (!grant.server.empty()) fields["server"] = grant.server;
    audit::addAccess(fields, grant.capability, grant.target);
    if (targetIsCommand(grant.capability)) event.payloads.push_back({"target", grant.target});
    if (!grant.arguments.empty())
        event.payloads.push_back({"arguments", protocol::printableJson(grant.arguments)});
    if (type == audit::EventType::GrantCreated) {
        fields["decision"] = nameOf(grant.decision);
        fields["scope"] = nameOf(grant.scope());
        if (grant.expires) fields["expires"] = formatTime(*grant.expires);
        fields["authorized_by"] = grant.authorizedBy;
    }
    fields["user"] = by.user;
    fields["program"] = by.program;
    return event;
}

} // namespace

GrantBook::GrantBook(Loop& loop, audit::Recorder& log, std::string path, std::vector<Grant> grants)
    : m_loop(loop), m_log(log), m_path(std::move(path)), m_grants(std::move(grants)), m_changing(loop) {}

Task<Result<>> GrantBook::add(Grant grant, Person by) {
    const auto turn = co_await m_changing.enter();
    const auto recorded = co_await m_log.record(grantEvent(audit::EventType::GrantCreated, grant, by));
    CO_CHECK(recorded);
    std::erase_if(m_grants, [now = currentTime()](const Grant& old) { return hasExpired(old, now); });
    if (grant.session.empty()) {
        std::vector<Grant> withNew = m_grants;
        withNew.push_back(grant);
        const auto saved = co_await save(std::move(withNew));
        CO_CHECK(saved);
    }
    m_grants.push_back(std::move(grant));
    co_return Result<>();
}

Task<Result<>> GrantBook::revoke(std::string id, Person by) {
    const auto turn = co_await m_changing.enter();
    const auto found = std::ranges::find(m_grants, id, &Grant::id);
    if (found == m_grants.end() || hasExpired(*found, currentTime()))
        co_return badInput("there is no grant {}; `gatehouse grants list` shows those in force", id);
    const bool isSaved = found->session.empty();
    const auto recorded = co_await m_log.record(grantEvent(audit::EventType::GrantRevoked, *found, by));
    CO_CHECK(recorded);

    const auto isRevoked = [&](const Grant& each) { return each.id == id; };
    if (isSaved) {
        std::vector<Grant> rest = m_grants;
        std::erase_if(rest, isRevoked);
        const auto saved = co_await save(std::move(rest));
        CO_CHECK(saved);
    }
    std::erase_if(m_grants, isRevoked);
    co_return Result<>();
}

void GrantBook::endSession(const std::string& session) {
    std::erase_if(m_grants, [&](const Grant& grant) { return grant.session == session; });
}

Task<Result<>> GrantBook::save(std::vector<Grant> grants) {
    co_return co_await m_loop.offload([&] { return saveGrants(m_path, grants); });
}

} // namespace gatehouse::consent
