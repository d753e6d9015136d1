#pragma once

#include "sandbox/os/terminal.h"
#include "tests/support/testbed.h"

namespace gatehouse::test {

/// A program in the foreground of a pseudo-terminal, with the test at the keyboard.
class Terminal {
public:
    explicit Terminal(Launch launch);

    void type(std::string_view keys) const;
    void resize(WindowSize size) const { gatehouse::resize(m_keyboardAndScreen.get(), size); }
    void hangUp() { m_keyboardAndScreen.reset(); }

    /// How much of what was typed no program has read.
    int unread() const;

    std::string modes() const { return modesOf(m_keyboardAndScreen.get()); }
    const std::string& firstModes() const { return m_firstModes; }
    const Process& program() const { return m_program; }

    /// Whether `text` is printed, now or before long.
    bool shows(std::string_view text);

    /// All that has been printed or echoed so far, without carriage returns.
    const std::string& screen();

    /// The same, with them.
    const std::string& bytes() const { return m_bytes; }

    /// Waits for the program's end, and gives its status as a shell would.
    int finish();

private:
    Fd m_keyboardAndScreen;
    Process m_program;
    std::string m_firstModes;
    std::string m_screen;
    std::string m_bytes;
};

} // namespace gatehouse::test
