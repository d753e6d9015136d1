#pragma once

#include "broker/audit/event.h"
#include "broker/loop/waiting.h"
#include "broker/mediation/tool.h"
#include "broker/mediation/view.h"
#include "sandbox/os/terminal.h"

#include <any>
#include <set>

namespace gatehouse::mediation {

class Audience;
class Session;

/// Refuses a call that was allowed, but for which no sandbox can be built.
constexpr const char* kNoSandboxRule = "sandbox.unavailable";

enum class Stream { Stdin, Stdout, Stderr, Terminal };
constexpr auto namesOf(Stream) {
    return names("stdin", "stdout", "stderr", "terminal");
}

/// How a call ended, or how far it has come.
struct Reply {
    Outcome outcome = Outcome::Ok;
    Output output; ///< Its facts have `call` and `notes`.
    bool toolIsUnknown = false;
    bool toolHasOutputSchema = false;
};

/// The front door that a call came through.
class Caller {
public:
    virtual ~Caller() = default;

    /// Exactly once for each call.
    virtual void reply(Reply reply) = 0;
    virtual void showWaiting(const protocol::ConsentRequest& request) = 0;

    /// {progress, total?, message?}, from a server.
    virtual void showProgress(const json::object&) {}

    /// The MCP client that made the call, while it is there.
    virtual Audience* audience() const { return nullptr; }

    // For a call that passes its streams through. The Call is woken when there is room or input.
    virtual void write(Stream, std::string_view) {}
    virtual bool hasRoom() const { return true; }
    virtual void askForInput(Stream) {}
    virtual void showSuspended(int /*signal*/) {}
};

/// Why a call is being ended from outside.
struct Stop {
    Outcome outcome = Outcome::Cancelled;
    std::string reason;
    Duration grace{}; ///< Between SIGTERM and SIGKILL.
};

/// What can be said about a need. Once a person has been asked, its decision is Allow or Deny.
struct Ruling {
    policy::Verdict verdict;
    std::optional<audit::Seq> authorizedBy;
    bool byAnswer = false;            ///< A person's, now or earlier, rather than the policy's.
    bool isOnce = false;              ///< That answer is not remembered.
    std::vector<std::string> secrets; ///< Those that the same yes allowed.
    std::string personsMessage;

    bool allows() const { return verdict.decision == Decision::Allow; }

    /// Adds `decision`, `rule`, `reason` and `authorized_by` to an event.
    void describeIn(json::object& fields) const;
};

/// What call.finished says beyond the outcome.
struct Measures {
    std::optional<sandbox::Report> report;
    json::object fields;      ///< More of its own: how its opens were traced, or whom it spawned.
    bool wasCutShort = false; ///< By a Stop.
    json::object limits;      ///< Those that its command reached, by policy::Limit.
    json::object facts;       ///< On its changes, for the reply.
    std::string text;         ///< Likewise.
    std::vector<audit::Draft>
        events; ///< Recorded just before it, or with a call.started that is still to come.
    std::vector<audit::Payload> payloads; ///< The streams' last bytes.
};

/// One tool call, from its arrival until call.finished is durable.
class Call {
public:
    struct Request {
        Entrance entrance = Entrance::Tools;
        std::string tool;
        json::value arguments;
        std::string malformed; ///< Why the front door could not read it, if so.
        std::size_t size = 0;
        std::string only;              ///< The one server that its client has, if so.
        json::object meta;             ///< MCP's `_meta`, for a server.
        std::shared_ptr<Tool> handler; ///< Set by an entrance that brings its own tool.
    };

    Call(Session& owner, Request asked, std::unique_ptr<Caller> from);

    /// Empty unless they are an object.
    const json::object& arguments() const;

    /// An event with this call's ids.
    audit::Draft event(audit::EventType type) const;

    /// Makes the error that refuses this call, and remembers by which rule.
    Failure refuse(std::string rule, std::string reason);

    /// The first reason counts.
    void stop(Stop why);

    /// Adds to `notes`, unless it is there or they are many.
    void note(std::string text);

    /// Records an alert in the background, but never ahead of call.started, which opens a call in the log.
    void raise(audit::Draft alert);

    /// Adds `call` and the notes so far, and replies. Later replies are dropped, so a call can go on
    /// after it has answered.
    void reply(Reply reply);
    bool hasReplied() const { return m_replied; }

    Session& session;
    const std::string id;
    const Request request;
    const std::unique_ptr<Caller> caller;
    const std::chrono::steady_clock::time_point arrived = std::chrono::steady_clock::now();

    /// All that a call waits for tells this, so that it also hears when it is stopped.
    Condition changed;
    bool isInLog = false; ///< Its call.started is on its way.
    std::optional<Stop> stopped;
    bool isWindingUp = false;         ///< Its command has ended, and its connections are closing.
    std::optional<std::string> input; ///< The next from the caller. An empty one ends it.
    std::optional<std::string> keys;  ///< Likewise, for its terminal.
    std::optional<WindowSize> newSize;
    std::set<int> signals;

    std::optional<Need> need;              ///< From Tool::plan().
    Ruling ruling;                         ///< The one that met that need.
    std::vector<policy::Opening> openings; ///< The paths that it alone was allowed.
    std::optional<audit::Seq> authorizedBy;
    std::string personsMessage;
    std::any toolState; ///< From Tool::plan() to the tool's other steps.
    bool mayWrite = true;
    std::string refusedBy; ///< The rule, once it is refused.

    int supervisor = -1;              ///< While its command runs: a borrowed pidfd of its processes' root.
    std::shared_ptr<const View> view; ///< While its sandbox runs.
    std::optional<Terms>
        checkedTerms; ///< The last under which that view was found to show no more than it may.

    std::vector<std::string> notes; ///< For the agent: what was blocked, and how to ask for it.
    Measures measures;

private:
    bool m_replied = false;
};

} // namespace gatehouse::mediation
