#include "broker/gateway/chatter.h"

#include "broker/protocol/text.h"

namespace gatehouse::gateway {

bool Chatter::tolerate(Call& life, std::size_t bytes) {
    if (m_tolerance.take(bytes)) return true;
    life.stop({Outcome::Error, "It was ended, since it flooded Gatehouse with output that nobody asked for. "
                               "Turn its logging down."});
    return false;
}

bool Chatter::admit(const Call& life, std::size_t bytes) {
    constexpr std::chrono::minutes kBetweenComplaints(1);
    if (m_room.take(std::max(bytes, kLeastCost))) return true;
    if (m_lastComplaint && Clock::now() - *m_lastComplaint < kBetweenComplaints) return false;
    m_lastComplaint = Clock::now();
    audit::Draft event = life.event(audit::EventType::CallOutput);
    event.fields["truncated"] = true;
    event.payloads.push_back(
        {"stderr", "\n[Gatehouse: this server says more than the log takes, so some is dropped]\n"});
    record(std::move(event));
    return false;
}

audit::Draft Chatter::relayed(Side from, std::string_view method, json::object message,
                              std::string_view call) const {
    audit::Draft event = m_context.session.event(audit::EventType::CallRelayed);
    if (!call.empty()) event.fields["call"] = call;
    event.fields["server"] = m_server;
    event.fields["method"] = protocol::cutAtCharacter(method, mediation::kLongestToolName);
    event.fields["from"] = from == Side::Server ? "server" : "client";
    protocol::makePortable(message);
    event.payloads.push_back({"message", json::serialize(message)});
    return event;
}

void Chatter::record(audit::Draft event) {
    m_unrecorded.push_back(std::move(event));
    if (m_unrecorded.size() == 1) m_context.spawn(flush(shared_from_this()));
}

/// What came in one read shares a commit, and is queued before the end of the call that it came with.
Task<> Chatter::flush([[maybe_unused]] std::shared_ptr<Chatter> self) {
    co_await m_context.loop().suspend([](Callback resume) { resume(); });
    std::ignore = co_await m_context.session.services.log.record(std::exchange(m_unrecorded, {}));
}

} // namespace gatehouse::gateway
