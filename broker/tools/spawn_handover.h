#pragma once

#include "broker/mediation/surroundings.h"
#include "broker/tools/built_in.h"

namespace gatehouse::tools {

/// They would act in the person's real files, or for the whole stage, so they stay with the hub.
constexpr auto kHubsOwnTools = names("submit_changes", "run_outside");

/// All that a spawn_agent call gives its spoke.
struct Handover {
    std::vector<std::string> command;
    std::string task;
    mediation::Surroundings around;

    /// As a person is shown it.
    std::string describe() const;
};

/// Reads a call's arguments, and refuses it if they hand on what its session is denied.
Task<Result<Handover>> planHandover(Call& call, std::vector<std::string> command);

} // namespace gatehouse::tools
