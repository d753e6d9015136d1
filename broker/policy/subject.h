#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// Stands in for a folder that is too wide to be a workspace. It exists only inside sandboxes.
constexpr std::string_view kScratchWorkspace = "/gatehouse/scratch";

/// The real folder in which a caller with these variables starts, or kScratchWorkspace at the home folder or
/// above it.
std::string workspaceFor(const std::string& folder, const Environment& caller);

/// An agent that is started there. Reads the disk.
Subject subjectFor(std::string agent, const std::string& folder, const Environment& caller);

} // namespace gatehouse::policy
