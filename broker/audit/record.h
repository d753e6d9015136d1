#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/vocabulary.h"

// What readers get from the log. All its text may come from an agent.
namespace gatehouse::audit {

/// How a call came, if not as one of the agent's tools or from `gatehouse run`.
enum class Entrance {
    Relay, ///< An MCP request for the servers that is no tool call.
    Hook,  ///< One of the client's own tools, which the client runs.
    Server ///< The life of a server.
};
constexpr auto namesOf(Entrance) {
    return names("relay", "hook", "server");
}

struct Event {
    Seq seq = 0;
    std::string line;    ///< The exact bytes of the leaf.
    json::object fields; ///< Empty if the line was damaged.

    static Event parse(Seq seq, std::string_view line);

    /// Nothing for a damaged line, or a type from a later version.
    std::optional<EventType> type() const;
    Time time() const;
    bool hasPayload(std::string_view role) const;
    bool isUnsandboxed() const;
    std::optional<Entrance> entrance() const { return enumAt<Entrance>(fields, "entrance"); }
};

/// From best to worst.
enum class PayloadState {
    Intact,  ///< Its bytes give the hash in its event.
    Erased,  ///< Destroyed on purpose, as a later event says.
    Missing, ///< Removed from the log, with no such word.
    Locked,  ///< The log's payload key is not at hand.
    Changed  ///< What is stored does not match the event.
};
constexpr auto namesOf(PayloadState) {
    return names("intact", "erased", "missing", "locked", "changed");
}

/// A payload, or several joined. One that the event never had is intact and empty.
struct Content {
    PayloadState state = PayloadState::Intact;
    std::string bytes;
    std::int64_t size = 0;       ///< As recorded: more than `bytes` holds if they were cut or cannot be read.
    std::optional<Seq> erasedBy; ///< The `payload.erased` event, if that is its state.

    bool isWhole() const { return std::ssize(bytes) == size; }
};

struct Access {
    Capability capability = Capability::NetConnect;
    std::string target;

    bool operator==(const Access&) const = default;
};

/// Where a call stands: one row of a table.
struct CallSummary {
    Event started; ///< Its `seq` orders calls; its "input" payload holds the arguments.
    std::string id;
    std::string session;
    std::string agent;
    std::string tool;
    std::string target;                 ///< Empty for a command, whose text is in the input.
    Decision decision = Decision::Deny; ///< The policy's first word.

    bool asked = false;                   ///< A person was asked at some point.
    bool waiting = false;                 ///< A request is still unanswered.
    std::optional<Decision> answer;       ///< The latest one, except a no that a command goes on without.
    std::optional<AnsweredBy> answeredBy; ///< Set with `answer`.
    std::int64_t blocked = 0;             ///< Accesses and system calls refused along the way.

    /// A command asks for hosts, ports and secrets while it runs, and several at a time.
    std::vector<Access> awaited;
    std::string unreached; ///< The first host that it was refused.

    std::optional<Outcome> outcome; ///< Nothing while it runs or waits.
    std::optional<std::int64_t> exitCode;
    std::optional<Duration> duration;

    static CallSummary from(Event started);

    bool isUnsandboxed() const { return started.isUnsandboxed(); }

    /// Whether its output is a server's own answer.
    bool goesToServer() const;

    /// Takes in the call's next event.
    void advance(const Event& event);
};

/// All that the log knows of one call.
struct CallStory {
    CallSummary summary;
    std::vector<Event> events; ///< Oldest first.
    Seq last = 0;              ///< Its latest event, which `events` may leave out.
    std::int64_t relayed = 0;  ///< How many `call.relayed` it has, in `events` or not.
    Content input;             ///< The tool's arguments, as JSON.
    Content output;            ///< The reply's facts as JSON, without the streams. Empty until it finishes.
    Content standardInput;
    Content standardOutput;
    Content standardError;
};

} // namespace gatehouse::audit
