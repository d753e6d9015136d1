#pragma once

#include "broker/mcp/questions.h"
#include "broker/mcp/ticket.h"

#include <deque>

namespace gatehouse::mcp {

/// The client's requests that are with the broker.
///
/// A stateless client takes no requests. When a server has a question, the client's request is answered with
/// `input_required` and is *paused* here, while the server goes on waiting. The client's repeat takes its
/// place. `requestState` is only a name for what is kept here, so a client gains nothing by changing it.
class Docket {
public:
    using RequestId = BrokerLink::RequestId;
    static constexpr std::size_t kMaxPaused = 64;

    Docket(BrokerLink& link, Send send) : m_link(link), m_send(std::move(send)) {}

    /// `params` are those of a request that may be paused, for telling its repeat.
    void add(RequestId request, Ticket ticket, std::optional<json::object> params = {});

    /// Lets `ticket` take the place of the paused request that it repeats. False if there is none.
    bool resume(Ticket& ticket, const json::object& params);

    void settle(RequestId request, Result<json::value> reply);
    void cancel(const json::value& id);
    void failAll(std::string_view why);

    void showWaiting(RequestId request, std::string_view message);
    void showProgress(RequestId request, const json::object& report);

    /// The capabilities that came with a request that can be paused, or null for any other.
    const json::object* capabilitiesForPause(RequestId request) const;
    void pause(RequestId request, const Question& question);
    void retract(std::int64_t question);

    /// Whether a stateless request that is under way has asked for such log messages.
    bool wantsLog(LogLevel level) const;

    /// How many wait for the broker.
    std::size_t waiting() const { return m_entries.size() - m_paused.size(); }

private:
    struct Entry {
        Ticket ticket;
        Progress progress;
        std::optional<json::object> params;
        json::object questions;                   ///< The open ones by their numbers, as `inputRequests`.
        std::string state;                        ///< Its `requestState`, while it is paused.
        std::optional<Result<json::value>> reply; ///< One that came meanwhile.
    };

    Entry* withProgressToken(RequestId request);
    void sendProgress(const Entry& entry, json::object report) const;
    void requireInput(RequestId request, Entry& entry);
    void abandon(RequestId request);

    BrokerLink& m_link;
    Send m_send;
    std::map<RequestId, Entry> m_entries;
    std::deque<RequestId> m_paused; ///< Oldest first.
};

} // namespace gatehouse::mcp
