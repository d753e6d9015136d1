#pragma once

#include "sandbox/os/names.h"

// The words that the policy, the log, the sockets and the console share. Released names never change.
namespace gatehouse {

enum class Capability {
    Exec,
    HostExec,
    FsRead,
    FsWrite,
    ChangesApply,
    NetConnect,
    NetListen,
    SecretUse,
    ToolCall,
    AgentSpawn
};
constexpr auto namesOf(Capability) {
    return names("exec", "host.exec", "fs.read", "fs.write", "changes.apply", "net.connect", "net.listen",
                 "secret.use", "tool.call", "agent.spawn");
}

constexpr bool targetIsPath(Capability capability) {
    return capability == Capability::FsRead || capability == Capability::FsWrite;
}

constexpr bool usesNetwork(Capability capability) {
    return capability == Capability::NetConnect || capability == Capability::NetListen ||
           capability == Capability::SecretUse;
}

/// A command is free text, so the log keeps such a target in a payload and never in an event.
constexpr bool targetIsCommand(Capability capability) {
    return capability == Capability::Exec || capability == Capability::HostExec;
}

/// From loosest to strictest.
enum class Decision { Allow, Ask, Deny };
constexpr auto namesOf(Decision) {
    return names("allow", "ask", "deny");
}

/// How long an answer lasts.
enum class Scope { Once, Session, Timed, Always };
constexpr auto namesOf(Scope) {
    return names("once", "session", "timed", "always");
}

/// What settled a request. `Grant` is a remembered answer to another request that covers this one.
enum class AnsweredBy { Console, Cli, Timeout, Withdrawn, Grant };
constexpr auto namesOf(AnsweredBy) {
    return names("console", "cli", "timeout", "withdrawn", "grant");
}

/// How a session reached Gatehouse, and so how much of it is confined.
enum class Mode {
    Connected, ///< `gatehouse mcp`
    Wrapped,   ///< `gatehouse run`
    Hooked,    ///< `gatehouse hook`: the client's own tools are decided and recorded, with no sandbox.
    Server     ///< A third-party MCP server that works for another session.
};
constexpr auto namesOf(Mode) {
    return names("connected", "wrapped", "hooked", "server");
}

/// Whether a session may reach the network at all.
enum class NetworkState { On, Cut };
constexpr auto namesOf(NetworkState) {
    return names("on", "cut");
}

enum class Outcome { Ok, Error, Refused, Timeout, Cancelled, Interrupted };
constexpr auto namesOf(Outcome) {
    return names("ok", "error", "refused", "timeout", "cancelled", "interrupted");
}

} // namespace gatehouse
