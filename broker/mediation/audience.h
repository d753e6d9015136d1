#pragma once

#include "broker/loop/waiting.h"
#include "sandbox/os/json.h"

namespace gatehouse::mediation {

class Call;

/// A server's request to a client. Dropping it takes the request back.
struct Question {
    Condition& changed;                   ///< Told when it is answered.
    std::optional<json::object> response; ///< {result} or {error}, as in JSON-RPC.
    std::shared_ptr<void> standing;       ///< The audience's, which it lets go of with the question.
};

/// An MCP client of a session, as the servers behind the gateway reach it.
class Audience {
public:
    virtual ~Audience() = default;

    /// The one server that it has, or empty.
    virtual const std::string& only() const = 0;

    /// As it declared them.
    virtual const json::object& capabilities() const = 0;

    virtual void notify(std::string_view method, json::object params) = 0;

    /// `during` is the call on which the server works, if that is known. A client that leaves, or cannot be
    /// asked, gives an error as its response.
    virtual void ask(Question& question, std::string_view method, json::object params,
                     const Call* during) = 0;
};

} // namespace gatehouse::mediation
