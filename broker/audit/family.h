#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::audit {

/// One session in a tree of agents that spawned one another.
struct Relative {
    Event started; ///< Its `session.started`.
    int depth = 0;

    std::string session() const { return textAt(started.fields, "session"); }
};

/// The tree of a call that spawned an agent, or that a spawned agent made: the top first, and each followed
/// by those that it spawned. Empty for any other call. Servers are left out.
Result<std::vector<Relative>> readFamily(Reader& reader, const CallSummary& call);

} // namespace gatehouse::audit
