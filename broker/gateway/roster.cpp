#include "broker/gateway/roster.h"

#include "broker/gateway/messages.h"

#include <algorithm>
#include <tuple>

namespace gatehouse::gateway {
namespace {

/// One item that a client cannot read would cost it the whole list, with every other server's.
void mendForClients(json::object& item, ListKind kind) {
    if (kind == ListKind::Tools) {
        objectIn(item, "inputSchema")["type"] = "object";
        if (textAt(objectAt(item, "outputSchema"), "type") != "object") item.erase("outputSchema");
        if (objectAt(item, "annotations").empty()) item.erase("annotations");
    } else if (textAt(item, "name").empty()) {
        item["name"] = textAt(item, formOf(kind).key);
    }
    for (const std::string_view key : {"title", "description"})
        if (item.contains(key) && !item.at(key).is_string()) item.erase(key);
}

std::string_view schemeOfUri(std::string_view uri) {
    return uri.substr(0, uri.find(':'));
}

/// How much of a template is no expression.
std::size_t fixedLengthOf(std::string_view pattern) {
    std::size_t length = 0;
    bool isFixed = true;
    for (const char each : pattern) {
        if (each == '{') isFixed = false;
        if (isFixed) ++length;
        if (each == '}') isFixed = true;
    }
    return length;
}

} // namespace

Roster::Servers Roster::servers(std::string_view only) {
    if (!std::exchange(m_isInUse, true)) enrol();
    Servers found;
    for (const auto& [name, server] : m_servers)
        if (only.empty() || name == only) found.push_back(server);
    return found;
}

void Roster::enrol() {
    const auto& policy = m_context.session.services.policy.current();
    if (!policy || m_isClosed) return;
    auto before = std::exchange(m_servers, {});
    for (const policy::ServerSettings& settings : policy->serversFor(m_context.session.subject())) {
        auto known = before.extract(settings.name);
        if (known) known.mapped()->reconfigure(settings);
        m_servers[settings.name] = known ? known.mapped() : std::make_shared<Server>(m_context, settings);
    }
    for (const auto& [name, server] : before) {
        server->retire("It is no longer in the policy.");
        for (const ListForm& form : kListForms)
            if (!server->offers(form.kind)->empty()) server->announce(form.kind);
    }
}

void Roster::noticeNewPolicy() {
    if (!m_isInUse || m_isClosed) return;
    const auto before = m_servers;
    enrol();
    for (const auto& [name, server] : m_servers) {
        const auto isAsListed = [&](const Offer& tool) {
            return m_listedTools.contains(tool.exposed) == isOffered(*server, ListKind::Tools, tool);
        };
        // A client that hears of it lists again, which starts a new one.
        if (!before.contains(name) || !std::ranges::all_of(*server->offers(ListKind::Tools), isAsListed))
            server->announce(ListKind::Tools);
    }
}

void Roster::close() {
    m_isClosed = true;
    for (const auto& [name, server] : std::exchange(m_servers, {}))
        server->retire("The agent's session has ended.");
}

std::shared_ptr<Server> Roster::ownerOf(std::string_view name, std::string_view only) {
    std::shared_ptr<Server> owner;
    for (const auto& server : servers(only))
        if (!only.empty() || (name.starts_with(server->prefix()) &&
                              (!owner || server->prefix().size() > owner->prefix().size())))
            owner = server;
    return owner;
}

policy::Verdict Roster::verdictOn(std::string_view tool) const {
    const mediation::Session& session = m_context.session;
    return session.services.policy.current()->decideTool(session.subject(), tool);
}

bool Roster::isOffered(const Server& server, ListKind kind, const Offer& offer) {
    const bool isNamed = kind == ListKind::Tools || kind == ListKind::Prompts;
    if (isNamed && ownerOf(offer.exposed, {}).get() != &server) return false;
    const std::string use = kind == ListKind::Tools     ? offer.exposed
                            : kind == ListKind::Prompts ? server.prefix() + "prompts/get"
                                                        : server.prefix() + "resources/read";
    return verdictOn(use).decision == Decision::Allow;
}

Task<> Roster::gather(std::vector<ListKind> kinds, std::string only, Call* call) {
    const Servers asked = servers(only);
    for (const auto& server : asked) {
        for (const ListKind kind : kinds) {
            server->setKnown(kind, false);
            server->refresh(kind);
        }
        server->start();
    }
    const std::function<bool()> hasAll = [&] {
        return std::ranges::none_of(asked, [&](const auto& server) {
            return std::ranges::any_of(kinds, [&](ListKind kind) { return server->isWorthWaitingFor(kind); });
        });
    };
    // Nothing wakes this when a server's time is up.
    constexpr Duration kLookEvery(250);
    const Clock::time_point deadline = Clock::now() + kListPatience;
    while (!hasAll() && !(call && call->stopped) && Clock::now() < deadline)
        co_await m_context.until(hasAll, call, kLookEvery);
    for (const auto& server : asked)
        for (const ListKind kind : kinds)
            server->setKnown(kind, true);
}

Task<json::array> Roster::list(ListKind kind, std::string only, Call* call) {
    const std::vector kinds{kind};
    co_await gather(kinds, only, call);
    json::array items;
    std::set<std::string> seen;
    for (const auto& server : servers(only))
        for (const Offer& offer : *server->offers(kind)) {
            const bool isListed = isOffered(*server, kind, offer) && seen.insert(offer.exposed).second;
            if (kind == ListKind::Tools && !isListed) m_listedTools.erase(offer.exposed);
            if (!isListed) continue;
            if (kind == ListKind::Tools) m_listedTools.insert(offer.exposed);
            json::object& item = items.emplace_back(offer.definition).get_object();
            if (!only.empty()) continue;
            item[formOf(kind).key] = offer.exposed;
            mendForClients(item, kind);
        }
    co_return items;
}

std::shared_ptr<Server> Roster::knownHolderOf(const std::string& uri) {
    for (const auto& [name, server] : m_servers)
        if (server->subscriptions.contains(uri)) return server;
    // Neither a server that the agent may not read nor a template such as "{uri}" may take another's URIs.
    std::shared_ptr<Server> holder;
    std::tuple<bool, bool, std::size_t> best;
    for (const auto& [name, server] : m_servers)
        for (const ListKind kind : {ListKind::Resources, ListKind::Templates})
            for (const Offer& offer : *server->offers(kind)) {
                const bool isIt = offer.own == uri;
                if (!isIt && !(kind == ListKind::Templates && fitsTemplate(uri, offer.own))) continue;
                const std::tuple claim(isOffered(*server, kind, offer), isIt, fixedLengthOf(offer.own));
                if (holder && claim <= best) continue;
                holder = server;
                best = claim;
            }
    return holder;
}

Task<std::shared_ptr<Server>> Roster::holderOf(std::string uri, Call& call) {
    if (!call.request.only.empty()) co_return ownerOf(uri, call.request.only);
    if (auto known = knownHolderOf(uri)) co_return known;
    const std::vector kinds{ListKind::Resources, ListKind::Templates};
    co_await gather(kinds, std::string(), &call);
    if (auto known = knownHolderOf(uri)) co_return known;

    // A tool's result may link to a resource that no list has.
    Servers candidates = servers();
    std::erase_if(candidates, [](const auto& server) {
        return !objectAt(server->introduction(), "capabilities").contains("resources");
    });
    const auto sharesScheme = [&](const Offer& offer) { return schemeOfUri(offer.own) == schemeOfUri(uri); };
    if (candidates.size() > 1)
        std::erase_if(candidates, [&](const auto& server) {
            return std::ranges::none_of(*server->offers(ListKind::Resources), sharesScheme) &&
                   std::ranges::none_of(*server->offers(ListKind::Templates), sharesScheme);
        });
    co_return candidates.size() == 1 ? candidates.front() : nullptr;
}

} // namespace gatehouse::gateway
