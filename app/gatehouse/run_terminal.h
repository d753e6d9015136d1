#pragma once

#include "app/gatehouse/run_screen.h"
#include "sandbox/os/fd.h"
#include "sandbox/os/terminal.h"

#include <termios.h>

#include <memory>

namespace gatehouse::app {

/// Whether another job has this terminal, so that reading it or changing it is not ours to do.
bool isInBackground(int terminal);

/// The terminal that `gatehouse run` was started in. The command never gets it, only a likeness of it.
/// While it is held it is raw, so that every key reaches that likeness. SIGTTOU must be ignored.
class PersonsTerminal {
public:
    /// Null unless stdin or stdout is a terminal.
    static std::unique_ptr<PersonsTerminal> find();

    explicit PersonsTerminal(int stream);
    PersonsTerminal(const PersonsTerminal&) = delete;
    ~PersonsTerminal();

    int fd() const { return m_fd.get(); }
    const TerminalSpec& spec() const { return m_spec; }

    /// Gives the lines that were typed ahead. Requires the foreground.
    std::string hold();
    bool isHeld() const { return m_held.has_value(); }

    /// Puts it back as it was, and drops what was on its way to the command.
    void release();

    /// After a stop that we could not see coming, the shell has put in its own modes.
    void checkHold();

    /// Whether it takes visible lines, so that neither a pager nor a prompt for a password is using it.
    bool isPlain() const;

    /// Nothing if no key has come. Empty once it has hung up.
    std::optional<std::string> readKeys();
    bool lastKeyWasInterrupt() const { return m_lastKeyWasInterrupt; }

    /// Call with all of the command's output.
    void follow(std::string_view output) { m_screen.follow(output); }
    bool canShowNotice() const { return m_screen.isBetweenSequences(); }

    /// What to write for a notice of ours: lines, or the bell and the title if a program draws the screen.
    std::string render(std::string_view notice);

private:
    struct Hold {
        termios original{};
        std::string rawModes;
    };

    std::string readLinesTypedAhead(const termios& modes) const;
    void dropAnswers() const;
    void write(std::string_view bytes) const;
    void giveBackTitle();

    Fd m_fd;
    TerminalSpec m_spec;
    Screen m_screen;
    std::optional<Hold> m_held;
    bool m_hasTitle = false;
    bool m_lastKeyWasInterrupt = false;
};

} // namespace gatehouse::app
