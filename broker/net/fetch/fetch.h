#pragma once

#include "broker/net/fetch/exchange.h"

namespace gatehouse::net {

class Gate;

/// What the first connection of `request` needs, with all of the request for a person to see.
/// The session's own localhost needs nothing.
std::optional<mediation::Need> needToFetch(const Gate& gate, const WebRequest& request);

/// One call's request through the gate, and each redirect after it, decided afresh.
class Fetch : private Receiver {
public:
    static constexpr int kMaxRedirects = 10;

    /// `receiver` gets only the last reply. Once the servers have had `limit` in all, the call is stopped;
    /// the time that a person takes to answer does not count.
    Fetch(Gate& gate, mediation::Call& call, WebRequest request, Receiver& receiver, Duration limit);

    /// A refusal has been noted in the call.
    Task<Result<>> run();

    /// Of the latest request.
    const Url& url() const { return m_request.url; }

    /// For a text that was made from the reply, in which an echo may only now have become literal.
    std::string redact(std::string_view text) { return m_redactor.redact(text); }

private:
    Task<Result<>> visit();
    Task<Result<>> converse(Passage& passage);
    Result<> followRedirect();
    Failure explain(const Passage& passage, const Error& error);

    Appetite takeHead(const Head& head) override;
    Appetite takeBody(std::string_view piece) override { return m_receiver.takeBody(piece); }

    Gate& m_gate;
    mediation::Call& m_call;
    WebRequest m_request;
    Receiver& m_receiver;
    const Duration m_limit;
    std::chrono::steady_clock::duration m_spent{};
    Redactor m_redactor;
    std::optional<Head> m_redirect;
};

} // namespace gatehouse::net
