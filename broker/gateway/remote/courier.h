#pragma once

#include "broker/gateway/remote/http_reply.h"
#include "broker/net/gate.h"

namespace gatehouse::gateway {

/// One line of work with a remote server, which may take several connections, one after another.
struct Trip {
    /// Ends its connection, and allows no other.
    void abandon(net::Ending why);

    std::shared_ptr<net::Passage> passage; ///< While it has one.
    bool isAbandoned = false;
};

/// Takes HTTP requests to one remote server through its session's gate, each on a connection of its own.
class Courier {
public:
    /// `life` is the call in which the connections are decided and recorded.
    Courier(net::Gate& gate, mediation::Call& life, net::Url url, const policy::ServerSettings& server);

    /// Adds the server's own headers, with its secrets. It follows only a redirect that keeps the request and
    /// the origin. The error is a sentence, and a Refused one if trying again at once is of no use.
    Task<Result<>> carry(Trip& trip, std::string method, net::Headers headers, std::string body,
                         HttpReply& reply);

    const net::Url& url() const { return m_url; }

private:
    /// Gives the redirect to follow, if there is one.
    Task<Result<std::optional<net::Url>>> visit(Trip& trip, const net::WebRequest& request, HttpReply& reply);
    Task<Result<>> converse(net::Passage& passage, const net::WebRequest& request, net::Receiver& receiver,
                            net::Redactor& redactor);
    Failure explain(const net::Passage& passage, const Error& error, net::Redactor& redactor) const;

    net::Gate& m_gate;
    mediation::Call& m_life;
    net::Url m_url;
    protocol::Endpoint m_endpoint; ///< As the gate knows it.
    net::Headers m_headers;        ///< With placeholders.
};

} // namespace gatehouse::gateway
