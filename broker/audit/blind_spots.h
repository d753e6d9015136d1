#pragma once

#include "broker/audit/reader.h"

namespace gatehouse::audit {

/// What may have touched a path in some span of time without the log saying so.
struct BlindSpots {
    std::int64_t hookedSessions = 0;    ///< Their commands ran unsandboxed.
    std::int64_t outsideCommands = 0;   ///< `run_outside` calls that were allowed.
    std::int64_t unwatchedCommands = 0; ///< Sandboxed commands that ran while no `[audit] watch` covered it.
    std::int64_t callsInGuests = 0; ///< Commands and searches under a watch, which cannot see into a guest.
    std::vector<std::string> directWriters; ///< Agents that ran commands under `writes = "direct"`.

    bool operator==(const BlindSpots&) const = default;
};

/// For the filter's path, within its agent, session and times. It goes by the policies that the log holds,
/// and takes one that cannot be read to have watched nothing.
Result<BlindSpots> findBlindSpots(Reader& reader, const CallFilter& filter);

} // namespace gatehouse::audit
