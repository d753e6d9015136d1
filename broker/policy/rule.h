#pragma once

#include "broker/policy/arguments.h"
#include "broker/policy/glob.h"
#include "broker/policy/hours.h"
#include "broker/policy/policy.h"

namespace gatehouse::policy {

enum class Author { User, Admin };

struct PathMatch {
    PathPattern pattern;
    std::string spelledOut; ///< The absolute path as its author wrote it, if it has no wildcard.
};

/// One of [[rules]], for one of its capabilities.
struct Rule {
    std::string id;
    Author author = Author::User;
    Capability capability = Capability::Exec;
    Decision decision = Decision::Deny;
    std::string reason;
    bool inspects = false;

    // It has paths or texts, as suits its capability.
    std::vector<PathMatch> paths;
    std::vector<Glob> texts;

    // Each condition holds when it is empty.
    std::vector<Glob> agents;
    std::vector<PathMatch> workspaces;
    std::optional<Hours> hours;
    std::optional<Time> expires;
    std::vector<ArgumentMatch> arguments;

    /// With any, it is for those servers and not for their agent.
    std::vector<Glob> servers;

    /// Whether it has a say about `wanted`. Allowing to write allows to read.
    bool governs(Capability wanted) const;
    bool isFor(const Subject& subject) const;
    bool isInForce(Time now) const;
    bool matches(std::string_view target, std::string_view workspace) const;
    bool fits(const json::object& given) const;

    /// Whether it matches by a pattern that spells out how the address starts, as "10.*" does and "*" does
    /// not.
    bool namesAddress(std::string_view target) const;
};

/// Whether a subject's agent and workspace are among these. An empty list has all.
bool isAmong(const Subject& subject, const std::vector<Glob>& agents,
             const std::vector<PathMatch>& workspaces);

/// "host:port" or a pattern for it, in the one spelling that protocol::Endpoint gives.
std::string canonicalHost(std::string_view target);

} // namespace gatehouse::policy
