#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// Stands in for a folder that is too wide to be a workspace. It exists only inside sandboxes.
constexpr std::string_view kScratchWorkspace = "/gatehouse/scratch";

/// An agent that a caller with these variables starts in a real folder. At the home folder or above it, the
/// workspace is kScratchWorkspace. Reads the disk.
Subject subjectFor(std::string agent, const std::string& folder, const Environment& caller);

} // namespace gatehouse::policy
