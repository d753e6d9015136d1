#include "app/admin/log/progress_line.h"

#include "app/shared/output.h"

#include <unistd.h>

namespace gatehouse::app {

// Where stdout is a pipe, a pager may have the terminal.
ProgressLine::ProgressLine() : m_hasTerminal(::isatty(STDOUT_FILENO) != 0 && ::isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(std::string_view doing, std::int64_t eventsLeft) {
    constexpr Duration kInterval{500};
    if (!m_hasTerminal || currentTime() - m_updated < kInterval) return;
    clear();
    fmt::print(stderr, "{}: {} to go. Ctrl+C stops it", doing, counted(eventsLeft, "event"));
    m_updated = currentTime();
    m_isShown = true;
}

void ProgressLine::clear() {
    if (std::exchange(m_isShown, false)) fmt::print(stderr, "\r\x1b[K");
}

} // namespace gatehouse::app
