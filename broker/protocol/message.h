#pragma once

#include "sandbox/os/json.h"

// A request is {"v", "id", "verb", "with": {…}}. Its reply is {"id", "result"} or {"id", "error", "fault"}.
// The broker also sends notices, {"notice", "with": {…}}. Replies may come in any order.
namespace gatehouse::protocol {

constexpr std::int64_t kWireVersion = 1;

std::string_view productVersion();

/// All that the agent socket accepts. Nothing here answers a request, changes policy or reads the log.
enum class AgentVerb {
    /// First and once: {agent, workspace (a real path), mode, client, environment} → {session, workspace,
    /// notes}. Any may add `token`, and a wrapped one `preset`. From inside a sandbox it joins that sandbox's
    /// session.
    /// An MCP client adds `capabilities`, as it declared them, and `only`, to have that one server under its
    /// own names. Its reply has `servers`, the names of those behind the gateway.
    Hello,
    /// {} → {tools}, as MCP lists them.
    Tools,
    /// {tool, arguments, meta?, malformed?} → an MCP tool result. `malformed` says why the front door could
    /// not
    /// read the call, which is then recorded and refused. An unknown tool is recorded and is a BadInput
    /// error.
    Call,
    /// {arguments (the command's words), cwd, terminal?, listen?} → {call, outcome, exit_code?, reason?,
    /// notes}.
    /// Meanwhile the command's streams use the other lanes. One run per session.
    Run,
    /// {request (the id of a Call or Run)} → {}. That request still gets its reply.
    Cancel,
    /// {signal} → {}: sends it to the running command. A run that has not started is cancelled.
    Signal,
    /// {rows, columns} → {}: the running command's terminal has a new size.
    Resize,
    /// {method, params} → the MCP result: a request for the servers behind the gateway that is no tool call.
    /// For this and for Call, a server's JSON-RPC error is the result {rpc_error: {code, message, data?}}.
    /// It takes `meta` and `malformed` as Call does. "initialize" gives Gateway::introduce(), unrecorded.
    Relay,
    /// {method, params} → {}: the client's notification for those servers.
    Tell,
    /// {question, result | error} → {}: the client's response to a Question notice.
    Respond,
    /// {client, event} → what the client's hook is to say. The only verb of a hooked session.
    Hook
};
constexpr auto namesOf(AgentVerb) {
    return names("hello", "tools", "call", "run", "cancel", "signal", "resize", "relay", "tell", "respond",
                 "hook");
}

enum class ControlVerb {
    /// {} → {running, pid, version, events, pending, policy_error?,
    ///       sessions: [{id, agent, workspace, mode, isolation, network, started}]}.
    Status,
    /// {} → {}. The connection closes when the broker has ended.
    Stop,
    /// {console: bool} → {}. The control notices follow, starting with Requested for each waiting request.
    /// While no console watches, the broker starts one for a new request.
    Watch,
    /// {} → [ConsentRequest], oldest first.
    ConsentList,
    /// ConsentAnswer → {}. A request that no longer waits is a Refused error.
    ConsentAnswer,
    /// {id, held: bool} → {}: stops or restarts a request's clock. A hold ends with its connection.
    ConsentHold,
    /// {} → [Grant].
    GrantsList,
    /// {id} → {}.
    GrantsRevoke,
    /// {id} → {}.
    SessionsStop,
    /// {id} → {}: closes the session's connections and ports, and refuses new ones.
    SessionsCut,
    /// {id} → {}.
    SessionsRestore,
    /// {format, filter, events, log_size, with_payloads, file?, sha256} → {}: records `export.created`.
    ExportRecord,
    /// {call | session | before} → what was erased, once no file holds it any more.
    Erase,
    /// {nonce, tpm_key?} → {version, statement, signature}, as docs/reference/attestation.md describes them.
    Attest,
    /// {name, value, hosts, header} → the secret, as SecretList gives it.
    SecretSet,
    /// {} → [{name, hosts, header, …}], never with a value.
    SecretList,
    /// {name} → {}.
    SecretRemove,
    /// {agent, lasts_ms, tools?, paths?, hosts?} → the token as TokenList gives it, and `token`, this once.
    TokenIssue,
    /// {} → [{id, agent, created, expires, tools?, paths?, hosts?}].
    TokenList,
    /// {id} → {}, once the sessions that showed it, and all that they spawned, have ended.
    TokenRevoke,
    /// {sizes: bool} → [StageSummary], of those with changes, commits or an apply to undo; with `sizes`, of
    /// all.
    StagesList,
    /// {} → {freed}, in bytes.
    StagesPrune,
    /// Selection → Review.
    ChangesList,
    /// Selection → {patch, skipped}: against the real files as they are now, for the changes that `paths`
    /// takes or
    /// names. `skipped` lists files too large for it. With `branches`, it is their commits instead.
    ChangesDiff,
    /// Selection → Receipt. A conflict, or a mismatch with `expect`, is a Refused error. It also answers the
    /// agent's waiting submit_changes, as does a discard.
    ChangesApply,
    /// Selection → Receipt. Without `paths` it takes all, risky and ignored changes and commits too.
    ChangesDiscard,
    /// {agent, workspace, message?} → Receipt. What is undone is staged again, unless writes are "auto".
    ChangesUndo
};
constexpr auto namesOf(ControlVerb) {
    return names("status", "stop", "watch", "consent.list", "consent.answer", "consent.hold", "grants.list",
                 "grants.revoke", "sessions.stop", "sessions.cut", "sessions.restore", "export.record",
                 "erase", "attest", "secret.set", "secret.list", "secret.remove", "token.issue", "token.list",
                 "token.revoke", "stages.list", "stages.prune", "changes.list", "changes.diff",
                 "changes.apply", "changes.discard", "changes.undo");
}

enum class Notice {
    // On the agent socket:
    ToolsChanged, ///< {}
    InputWanted,  ///< {stream}: the running command is ready for one Stdin or Terminal frame, up to 64 KiB.
    Suspended,    ///< {signal}: the running command, which has a terminal, has stopped. SIGCONT resumes it.
    Waiting,      ///< {request, consent, capability, target}: that Call or Run waits for a person.
    Progress,     ///< {request, progress, total?, message?}: a server's word on that Call or Relay.
    Relayed,      ///< {method, params}: a server's notification.
    Question,  ///< {question, request?, method, params}: a server's request, made during that Call or Relay.
    Retracted, ///< {question}: it no longer wants a response.
    // On the control socket, after Watch:
    Requested,     ///< ConsentRequest: a new one, or a new count or clock for a known one.
    Settled,       ///< {id, by, decision}
    LogGrew,       ///< {events}: at most ten a second.
    StatusChanged, ///< {}: a session began or ended, or the policy was reloaded.
    StageChanged   ///< {agent, workspace}: at most twice a second for each.
};
constexpr auto namesOf(Notice) {
    return names("tools_changed", "input_wanted", "suspended", "waiting", "progress", "relayed", "question",
                 "retracted", "requested", "settled", "log_grew", "status_changed", "stage_changed");
}

json::object makeRequest(std::int64_t id, std::string_view verb, json::object with);
json::object makeReply(std::int64_t id, Result<json::value> result);
json::object makeNotice(Notice notice, json::object with = {});

/// The result or error that a reply holds.
Result<json::value> openReply(json::object reply);

} // namespace gatehouse::protocol
