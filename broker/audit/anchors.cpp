#include "broker/audit/anchors.h"

#include "broker/audit/anchor_sieve.h"
#include "broker/audit/schema.h"

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// Read under one lock. Holding it longer would make a live log's journal grow.
constexpr Seq kEventsPerLock = 2000;

Result<> walkLog(Database& database, const std::stop_token& stop,
                 const std::function<bool(std::string_view)>& take) {
    for (Seq last = -1, taken = kEventsPerLock; taken == kEventsPerLock;) {
        if (stop.stop_requested())
            return Failure(Error{"verification was cancelled", Fault::Refused, ECANCELED});
        Rows rows = TRY(database.query("SELECT seq, body FROM events WHERE seq > ?1 ORDER BY seq LIMIT ?2",
                                       {last, kEventsPerLock}));
        for (taken = 0; TRY(rows.next()); ++taken) {
            if (!take(rows.bytes(1))) return {};
            last = rows.integer(0);
        }
    }
    return {};
}

/// A log that is missing or damaged is for verify() to report.
Result<AnchorSieve::Catch> siftForLog(const protocol::Home& home, const std::vector<std::string>& files,
                                      const VerifyOptions& options) {
    auto opened = openLog(home, Database::Access::Read);
    if (!opened && opened.error().code != kDamaged) return Failure(opened.error());
    Database* database = opened && *opened ? &**opened : nullptr;

    std::optional<std::string> keyText = options.key;
    if (!keyText && database) keyText = database->text("SELECT key FROM head").value_or(std::nullopt);
    AnchorSieve::Subject subject{.isKeyTrusted = options.key.has_value()};
    if (const auto key = VerifierKey::parse(keyText.value_or(""))) subject.key = *key;
    subject.walk = [&](const auto& take) {
        const Result<> walked = database ? walkLog(*database, options.stop, take) : Result<>();
        return walked || walked.error().code == kDamaged ? Result<>() : walked;
    };
    return AnchorSieve(std::move(subject)).sift(files, {.stop = options.stop});
}

} // namespace

Result<AnchoredVerification> verifyAgainst(const protocol::Home& home, const std::vector<std::string>& files,
                                           VerifyOptions options) {
    AnchorSieve::Catch caught;
    if (!files.empty()) caught = TRY(siftForLog(home, files, options));
    std::ranges::move(caught.notes(), std::back_inserter(options.checkpoints));
    Verification verdict = TRY(verify(home, options));
    return AnchoredVerification{std::move(verdict), std::move(caught.report)};
}

} // namespace gatehouse::audit
