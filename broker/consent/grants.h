#pragma once

#include "broker/protocol/consent.h"

#include <memory>

// Remembered answers: whom each covers, and the file that keeps them.
namespace gatehouse::consent {

using protocol::Grant;

/// In the state folder.
constexpr std::string_view kGrantsFile = "grants.json";

/// Whose request it is.
struct Asker {
    std::string agent;
    std::string workspace;
    std::string session;
    std::string server;
    std::shared_ptr<const Asker> giver; ///< Its parent, if it was spawned.
};

bool hasExpired(const Grant& grant, Time now);

/// Whether a grant still lasts, and was given to this asker or to one above it. Of its own name's, a spawned
/// agent holds a yes only if that was for its session.
bool isHeldBy(const Grant& grant, const Asker& asker, Time now);

/// The grant that settles an ask, if any. A remembered no beats a remembered yes.
const Grant* findGrant(const std::vector<Grant>& grants, const Asker& asker, Capability capability,
                       std::string_view target, const json::object& arguments, Time now);

/// A missing file holds none.
Result<std::vector<Grant>> loadGrants(const std::string& path);

/// Durably replaces the file with those grants that outlast their session.
Result<> saveGrants(const std::string& path, const std::vector<Grant>& grants);

} // namespace gatehouse::consent
