#include "tests/support/terminal.h"

#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <sys/ioctl.h>

#include <cstdlib>

namespace gatehouse::test {

Terminal::Terminal(Launch launch)
    : m_keyboardAndScreen(must(openFile("/dev/ptmx", O_RDWR | O_NOCTTY | O_NONBLOCK))) {
    must(check(::unlockpt(m_keyboardAndScreen.get()), "unlock a terminal"));
    m_firstModes = modes();
    // A session's leader gains control of the first terminal that it opens.
    launch.newSession = true;
    launch.arguments.insert(launch.arguments.begin(), {"/bin/sh", "-c", R"(exec "$@" <>"$0" >&0 2>&0)",
                                                       ::ptsname(m_keyboardAndScreen.get())});
    m_program = must(Process::start(launch));
}

void Terminal::type(std::string_view keys) const {
    must(writeAll(m_keyboardAndScreen.get(), keys));
}

int Terminal::unread() const {
    const Fd device = must(openFile(::ptsname(m_keyboardAndScreen.get()), O_RDONLY | O_NOCTTY));
    waitReadable(device.get(), {}); // keys are on their way until someone looks
    int count = 0;
    must(check(::ioctl(device.get(), FIONREAD, &count), "count unread keys"));
    return count;
}

bool Terminal::shows(std::string_view text) {
    return eventually([&] { return screen().contains(text) || m_program.wait(Duration::zero()); }) &&
           screen().contains(text);
}

const std::string& Terminal::screen() {
    char buffer[4096];
    for (ssize_t count = 0; (count = ::read(m_keyboardAndScreen.get(), buffer, sizeof buffer)) > 0;) {
        m_bytes.append(buffer, buffer + count);
        std::remove_copy(buffer, buffer + count, std::back_inserter(m_screen), '\r');
    }
    return m_screen;
}

int Terminal::finish() {
    std::optional<int> status;
    const auto hasEnded = [&] {
        status = m_program.wait(Duration::zero());
        screen(); // a full screen would hold the program up
        return status.has_value();
    };
    if (!eventually(hasEnded)) must<void>(fail("a program did not end; it printed: {}", m_screen));
    return *status;
}

} // namespace gatehouse::test
