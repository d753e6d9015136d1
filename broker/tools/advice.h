#pragma once

#include "broker/protocol/vocabulary.h"

#include <functional>
#include <string>
#include <vector>

namespace gatehouse::tools {

struct Advice {
    std::string text;
    std::string path; ///< If it is about one.
    Capability capability = Capability::FsRead;
};

/// Whether the sandbox keeps a path from being read, or written.
using Withholds = std::function<bool(const std::string& path, bool forWriting)>;

/// Guesses from a failed command's complaints which wall it met, and says how to ask for a way through.
/// It only explains: nothing is decided by it.
std::vector<Advice> adviceOn(std::string_view complaints, const Withholds& withholds,
                             const std::string& workspace);

} // namespace gatehouse::tools
