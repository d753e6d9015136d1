#pragma once

#include "broker/net/fetch/web_request.h"
#include "broker/net/http/lending.h"
#include "broker/net/http/reader.h"

namespace gatehouse::net {

enum class Appetite { More, Enough };

/// Takes a reply as it comes. No echo of a secret reaches it.
class Receiver {
public:
    virtual ~Receiver() = default;

    virtual Appetite takeHead(const Head& head) = 0;

    /// The next piece, unpacked.
    virtual Appetite takeBody(std::string_view piece) = 0;
};

/// One request and its reply, on an open passage. It has no time limit: severing the passage ends it.
class WebExchange {
public:
    /// All three outlive it. `redactor` learns the secrets that are bound to the host.
    WebExchange(Passage& passage, const WebRequest& request, Redactor& redactor)
        : m_passage(passage), m_request(request), m_redactor(redactor) {}

    /// Puts the secrets in, which may ask a person, and records the request if it is inspected.
    Task<Result<>> prepare();

    /// Once it is prepared. Returns when the body has ended, or `receiver` has had enough.
    Task<Result<>> perform(Trust& trust, Receiver& receiver);

private:
    Task<Result<>> send(Wire& wire);
    Task<Result<Head>> receiveHead(MessageReader& reader);
    Task<Result<>> receiveBody(MessageReader& reader, const Head& head, Receiver& receiver);

    Passage& m_passage;
    const WebRequest& m_request;
    Redactor& m_redactor;
    Head m_head; ///< With the real secrets.
};

} // namespace gatehouse::net
