#pragma once

#include "broker/policy/obstacle.h"

// Why something was blocked, and the least that would let it through. The agent's notes, `gatehouse show`,
// `gatehouse policy explain` and the console all have their words from here. Nothing here does I/O.
namespace gatehouse::policy {

enum class Cure {
    Rule,    ///< Adding one rule is enough.
    Edit,    ///< The user must change what the policy says.
    Allowed, ///< The policy no longer stands in the way.
    None     ///< Nothing in the user's policy can allow it.
};
constexpr auto namesOf(Cure) {
    return names("rule", "edit", "allowed", "none");
}

struct Remedy {
    Cure cure = Cure::None;
    std::string advice;             ///< Sentences. Empty where the obstacle's reason says it all.
    std::string table;              ///< The heading of `lines` in the policy, such as "[[rules]]".
    std::vector<std::string> lines; ///< Each "key = value", in TOML that holds nothing invisible.

    /// As it would stand in the file. Empty if there is nothing to write.
    std::string toml() const;

    /// The advice, and below it the TOML, whose lines are its own so that they can be pasted.
    std::string inFull() const;

    /// {cure, advice, toml?}
    json::object asJson() const;
};

/// Each change is tried on a copy of `policy` first. Without a policy, it goes by the obstacle's rule alone.
Remedy remedyFor(const Policy* policy, const Subject& subject, const Obstacle& obstacle, Time now);

} // namespace gatehouse::policy
