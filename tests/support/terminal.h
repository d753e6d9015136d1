#pragma once

#include "tests/support/testbed.h"

namespace gatehouse::test {

/// A program in the foreground of a pseudo-terminal, with the test at the keyboard.
class Terminal {
public:
    explicit Terminal(Launch launch);

    void type(std::string_view keys) const;

    /// Whether `text` is printed, now or before long.
    bool shows(std::string_view text);

    /// All that has been printed or echoed so far, without carriage returns.
    const std::string& screen();

    /// Waits for the program's end, and gives its status as a shell would.
    int finish();

private:
    Fd m_keyboardAndScreen;
    Process m_program;
    std::string m_screen;
};

} // namespace gatehouse::test
