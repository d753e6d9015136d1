#pragma once

#include "broker/audit/record.h"
#include "broker/protocol/home.h"

#include <functional>
#include <stop_token>

namespace gatehouse::audit {

struct VerifyOptions {
    std::optional<std::string> key;                    ///< A verifier key that was kept elsewhere.
    std::vector<std::string> checkpoints;              ///< Signed checkpoints that were kept elsewhere.
    std::function<void(Seq done, Seq total)> progress; ///< Called on the verifying thread.
    std::stop_token stop;                              ///< Ends it with an error whose code is ECANCELED.
};

struct Verification {
    bool ok = true;
    Seq events = 0;
    std::optional<Seq> firstBad;      ///< Empty if all is well, or if no one event is to blame.
    Seq anchored = 0;                 ///< How many events the outside checkpoints cover.
    bool keyTrusted = false;          ///< The given key signed the log.
    bool payloadsChecked = true;      ///< False if the payload key is not at hand.
    std::string reason;               ///< Why it is not ok, as a sentence.
    Seq erased = 0;                   ///< How many events lack their payloads because those were erased.
    std::optional<Event> lastErasure; ///< The newest `payload.erased` that accounts for any of them.
};

/// Checks the whole log as it stood at the start, or after an erasure that came meanwhile, on a connection of
/// its own. Only erasures add to its memory. A damaged log is an answer, not an error.
Result<Verification> verify(const protocol::Home& home, const VerifyOptions& options = {});

} // namespace gatehouse::audit
