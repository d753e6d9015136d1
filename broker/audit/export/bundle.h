#pragma once

#include "broker/audit/hash.h"
#include "broker/audit/verify.h"

// A tar file of events, with what a stranger needs to verify them. docs/log-format.md defines it.
namespace gatehouse::audit {

constexpr std::int64_t kBundleFormat = 1;
constexpr std::size_t kLongestBundleLine = 64 << 20;
constexpr std::size_t kMostBundlePayloads = 16'000'000;

namespace member {
constexpr std::string_view kManifest = "manifest.json";
constexpr std::string_view kKey = "key";
constexpr std::string_view kCheckpoint = "checkpoint";
constexpr std::string_view kEvents = "events.jsonl";
constexpr std::string_view kProofs = "proofs.jsonl";
constexpr std::string_view kEdges = "edges.jsonl";
constexpr std::string_view kErasures = "erasures.jsonl";
constexpr std::string_view kPayloads = "payloads/";
} // namespace member

/// Whether a payload's role may be part of a member's name.
inline bool isPayloadRole(std::string_view role) {
    return !role.empty() && role.size() <= 32 &&
           role.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

enum class BundleScope {
    Full,    ///< Every event under the checkpoint.
    Range,   ///< A run of events without a gap, between two that lie outside a span of time.
    Filtered ///< Any events.
};
constexpr auto namesOf(BundleScope) {
    return names("full", "range", "filtered");
}

struct BundleVerification {
    Verification verdict;
    std::optional<std::string> refusal; ///< Why it is no bundle at all, rather than one that was changed.
    std::optional<BundleScope> scope;   ///< Nothing if its manifest cannot be read.
    Seq logSize = 0;                    ///< How many events its checkpoint covers.
    std::string key;                    ///< Its own, and the checkpoint that this signed.
    std::string checkpoint;
    Hash eventsRoot{};         ///< Of a tree over just its events, by which to know them again.
    std::optional<Time> since; ///< Of a range.
    std::optional<Time> until;
    bool reachesEnd =
        false; ///< A range ends where the checkpoint does, so `until` may have been yet to come.
};

/// Reads only that file, and writes nothing. A damaged bundle is an answer, not an error.
/// Progress is in bytes.
Result<BundleVerification> verifyBundle(const std::string& path, const VerifyOptions& options = {});

} // namespace gatehouse::audit
