#include "sandbox/os/terminal.h"

#include "sandbox/os/numbers.h"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <algorithm>
#include <ranges>

namespace gatehouse {
namespace {

constexpr const char* kStreamNames[] = {"stdin", "stdout", "stderr"};

std::uint16_t extentAt(const json::object& object, std::string_view key) {
    return static_cast<std::uint16_t>(
        std::clamp<std::int64_t>(integerAt(object, key).value_or(0), 0, UINT16_MAX));
}

} // namespace

json::object toJson(WindowSize size) {
    return {{"rows", size.rows}, {"columns", size.columns}};
}

json::object toJson(const TerminalSpec& spec) {
    json::object object = toJson(spec.size);
    for (std::size_t stream = 0; stream < spec.streams.size(); ++stream)
        object[kStreamNames[stream]] = spec.streams[stream];
    object["modes"] = spec.modes;
    object["shared"] = spec.isShared;
    return object;
}

WindowSize readWindowSize(const json::object& object) {
    return {extentAt(object, "rows"), extentAt(object, "columns")};
}

std::optional<TerminalSpec> terminalIn(const json::object& object) {
    const json::object& given = objectAt(object, "terminal");
    if (given.empty()) return std::nullopt;
    TerminalSpec spec{
        .size = readWindowSize(given), .modes = textAt(given, "modes"), .isShared = flagAt(given, "shared")};
    for (std::size_t stream = 0; stream < spec.streams.size(); ++stream)
        spec.streams[stream] = flagAt(given, kStreamNames[stream]);
    return spec;
}

WindowSize sizeOf(int terminal) {
    winsize size{};
    ::ioctl(terminal, TIOCGWINSZ, &size);
    return {size.ws_row, size.ws_col};
}

void resize(int terminal, WindowSize size) {
    const winsize wanted{.ws_row = size.rows, .ws_col = size.columns};
    ::ioctl(terminal, TIOCSWINSZ, &wanted);
}

std::string modesOf(int terminal) {
    termios modes{};
    if (::tcgetattr(terminal, &modes) != 0) return {};
    return fmt::format("{:x}:{:x}:{:x}:{:x}:{:x}", modes.c_iflag, modes.c_oflag, modes.c_cflag, modes.c_lflag,
                       fmt::join(modes.c_cc, ":"));
}

Result<> setModes(int terminal, std::string_view modes) {
    constexpr std::size_t kFlagWords = 4;
    std::vector<tcflag_t> numbers;
    for (const auto field : std::views::split(modes, ':'))
        if (const auto number = parseNumber<tcflag_t>({field.begin(), field.end()}, 16))
            numbers.push_back(*number);
    if (numbers.size() != kFlagWords + NCCS) return badInput("the terminal's modes cannot be read");

    // The control flags describe a serial line, which this is not.
    termios wanted{};
    TRY(check(::tcgetattr(terminal, &wanted), "read the terminal's modes"));
    wanted.c_iflag = numbers[0];
    wanted.c_oflag = numbers[1];
    wanted.c_lflag = numbers[3];
    std::ranges::copy(numbers | std::views::drop(kFlagWords), wanted.c_cc);
    return check(::tcsetattr(terminal, TCSANOW, &wanted), "set the terminal's modes");
}

bool hidesTyping(int terminal) {
    termios modes{};
    return ::tcgetattr(terminal, &modes) != 0 || (modes.c_lflag & (ICANON | ECHO)) == ICANON;
}

} // namespace gatehouse
