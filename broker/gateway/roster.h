#pragma once

#include "broker/gateway/server.h"

namespace gatehouse::gateway {

/// One session's servers, and which of them a name or a URI belongs to.
/// Where `only` names a server, there is no other.
class Roster {
public:
    using Servers = std::vector<std::shared_ptr<Server>>;

    explicit Roster(Context& context) : m_context(context) {}

    /// By name. Nothing is looked at, let alone started, before the first call of this.
    Servers servers(std::string_view only = {});

    /// The server with the longest prefix that a name starts with, or null. So none can take another's names.
    std::shared_ptr<Server> ownerOf(std::string_view name, std::string_view only);

    /// By who is subscribed to it, listed it, has a template for it, or alone has its scheme. Or null.
    Task<std::shared_ptr<Server>> holderOf(std::string uri, Call& call);

    /// What all servers offer that the agent may have, fetched anew and named as the agent knows it.
    Task<json::array> list(ListKind kind, std::string only, Call* call);

    /// By the agent's `tools` list.
    policy::Verdict verdictOn(std::string_view tool) const;

    void noticeNewPolicy();
    void close();

private:
    void enrol();
    Task<> gather(std::vector<ListKind> kinds, std::string only, Call* call);
    std::shared_ptr<Server> knownHolderOf(const std::string& uri);
    bool isOffered(const Server& server, ListKind kind, const Offer& offer);

    Context& m_context;
    std::map<std::string, std::shared_ptr<Server>, std::less<>> m_servers;
    std::set<std::string> m_listedTools; ///< To tell when a new policy changes the list.
    bool m_isInUse = false;
    bool m_isClosed = false;
};

} // namespace gatehouse::gateway
