#pragma once

#include "broker/mcp/broker_link.h"

#include <list>
#include <set>

namespace gatehouse::mcp {

/// A stateless client's `subscriptions/listen` requests. Each stays open, and hears of what it asked for.
class Subscriptions {
public:
    static constexpr std::size_t kMaxListeners = 64;
    static constexpr std::size_t kMaxResources = 256; ///< For each.

    Subscriptions(BrokerLink& link, Send send) : m_link(link), m_send(std::move(send)) {}

    /// Acknowledges it once the servers have said which of its resources they will report on.
    Result<> listen(const json::value& id, const json::object& wanted, bool hasServers);
    void cancel(const json::value& id);

    /// Passes a notification to those that want it.
    void publish(std::string_view method, const json::object& params) const;

    /// Ignores a reply that is not to one of its own requests.
    void takeReply(BrokerLink::RequestId request, const Result<json::value>& reply);

    /// No reply will come from the session that was lost.
    void giveUpWaiting();

    /// Asks a new session's servers for what was acknowledged.
    void renew();

private:
    struct Listener {
        json::value id;
        json::object lists; ///< Such as {toolsListChanged: true}.
        std::set<std::string> resources;
        std::map<BrokerLink::RequestId, std::string> awaited; ///< The resources that are still in question.
    };

    BrokerLink::RequestId relay(std::string_view method, const std::string& uri);
    void acknowledge(const Listener& listener) const;
    bool isWanted(const std::string& uri) const;

    BrokerLink& m_link;
    Send m_send;
    std::list<Listener> m_listeners;
};

} // namespace gatehouse::mcp
