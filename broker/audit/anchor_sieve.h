#pragma once

#include "broker/audit/anchors.h"
#include "broker/audit/kept_file.h"

namespace gatehouse::audit {

/// Shows a history's events to `take`, from the first, until that says false. It may be run many times.
using EventWalk = std::function<Result<>(const std::function<bool(std::string_view line)>& take)>;

/// Boils any number of kept checkpoints down to the few that settle the verdict, in bounded memory. The
/// verifier then checks those for itself.
class AnchorSieve {
public:
    struct Subject {
        std::optional<VerifierKey> key; ///< Nothing if there is no log, or its key is damaged.
        bool isKeyTrusted = false;
        EventWalk walk;                   ///< Empty for a partial bundle,
        std::optional<Checkpoint> latest; ///< whose one known root this is.
    };

    /// Each is signed by the key, but for `stranger`.
    struct Catch {
        std::optional<SignedCheckpoint> agreeing;  ///< The largest.
        std::optional<SignedCheckpoint> differing; ///< The smallest.
        std::optional<SignedCheckpoint> unreached; ///< The largest of those for whose size there is no root.
        std::optional<SignedCheckpoint> stranger;  ///< One that ought to be this log's, and is not.
        AnchorReport report;

        std::vector<std::string> notes() const;
    };

    explicit AnchorSieve(Subject subject) : m_subject(std::move(subject)) {}

    /// `reading` brings all but its `onCheckpoint`.
    Result<Catch> sift(const std::vector<std::string>& files, KeptReading reading);

private:
    enum class Fit { Agrees, Differs, Unreached };

    struct Claim {
        Seq size = 0;
        Hash root{};
        std::string note;
        KeptCheckpoint::Form form{};
        Fit fit = Fit::Unreached;
    };

    Result<> take(KeptCheckpoint kept);
    Result<> compareClaims();
    Result<> judgeClaims();
    bool isGenuine(const SignedCheckpoint& checkpoint, KeptCheckpoint::Form form);
    void remark(std::int64_t broken);

    Subject m_subject;
    std::vector<Claim> m_claims;
    std::int64_t m_own = 0;
    std::int64_t m_forged = 0;
    std::int64_t m_foreign = 0;
    std::optional<SignedCheckpoint> m_firstPassedOver;
    Catch m_catch;
};

} // namespace gatehouse::audit
