#pragma once

#include "broker/guard/context.h"
#include "broker/guard/flow/memory.h"

// What a call's result brings into its session.
namespace gatehouse::guard::flow {

/// One part of a result, from one source.
struct Reading {
    Source source;
    std::string text;
    std::string labelled; ///< Of JSON: each value after its key, as in an assignment.

    /// Safe on any thread.
    Fingerprints fingerprints() const;
};

/// `linkTarget` is where a file tool's path led, if that needed a ruling of its own.
std::vector<Reading> readingsOf(const Call& call, const mediation::Output& output,
                                const std::string& linkTarget);

/// The files and folders outside the workspace that a command can read. A server's own code is not among
/// them.
std::vector<std::string> grantedPathsOf(const Call& call);

/// Where `[audit] watch` points into the system folders and toolchains that a command has. Requires its view.
std::vector<std::string> watchedSystemPathsOf(const Call& call);

/// The strings and numbers in it, a line each.
std::string valuesIn(const json::object& object);

/// The server that a tool belongs to, or the host that a connection goes to.
std::string partyTo(const Need& need);

} // namespace gatehouse::guard::flow
