#pragma once

#include "broker/mcp/progress.h"
#include "broker/mcp/revisions.h"

#include <memory>

namespace gatehouse::mcp {

/// Collects the answers to a batch, and sends them when its last request lets go of it.
using Batch = std::shared_ptr<json::array>;
Batch openBatch(const Send& send);

/// What it takes to answer one of the client's requests later.
struct Ticket {
    std::optional<json::value> id; ///< None once it is cancelled or answered.
    Batch batch;
    std::string method;
    bool stateless = false;
    std::optional<RpcError> flaw; ///< The answer to a malformed call, held until the call is recorded.
    std::optional<json::value> progressToken;
    std::optional<LogLevel> logLevel;
    json::object capabilities;        ///< The client's, if it is stateless.
    std::optional<Revision> greeting; ///< Set if it waits for a server's introduction.
    bool isForServer = false;

    /// Takes all but the params from `message`.
    static Ticket take(Message& message, const Batch& batch);

    bool isCall() const { return method == kCallMethod; }

    /// The client's form of the broker's reply.
    Answer answerFrom(Result<json::value> reply) const;

    void answer(const Send& send, Answer outcome, ResultType type = ResultType::Complete);
};

} // namespace gatehouse::mcp
