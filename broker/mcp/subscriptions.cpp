#include "broker/mcp/subscriptions.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::mcp {
namespace {

struct ListChange {
    std::string_view method;
    std::string_view wish;
    bool needsServers;
};
constexpr ListChange kListChanges[] = {
    {"notifications/tools/list_changed", "toolsListChanged", false},
    {"notifications/prompts/list_changed", "promptsListChanged", true},
    {"notifications/resources/list_changed", "resourcesListChanged", true}};

/// A server may report on a part of the resource that was subscribed to.
bool isPartOf(std::string_view uri, std::string_view whole) {
    if (!uri.starts_with(whole)) return false;
    return uri == whole || whole.ends_with('/') || std::string_view("/?#").contains(uri[whole.size()]);
}

} // namespace

Result<> Subscriptions::listen(const json::value& id, const json::object& wanted, bool hasServers) {
    const std::vector<std::string> uris = textsAt(wanted, "resourceSubscriptions");
    if (m_listeners.size() >= kMaxListeners)
        return badInput("{} subscriptions are open already; cancel one first", kMaxListeners);
    if (uris.size() > kMaxResources) return badInput("a subscription may name {} resources", kMaxResources);

    Listener& listener = m_listeners.emplace_back();
    listener.id = id;
    for (const ListChange& change : kListChanges)
        if (flagAt(wanted, change.wish) && (hasServers || !change.needsServers))
            listener.lists[change.wish] = true;
    if (hasServers && m_link.isOpen())
        for (const std::string& uri : std::set(uris.begin(), uris.end()))
            listener.awaited[relay("resources/subscribe", uri)] = uri;
    if (listener.awaited.empty()) acknowledge(listener);
    return {};
}

void Subscriptions::cancel(const json::value& id) {
    const auto found = std::ranges::find(m_listeners, id, &Listener::id);
    if (found == m_listeners.end()) return;
    std::set<std::string> uris = std::move(found->resources);
    for (const auto& [request, uri] : found->awaited) {
        m_link.ask(protocol::AgentVerb::Cancel, {{"request", request}});
        uris.insert(uri);
    }
    m_listeners.erase(found);
    for (const std::string& uri : uris)
        if (m_link.isOpen() && !isWanted(uri)) relay("resources/unsubscribe", uri);
}

void Subscriptions::publish(std::string_view method, const json::object& params) const {
    const auto* change = std::ranges::find(kListChanges, method, &ListChange::method);
    const std::string uri = textAt(params, "uri");
    const auto hears = [&](const Listener& listener) {
        if (change != std::end(kListChanges)) return listener.lists.contains(change->wish);
        return method == "notifications/resources/updated" &&
               std::ranges::any_of(listener.resources, std::bind_front(isPartOf, std::string_view(uri)));
    };
    for (const Listener& listener : m_listeners) {
        if (!listener.awaited.empty() || !hears(listener)) continue;
        json::object marked = params;
        marked["_meta"] = subscriptionMeta(listener.id);
        m_send(makeNotification(method, std::move(marked)));
    }
}

void Subscriptions::takeReply(BrokerLink::RequestId request, const Result<json::value>& reply) {
    for (Listener& listener : m_listeners) {
        const auto awaited = listener.awaited.extract(request);
        if (!awaited) continue;
        if (reply && !reply->as_object().contains("rpc_error")) listener.resources.insert(awaited.mapped());
        if (listener.awaited.empty()) acknowledge(listener);
    }
}

void Subscriptions::giveUpWaiting() {
    for (Listener& listener : m_listeners)
        if (!std::exchange(listener.awaited, {}).empty()) acknowledge(listener);
}

void Subscriptions::renew() {
    std::set<std::string> uris;
    for (const Listener& listener : m_listeners)
        uris.insert(listener.resources.begin(), listener.resources.end());
    for (const std::string& uri : uris)
        relay("resources/subscribe", uri);
}

BrokerLink::RequestId Subscriptions::relay(std::string_view method, const std::string& uri) {
    return m_link.ask(protocol::AgentVerb::Relay,
                      {{"method", method}, {"params", json::object{{"uri", uri}}}});
}

void Subscriptions::acknowledge(const Listener& listener) const {
    json::object granted = listener.lists;
    if (!listener.resources.empty())
        granted["resourceSubscriptions"] =
            toJson(std::vector(listener.resources.begin(), listener.resources.end()));
    m_send(makeNotification("notifications/subscriptions/acknowledged",
                            {{"_meta", subscriptionMeta(listener.id)}, {"notifications", granted}}));
}

bool Subscriptions::isWanted(const std::string& uri) const {
    return std::ranges::any_of(m_listeners, [&](const Listener& listener) {
        return listener.resources.contains(uri) ||
               std::ranges::count(listener.awaited | std::views::values, uri) > 0;
    });
}

} // namespace gatehouse::mcp
