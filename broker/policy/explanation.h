#pragma once

#include "broker/policy/remedy.h"

// "What would happen if…", for `gatehouse policy explain` and the console.
namespace gatehouse::policy {

/// An action, as a person describes it.
struct Inquiry {
    std::string agent;
    std::string folder;                ///< Where the agent is started: absolute, or from the home folder.
    std::optional<std::string> server; ///< Set when it is one of the agent's MCP servers that acts.
    Capability capability = Capability::Exec;
    std::string target;      ///< A relative path starts at `folder`.
    json::object arguments;  ///< With a tool: the call's.
    bool isReadOnly = false; ///< With a tool: its server marks it so.
};

struct Explanation {
    Subject subject;
    std::string target; ///< As it was decided.
    Verdict verdict;
    std::optional<Remedy> remedy; ///< Unless it is allowed.
};

/// By the policy alone, without remembered answers. Reads the disk.
Result<Explanation> explain(const Policy& rules, const Inquiry& inquiry);

/// As remedyFor(), and it reads the disk: a rule for a link would open the place where that leads.
Remedy remedyOnDisk(const Policy& rules, const Subject& subject, const Obstacle& obstacle);

} // namespace gatehouse::policy
