#pragma once

#include "broker/audit/export/bundle.h"
#include "broker/audit/export/passing_home.h"
#include "broker/audit/query.h"

namespace gatehouse::audit {

/// A bundle's events as a log that a Reader can browse. It has no signing key, so no broker can add to it.
struct UnpackedBundle {
    std::unique_ptr<PassingHome> folder;
    Hash eventsRoot{}; ///< As in BundleVerification.

    /// False if that verification passed other events than these, as when the file changed in between.
    bool fits(const BundleVerification& bundle) const {
        return !bundle.verdict.ok || bundle.eventsRoot == eventsRoot;
    }
};

/// `bundle` is what verifyBundle() said of that file. For one that it refused, nothing is written. One that
/// was tampered with is unpacked as it is, but for lines that repeat a `seq`. Progress is in bytes.
Result<UnpackedBundle> unpackBundle(const std::string& path, const BundleVerification& bundle,
                                    const Watch& watch = {});

} // namespace gatehouse::audit
