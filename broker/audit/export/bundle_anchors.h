#pragma once

#include "broker/audit/anchors.h"
#include "broker/audit/export/bundle.h"

namespace gatehouse::audit {

struct AnchoredBundleVerification {
    BundleVerification bundle;
    AnchorReport anchors;
};

/// verifyAgainst() for a bundle. A log goes on after an export, so checkpoints past the bundle's end are left
/// out, with a remark, if the files show that the log once stood where the bundle ends.
Result<AnchoredBundleVerification> verifyBundleAgainst(const std::string& path,
                                                       const std::vector<std::string>& files,
                                                       VerifyOptions options = {});

} // namespace gatehouse::audit
