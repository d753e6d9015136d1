#pragma once

#include "broker/mediation/call.h"

// The isolation level that really holds. A saved policy names that of the next sandbox, and no earlier one's.
namespace gatehouse::mediation {

Isolation levelOf(const View& view);

/// For a wrapped agent or a server, that of its program while it runs. Otherwise that of its next call.
std::optional<Isolation> levelOf(const Session& session);

/// That of the sandbox which does a call's work, or would: for a server's tool, the server's. None for
/// work outside any, and for a remote server's.
std::optional<Isolation> levelOf(const Call& call);

} // namespace gatehouse::mediation
