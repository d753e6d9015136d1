#pragma once

#include <set>
#include <string>

namespace gatehouse::app {

/// What a command's output has done to the person's terminal. It follows the escape sequences as far as it
/// must to speak between them and to clear up afterwards, and changes none.
class Screen {
public:
    void follow(std::string_view output);

    bool isBetweenSequences() const { return m_state == State::Text; }
    bool isAtLineStart() const { return m_isAtLineStart; }

    /// Whether a program lays out the screen, so that a line of ours would upset it.
    bool isDrawnOn() const;

    /// Whether it may have been sent a question, which a terminal answers as if someone had typed.
    bool wasAsked() const { return m_wasAsked; }

    /// The sequences that undo what a program has left switched on.
    std::string undoing() const;

private:
    enum class State { Text, Escape, Control, String };

    void takeText(unsigned char byte);
    void takeEscape(char byte);
    void finishControl(char command);
    void switchModes(std::string_view numbers, bool on);

    State m_state = State::Text;
    std::string m_parameters;
    unsigned char m_previous = 0;
    std::set<int> m_modes; ///< The private modes that are not as a shell expects them.
    bool m_hasKeyProtocol = false;
    bool m_isAtLineStart = true;
    bool m_wasAsked = false;
};

} // namespace gatehouse::app
