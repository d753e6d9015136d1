#pragma once

#include "broker/mediation/session.h"

// A stage outlasts its sessions, so a project remembers which of them were exposed. Otherwise the next
// session would apply their changes unasked, or submit them without a warning. All of this blocks.
namespace gatehouse::mediation {

/// "SOURCE, call ID".
std::string placeOf(const Exposure& exposure);

Result<> rememberExposure(stage::Project& project, const std::string& session, const Exposure& exposure);

/// That of a session which had a hand in a change that still waits, if any.
Result<std::optional<Exposure>> exposureBehindChanges(stage::Project& project);

/// The same as a sentence for a person, which is empty only if no such change can be waiting.
std::string warningAboutChanges(stage::Project& project);

} // namespace gatehouse::mediation
