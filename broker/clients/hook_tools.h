#pragma once

#include "broker/clients/hook_events.h"

// What a call of one of a client's own tools would do.
namespace gatehouse::clients {

enum class Deed {
    Bookkeeping, ///< It touches only the conversation, or starts a helper whose tools are hooked too.
    Shell,
    Read,   ///< A file, or the names in a folder.
    Search, ///< The contents of everything below a path.
    Write,
    Fetch,
    Other
};

struct Action {
    Deed deed = Deed::Other;
    std::vector<std::string> targets; ///< Commands, paths or URLs as written, or for Other the tool's name.
    bool guessesPath = false;         ///< If a relative path names nothing, the client looks for a like one.
};

constexpr std::size_t kMaxTargets = 1000;

/// An unknown tool is Other, and so is a known one whose input does not tell what it would touch.
Result<Action> actionOf(const HookEvent& event);

} // namespace gatehouse::clients
