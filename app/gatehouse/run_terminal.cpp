#include "app/gatehouse/run_terminal.h"

#include "broker/protocol/outbox.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/process.h"

#include <poll.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <ranges>

namespace gatehouse::app {
namespace {

using namespace std::chrono_literals;

/// How long a terminal may take to answer a question, and to finish all its answers.
constexpr auto kAnswerTime = 100ms;
constexpr auto kLongestAnswering = 1s;
constexpr int kStalledTerminalMs = 500;
constexpr std::size_t kKeysAtOnce = 4096; // all that a terminal keeps

/// Unlike st_rdev, this sees through /dev/tty.
std::optional<unsigned> deviceOf(int stream) {
    unsigned device = 0;
    return ::isatty(stream) && ::ioctl(stream, TIOCGDEV, &device) == 0 ? std::optional(device) : std::nullopt;
}

/// A descriptor of our own need not wait, and works both ways. After su only /dev/tty gives one.
Fd reopen(int stream) {
    for (const std::string& path : {fmt::format("/proc/self/fd/{}", stream), std::string("/dev/tty")})
        if (auto opened = openFile(path, O_RDWR | O_NOCTTY | O_NONBLOCK);
            opened && deviceOf(opened->get()) == deviceOf(stream))
            return std::move(*opened);
    return Fd(::fcntl(stream, F_DUPFD_CLOEXEC, 0));
}

bool leadsToAProgram(int stream) {
    struct stat status{};
    return ::fstat(stream, &status) == 0 && (S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode));
}

} // namespace

bool isInBackground(int terminal) {
    const pid_t foreground = ::tcgetpgrp(terminal);
    return foreground > 0 && foreground != ::getpgrp();
}

std::unique_ptr<PersonsTerminal> PersonsTerminal::find() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
        if (deviceOf(stream)) return std::make_unique<PersonsTerminal>(stream);
    return nullptr;
}

PersonsTerminal::PersonsTerminal(int stream) : m_fd(reopen(stream)), m_spec{.size = sizeOf(stream)} {
    for (const int each : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        m_spec.streams.at(each) = deviceOf(each) == deviceOf(stream);
    m_spec.isShared = stream != STDIN_FILENO || leadsToAProgram(STDOUT_FILENO);
    // Otherwise the modes may be those of the shell's line editor, or of a pager.
    if (!isInBackground(fd()) && (!m_spec.isShared || isPlain())) m_spec.modes = modesOf(fd());
}

PersonsTerminal::~PersonsTerminal() {
    if (!isInBackground(fd())) write(m_screen.undoing());
    release();
}

std::string PersonsTerminal::hold() {
    Hold held;
    ::tcgetattr(fd(), &held.original);
    std::string typed = readLinesTypedAhead(held.original);
    termios raw = held.original;
    ::cfmakeraw(&raw);
    raw.c_cflag = held.original.c_cflag;
    // The rest of a pipeline still writes its lines here.
    if (!m_spec.streams[STDOUT_FILENO]) raw.c_oflag = held.original.c_oflag;
    ::tcsetattr(fd(), TCSANOW, &raw);
    held.rawModes = modesOf(fd());
    m_held = std::move(held);
    return typed;
}

/// The change to raw mode would turn an end of file among them into a NUL.
std::string PersonsTerminal::readLinesTypedAhead(const termios& modes) const {
    std::string typed;
    while ((modes.c_lflag & ICANON) && typed.size() < kKeysAtOnce && waitReadable(fd(), {})) {
        char line[kKeysAtOnce];
        const ssize_t count = ::read(fd(), line, sizeof line);
        if (count < 0) break;
        typed.append(line, static_cast<std::size_t>(count));
        if (count == 0 || !typed.ends_with('\n')) typed += static_cast<char>(modes.c_cc[VEOF]);
    }
    return typed;
}

void PersonsTerminal::checkHold() {
    if (m_held && (isInBackground(fd()) || modesOf(fd()) != m_held->rawModes)) m_held.reset();
}

void PersonsTerminal::release() {
    giveBackTitle();
    if (!isInBackground(fd()) && (m_held || m_screen.wasAsked())) dropAnswers();
    checkHold();
    if (const auto held = std::exchange(m_held, std::nullopt)) ::tcsetattr(fd(), TCSANOW, &held->original);
}

/// A program can choose some of an answer's text. Left unread, that would be typed into the person's shell.
void PersonsTerminal::dropAnswers() const {
    const auto deadline = std::chrono::steady_clock::now() + kLongestAnswering;
    do {
        if (::tcflush(fd(), TCIFLUSH) != 0) return;
    } while (m_screen.wasAsked() && std::chrono::steady_clock::now() < deadline &&
             waitReadable(fd(), kAnswerTime));
    ::tcflush(fd(), TCIFLUSH);
}

bool PersonsTerminal::isPlain() const {
    termios modes{};
    return ::tcgetattr(fd(), &modes) == 0 && (modes.c_lflag & ICANON) && (modes.c_lflag & ECHO);
}

std::optional<std::string> PersonsTerminal::readKeys() {
    char buffer[kKeysAtOnce];
    const ssize_t count = ::read(fd(), buffer, sizeof buffer);
    if (count < 0 && (errno == EINTR || errno == EAGAIN || isInBackground(fd()))) return std::nullopt;
    std::string keys(buffer, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    m_lastKeyWasInterrupt = m_held && keys.ends_with(static_cast<char>(m_held->original.c_cc[VINTR]));
    if (keys.contains('\r') && canShowNotice()) giveBackTitle();
    return keys;
}

std::string PersonsTerminal::render(std::string_view notice) {
    std::string text = "gatehouse: " + protocol::printable(notice, protocol::Layout::Paragraph);
    if (m_screen.isDrawnOn()) {
        std::ranges::replace(text, '\n', ' ');
        const std::string_view saveTitle = std::exchange(m_hasTitle, true) ? "" : "\x1b[22;2t";
        return fmt::format("{}\x1b]2;{}\x1b\\\a", saveTitle, text);
    }
    std::string lines = m_screen.isAtLineStart() ? "" : "\r\n";
    for (const auto line : std::views::split(text, '\n'))
        lines.append(line.begin(), line.end()).append("\r\n");
    m_screen.follow(lines);
    return lines;
}

void PersonsTerminal::giveBackTitle() {
    if (std::exchange(m_hasTitle, false)) write("\x1b[23;2t");
}

void PersonsTerminal::write(std::string_view bytes) const {
    protocol::Outbox rest(fd());
    rest.add(std::string(bytes));
    pollfd room{fd(), POLLOUT, 0};
    while (rest.flush() && !rest.empty() && ::poll(&room, 1, kStalledTerminalMs) > 0) {
    }
}

} // namespace gatehouse::app
