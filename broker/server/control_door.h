#pragma once

#include "broker/forward/forwarder.h"
#include "broker/guard/token/token_book.h"
#include "broker/mediation/mediator.h"
#include "broker/net/secrets/store.h"
#include "broker/server/connection.h"
#include "broker/server/desktop.h"
#include "broker/server/retention.h"
#include "broker/server/usage.h"

namespace gatehouse::server {

/// The person's side of the broker: answers, grants and status, and the notices that keep consoles current.
class ControlDoor {
public:
    ControlDoor(mediation::Services& services, mediation::Mediator& mediator, net::SecretStore& secrets,
                guard::TokenBook& tokens, Desktop& desktop, Retention& retention,
                forward::Forwarder& forwarder, std::function<void()> stopBroker);

    /// Serves one connection until it closes.
    Task<> serve(std::shared_ptr<Connection> connection, consent::Person person);

private:
    enum class Watcher { Console, Other };

    Task<Result<json::value>> handle(const Request& request, Connection& connection,
                                     const consent::Person& person);
    Task<Result<>> answer(const json::object& with, const consent::Person& person);
    Task<Result<>> revoke(std::string grant, const consent::Person& person);
    Task<Result<>> steerSession(protocol::ControlVerb verb, std::string id, const consent::Person& person);
    Task<Result<>> recordExport(const json::object& with, const consent::Person& person);
    void watch(Connection& connection, Watcher kind);
    Task<json::object> status(bool withUsage);

    void broadcast(protocol::Notice notice, const json::object& with = {});
    void announce(const protocol::ConsentRequest& request);
    void announceStages();
    void announceGrowth();

    mediation::Services& m_services;
    mediation::Mediator& m_mediator;
    net::SecretStore& m_secrets;
    guard::TokenBook& m_tokens;
    Desktop& m_desktop;
    Retention& m_retention;
    forward::Forwarder& m_forwarder;
    std::function<void()> m_stopBroker;
    std::map<Connection*, Watcher> m_watchers;
    UsageMeter m_meter;
    Timer m_growthPause;
    Timer m_stagePause;
    std::set<std::pair<std::string, std::string>> m_changedStages;
    std::string m_newestRequest;
};

} // namespace gatehouse::server
