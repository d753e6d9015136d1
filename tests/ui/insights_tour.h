#pragma once

#include "broker/protocol/home.h"

namespace gatehouse::bench {

/// A person's way through Sandbox Insights on a generated history. It is all that its process does, so that
/// its memory is the console's and no answer is left over from an earlier run.
struct Tour {
    protocol::Home home;
    std::string call; ///< An old one, to jump to.
    std::string session;

    /// Prints a line of tab-separated name, figure, longest stall and rows for each step. `launched` is when
    /// the process was started, in milliseconds of the steady clock.
    void measure(std::int64_t launched) const;

    /// Prints a line once the page is open, and then takes two steps a second until it is killed.
    [[noreturn]] void browse() const;
};

std::int64_t steadyMilliseconds();

} // namespace gatehouse::bench
