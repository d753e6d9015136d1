#pragma once

#include "broker/audit/note.h"
#include "broker/audit/record.h"

// A bundle's lines, and the inclusion proofs that come with them.
namespace gatehouse::audit {

/// With the `seq` that it claims, or -1.
Event eventInLine(std::string_view line);

/// Whether a line of proofs.jsonl or edges.jsonl puts that event in the tree, at the place that it names.
bool provesEvent(const json::object& entry, const Event& event, const Checkpoint& tree);

/// The event in a line of edges.jsonl or erasures.jsonl, if its proof holds.
Result<std::optional<Event>> provedEventIn(std::string_view line, const Checkpoint& tree);

} // namespace gatehouse::audit
