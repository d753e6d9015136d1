#include "app/gatehouse/run_screen.h"

#include "sandbox/os/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::app {
namespace {

constexpr char kEnquiry = 0x05;
constexpr char kCancel = 0x18;
constexpr char kSubstitute = 0x1a;
constexpr char kEscape = 0x1b;
constexpr std::size_t kLongestParameters = 128;

// xterm's private modes.
constexpr int kCursorShown = 25; // the only one here that is usually on
constexpr int kFocusReports = 1004;
constexpr int kBracketedPaste = 2004;
constexpr int kAlternateScreens[] = {47, 1047, 1049};
constexpr int kKeyAndMouseModes[] = {1,    9,    1000, 1002,           1003, kFocusReports,
                                     1005, 1006, 1015, kBracketedPaste};

/// Moving the cursor, erasing, scrolling and colours.
bool onlyDraws(std::string_view parameters, char command) {
    return std::string_view("@ABCDEFGHJKLMPSTXdfmr").contains(command) &&
           parameters.find_first_not_of("0123456789;:") == std::string_view::npos;
}

} // namespace

void Screen::follow(std::string_view output) {
    for (const char byte : output) {
        if (byte == kEscape) {
            m_state = State::Escape;
        } else if (byte == kEnquiry) {
            m_wasAsked = true;
        } else if (byte == kCancel || byte == kSubstitute || (m_state == State::String && byte == '\a')) {
            m_state = State::Text;
        } else if (m_state == State::Text) {
            takeText(static_cast<unsigned char>(byte));
        } else if (m_state == State::Escape) {
            takeEscape(byte);
        } else if (m_state == State::Control) {
            if (byte >= '@' && byte <= '~')
                finishControl(byte);
            else if (m_parameters.size() < kLongestParameters)
                m_parameters += byte;
        }
    }
}

void Screen::takeText(unsigned char byte) {
    // U+0080 to U+009F: to some terminals, each starts a sequence.
    if (m_previous == 0xc2 && byte >= 0x80 && byte <= 0x9f) m_wasAsked = true;
    if (byte == '\n' || byte >= ' ') m_isAtLineStart = byte == '\n';
    m_previous = byte;
}

void Screen::takeEscape(char byte) {
    if (byte >= 0 && byte < '0') return; // more is to come
    m_parameters.clear();
    m_state = byte == '['                                ? State::Control
              : std::string_view("]PX^_").contains(byte) ? State::String
                                                         : State::Text;
    if (m_state == State::String || byte == 'Z') m_wasAsked = true;
}

void Screen::finishControl(char command) {
    m_state = State::Text;
    if (m_parameters.starts_with('?') && (command == 'h' || command == 'l'))
        return switchModes(std::string_view(m_parameters).substr(1), command == 'h');
    if (command == 'u' && (m_parameters.starts_with('>') || m_parameters.starts_with('<')))
        m_hasKeyProtocol = m_parameters.starts_with('>');
    if (!onlyDraws(m_parameters, command)) m_wasAsked = true;
}

void Screen::switchModes(std::string_view numbers, bool on) {
    for (const auto number : std::views::split(numbers, ';')) {
        const int mode = parseNumber<int>({number.begin(), number.end()}).value_or(0);
        if (on && mode != kCursorShown && mode != kBracketedPaste) m_wasAsked = true; // some report at once
        if (on == (mode == kCursorShown))
            m_modes.erase(mode);
        else if (mode == kCursorShown || std::ranges::count(kAlternateScreens, mode) > 0 ||
                 std::ranges::count(kKeyAndMouseModes, mode) > 0)
            m_modes.insert(mode);
    }
}

bool Screen::isDrawnOn() const {
    const auto has = [this](int mode) { return m_modes.contains(mode); };
    // Agents draw below the prompt. A shell's line editor, or a progress bar, has only one of these signs.
    return std::ranges::any_of(kAlternateScreens, has) ||
           (has(kBracketedPaste) && (has(kCursorShown) || has(kFocusReports)));
}

std::string Screen::undoing() const {
    std::string sequences = isBetweenSequences() ? "" : std::string(1, kCancel);
    if (m_hasKeyProtocol) sequences += "\x1b[<u";
    for (const int mode : m_modes)
        sequences += fmt::format("\x1b[?{}{}", mode, mode == kCursorShown ? 'h' : 'l');
    return sequences;
}

} // namespace gatehouse::app
