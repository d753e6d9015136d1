#include "app/admin/log/blind_spots.h"

#include "app/shared/output.h"
#include "broker/audit/blind_spots.h"

#include <fmt/format.h>

namespace gatehouse::app {

Result<std::vector<std::string>> describeBlindSpots(audit::Reader& reader, const audit::Filter& filter) {
    const audit::BlindSpots spots = TRY(audit::findBlindSpots(reader, {.agent = filter.agent,
                                                                       .session = filter.session,
                                                                       .since = filter.since,
                                                                       .until = filter.until,
                                                                       .path = filter.path}));
    std::vector<std::string> sentences;
    if (spots.hookedSessions > 0)
        sentences.push_back(
            fmt::format("{} ran unsandboxed: what commands read or changed there is not recorded.",
                        counted(spots.hookedSessions, "hooked session")));
    if (spots.unwatchedCommands > 0)
        sentences.push_back(fmt::format("{} ran while this path was unwatched, and may have read it. "
                                        "`[audit] watch` records such reads.",
                                        counted(spots.unwatchedCommands, "command")));
    if (spots.callsInGuests > 0)
        sentences.push_back(fmt::format(
            "{} ran in gVisor or a microVM, where `[audit] watch` sees nothing, and may have read it.",
            counted(spots.callsInGuests, "call")));
    if (spots.outsideCommands > 0)
        sentences.push_back(fmt::format("{} ran outside the sandbox, and may have read or changed it.",
                                        counted(spots.outsideCommands, "command")));
    if (!spots.directWriters.empty())
        sentences.push_back(
            fmt::format(R"(Commands of {} had `writes = "direct"`, so their changes are not listed.)",
                        fmt::join(spots.directWriters, ", ")));
    if (sentences.empty()) sentences.emplace_back("None that the log knows of.");
    return sentences;
}

} // namespace gatehouse::app
