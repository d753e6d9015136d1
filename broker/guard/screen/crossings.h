#pragma once

#include "broker/guard/context.h"

// Which calls the screen looks at, and what it calls their other end.
namespace gatehouse::guard {

/// Whether the agent's own words go to a server, a host or another agent.
bool carriesRequest(const Call& call, const Need& need);

/// That, or a command or a client's file tool that acts outside the sandbox and the workspace.
bool crossesBoundary(const Call& call, const Need& need);

/// Whether it could change real files with no review after it.
bool writesUnreviewed(const Call& call, const Need& need);

/// What the model will read of a reply. Null if it gets none of it, or only Gatehouse's words and its own.
const json::object* readablePartOf(const Call& call, const mediation::Reply& reply);

/// Whether a result is from the web or a server.
bool comesFromOutside(const Call& call);

/// A path, a "host:port", a tool or an agent. Never free text, so an event may hold it.
std::string sourceOfResult(const Call& call, const mediation::Reply& reply);

} // namespace gatehouse::guard
