#pragma once

#include "broker/policy/warrant.h"

// What a subject's warrant takes away from the policy. Without a warrant, nothing.
namespace gatehouse::policy {

/// Who handed the subject its warrant, or null. For a server, it is that agent's server of the same name.
std::shared_ptr<const Subject> giverOf(const Subject& subject);

/// The denial of what lies outside the bounds of any link in the subject's chain.
std::optional<Verdict> beyondBounds(const Contents& contents, const Subject& subject, Capability capability,
                                    std::string_view target);
std::optional<Verdict> beyondTools(const Subject& subject, std::string_view tool);

/// Whether the chain's `tools` could name any tool of this server.
bool mayReachServer(const Subject& subject, std::string_view server);

/// The outermost paths that lie within the `paths` of every link. Empty too if none has that list.
std::vector<std::string> handedPaths(const Subject& subject);

/// Whether its `paths` leave it only parts of the workspace, or none.
bool hasPartOfWorkspace(const Subject& subject);

/// The workspace or git folder that holds a path, or nothing.
std::string_view projectFolderOf(const Subject& subject, std::string_view path);

Verdict stricterOf(Verdict own, Verdict givers);

/// `givers` is null where the warrant is a token's.
AgentSettings narrowed(AgentSettings own, const Subject& subject, const AgentSettings* givers);

} // namespace gatehouse::policy
