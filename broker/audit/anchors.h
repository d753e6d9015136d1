#pragma once

#include "broker/audit/verify.h"

// Verifying against checkpoints that were kept elsewhere. A file may hold one checkpoint, many, or whatever a
// syslog receiver collected. It is read once, from start to end, so it may be a pipe and of any size.
namespace gatehouse::audit {

/// What the files had to say, beyond the verdict.
struct AnchorReport {
    Seq furthest = 0;                 ///< How many events this log's largest checkpoint in them covers.
    std::vector<std::string> remarks; ///< Sentences on what was passed over.
};

struct AnchoredVerification {
    Verification verdict;
    AnchorReport anchors;
};

/// verify(), with the checkpoints in `files` too, of which there may be none. It blocks, and heeds
/// `options.stop`. A file that cannot be read, or files with no checkpoint at all, are a BadInput error.
/// Checkpoints of other logs alone give a verdict that is not ok.
Result<AnchoredVerification> verifyAgainst(const protocol::Home& home, const std::vector<std::string>& files,
                                           VerifyOptions options = {});

} // namespace gatehouse::audit
