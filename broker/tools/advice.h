#pragma once

#include "broker/policy/file_view.h"

namespace gatehouse::tools {

struct Advice {
    std::string text;
    std::string path; ///< If it is about one.
    Capability capability = Capability::FsRead;
};

/// Guesses from a failed command's complaints which wall it met, and says how to ask for a way through.
/// It only explains: nothing is decided by it.
std::vector<Advice> adviceOn(std::string_view complaints, const policy::FileView& files,
                             const std::string& workspace);

} // namespace gatehouse::tools
