#pragma once

#include "sandbox/os/json.h"

#include <array>

namespace gatehouse {

struct WindowSize {
    std::uint16_t rows = 0;
    std::uint16_t columns = 0;
};

/// The terminal that a command is to have, as a likeness of the person's.
struct TerminalSpec {
    std::array<bool, 3> streams{}; ///< By descriptor: whether it is the terminal. The others are pipes.
    WindowSize size;
    std::string modes; ///< From modesOf(). If empty, the kernel's defaults.

    /// Other programs may be using the person's keyboard. The command starts in the background of its
    /// terminal, so that it stops, and is heard of, when it wants the keyboard too.
    bool isShared = false;
};

json::object toJson(WindowSize size);
json::object toJson(const TerminalSpec& spec);
WindowSize readWindowSize(const json::object& object);

/// The one under the key "terminal", if there is one.
std::optional<TerminalSpec> terminalIn(const json::object& object);

WindowSize sizeOf(int terminal);
void resize(int terminal, WindowSize size);

/// A terminal's settings, as `stty -g` prints them.
std::string modesOf(int terminal);
Result<> setModes(int terminal, std::string_view modes);

/// Whether it reads lines and does not echo them, as at a prompt for a password.
bool hidesTyping(int terminal);

} // namespace gatehouse
