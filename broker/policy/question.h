#pragma once

#include "broker/policy/contents.h"

// What the policy says for one subject by itself, before its warrant and those above it have their say.
namespace gatehouse::policy {

constexpr auto kKernelFolders = names("/proc", "/sys", "/dev", "/run", "/var/run");

Verdict aboutTool(const Contents& contents, const Subject& subject, std::string_view tool);

Verdict aboutTarget(const Contents& contents, const Subject& subject, Capability capability,
                    std::string_view target, Time now);

Verdict aboutCall(const Contents& contents, const Subject& subject, std::string_view tool, const ToolUse& use,
                  Time now);

/// `address` is in its canonical spelling.
Verdict aboutAddress(const Contents& contents, const Subject& subject, std::string_view address, Reach reach,
                     Time now);

} // namespace gatehouse::policy
