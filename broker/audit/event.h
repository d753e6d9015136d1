#pragma once

#include "broker/protocol/time.h"
#include "sandbox/os/json.h"

namespace gatehouse::audit {

/// An event's leaf index in the log, from 0.
using Seq = std::int64_t;

enum class EventType {
    BrokerStarted,
    BrokerStopped,
    PolicyLoaded,
    SessionStarted,
    SessionEnded,
    CallStarted,
    CallOutput,
    CallFinished,
    AccessDecided,
    ConsentRequested,
    ConsentAnswered,
    FilesRead,
    GrantCreated,
    GrantRevoked,
    FilesChanged,
    ChangesApplied,
    ChangesDiscarded,
    ChangesUndone,
    SessionNetwork,
    NetRequest,
    NetClosed,
    SecretChanged,
    AlertRaised,
    ToolPinned,
    CallRelayed,
    ExportCreated,
    PayloadErased,
    TokenChanged
};
constexpr auto namesOf(EventType) {
    return names("broker.started", "broker.stopped", "policy.loaded", "session.started", "session.ended",
                 "call.started", "call.output", "call.finished", "access.decided", "consent.requested",
                 "consent.answered", "files.read", "grant.created", "grant.revoked", "files.changed",
                 "changes.applied", "changes.discarded", "changes.undone", "session.network", "net.request",
                 "net.closed", "secret.changed", "alert.raised", "tool.pinned", "call.relayed",
                 "export.created", "payload.erased", "token.changed");
}

/// Free text that belongs to an event. It is stored apart, so that it can be erased while the proofs hold.
struct Payload {
    std::string role;
    std::string bytes;
};

/// An event before the log gives it `v`, `seq`, `prev`, `time` and `payloads`.
struct Draft {
    EventType type{};
    json::object fields; ///< Strings may hold any bytes; the log makes them portable.
    std::vector<Payload> payloads;
};

} // namespace gatehouse::audit
