#pragma once

#include "broker/policy/file_view.h"

namespace gatehouse::tools {

/// Guesses from a failed command's complaints which wall it met, and says how to ask for a way through.
/// It only explains: nothing is decided by it.
std::vector<std::string> adviceOn(std::string_view complaints, const policy::FileView& files,
                                  const std::string& workspace);

} // namespace gatehouse::tools
