#pragma once

#include "broker/gateway/allowance.h"
#include "broker/gateway/context.h"

namespace gatehouse::gateway {

/// All that one server says unasked: notifications, requests, stderr and noise. It records that, and bounds
/// what it may cost the log and the broker.
class Chatter : public std::enable_shared_from_this<Chatter> {
public:
    /// What a message or a line counts as at least.
    static constexpr std::size_t kLeastCost = 1024;

    enum class Side { Server, Client };

    Chatter(Context& context, std::string server) : m_context(context), m_server(std::move(server)) {}

    /// Counts bytes against the server, and ends its `life` if it floods. False from then on.
    bool tolerate(Call& life, std::size_t bytes);

    /// Whether the log has room for this much more. What it has no room for must not be relayed either.
    bool admit(const Call& life, std::size_t bytes);

    /// A call.relayed event. `call` is the id of the call that it belongs to, or empty.
    audit::Draft relayed(Side from, std::string_view method, json::object message,
                         std::string_view call) const;

    /// Records it without waiting.
    void record(audit::Draft event);

private:
    static constexpr double kMebibyte = 1024 * 1024;

    Task<> flush(std::shared_ptr<Chatter> self);

    Context& m_context;
    const std::string m_server;
    Allowance m_tolerance{32 * kMebibyte, 2 * kMebibyte};
    Allowance m_room{4 * kMebibyte, kMebibyte / 32};
    std::optional<Clock::time_point> m_lastComplaint;
    std::vector<audit::Draft> m_unrecorded;
};

} // namespace gatehouse::gateway
