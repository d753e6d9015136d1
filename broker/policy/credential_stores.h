#pragma once

#include "broker/policy/policy.h"

namespace gatehouse::policy {

/// Where this user and this machine keep keys, tokens and passwords, whether or not each exists.
/// One that is reached through a link is listed at its real place too.
std::vector<std::string> credentialStores();

/// Where claude, codex and gemini keep their logins, settings and history, spelled in the same ways.
std::vector<std::string> clientFolders();

/// Both of those as `caller` has them, where its variables differ from this process's.
MovedStores storesMovedBy(const Environment& caller);

} // namespace gatehouse::policy
