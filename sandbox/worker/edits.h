#pragma once

#include "sandbox/overlay.h"

// The keeper's own writes to its overlay. A running agent may change any name meanwhile, so each step goes by
// descriptor and follows no link. The keeper's capabilities take it past every mode.
namespace gatehouse::sandbox {

Result<> makeEdit(const Fd& top, const Edit& edit);

/// Makes an empty file with kPlaceholderMark, and its missing parents. It replaces nothing.
Result<> makePlaceholder(const Fd& top, const std::string& path);

} // namespace gatehouse::sandbox
