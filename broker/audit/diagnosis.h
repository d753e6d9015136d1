#pragma once

#include "broker/audit/record.h"
#include "broker/policy/remedy.h"
#include "broker/protocol/home.h"

// What a recorded call did not get, and what would allow it today.
namespace gatehouse::audit {

struct Block {
    policy::Obstacle obstacle;
    policy::Remedy remedy;
};

struct Diagnosis {
    policy::Subject subject;
    std::vector<Block> blocks; ///< In the order in which they fell, each only once.
    std::size_t leftOut = 0;
};

/// `session` holds the fields of the call's `session.started`. The remedies are for the policy in `home`,
/// which is null for another machine's log. It reads the disk only if something was blocked.
Diagnosis diagnose(const CallStory& story, const json::object& session, const protocol::Home* home,
                   std::size_t mostBlocks);

} // namespace gatehouse::audit
