#include "broker/server/desktop.h"

#include "sandbox/os/files.h"

namespace gatehouse::server {
namespace {

constexpr const char* kDisplayVariables[] = {
    "DISPLAY",          "WAYLAND_DISPLAY",         "XAUTHORITY", "XDG_RUNTIME_DIR", "XDG_CURRENT_DESKTOP",
    "XDG_SESSION_TYPE", "DBUS_SESSION_BUS_ADDRESS"};

bool namesDisplay(const Environment& variables) {
    const auto isSet = [&](const char* name) {
        return variables.contains(name) && !variables.at(name).empty();
    };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
}

bool isOwnSocket(const std::string& path) {
    struct stat status{};
    return ::lstat(path.c_str(), &status) == 0 && S_ISSOCK(status.st_mode) && status.st_uid == ::geteuid();
}

/// MCP clients start their servers with a handful of variables, and no display among them.
Environment guessDisplay() {
    const std::string runtime = fmt::format("/run/user/{}", ::geteuid());
    Environment found{{"XDG_RUNTIME_DIR", runtime}};
    for (const int number : {1, 0}) {
        if (isOwnSocket(fmt::format("{}/wayland-{}", runtime, number)))
            found["WAYLAND_DISPLAY"] = fmt::format("wayland-{}", number);
        if (isOwnSocket(fmt::format("/tmp/.X11-unix/X{}", number)))
            found["DISPLAY"] = fmt::format(":{}", number);
    }
    if (const std::string cookie = runtime + "/gdm/Xauthority"; ::access(cookie.c_str(), R_OK) == 0)
        found["XAUTHORITY"] = cookie;
    // An X server that runs as root still leaves its cookie in the home folder.
    if (!namesDisplay(found) && ::access((protocol::userHome() + "/.Xauthority").c_str(), R_OK) == 0 &&
        ::access("/tmp/.X11-unix/X0", W_OK) == 0)
        found["DISPLAY"] = ":0";
    return found;
}

} // namespace

Desktop::Desktop(Loop& loop, protocol::Home home) : m_loop(loop), m_home(std::move(home)), m_changed(loop) {
    learnFrom(currentEnvironment());
}

void Desktop::learnFrom(const Environment& client) {
    if (!namesDisplay(client)) return;
    m_display.clear();
    for (const char* name : kDisplayVariables)
        if (client.contains(name)) m_display[name] = client.at(name);
}

/// A broker in a home of its own is somebody's experiment, and takes no display that it was not given.
Environment Desktop::display() const {
    return namesDisplay(m_display) || m_home.chosen ? m_display : guessDisplay();
}

void Desktop::openConsole() {
    m_wanted = m_console.has_value();
    if (m_console || m_closed) return;
    Launch launch{.arguments = m_home.arguments(), .environment = display(), .newSession = true};
    if (!namesDisplay(launch.environment)) return;
    launch.arguments.insert(launch.arguments.begin(),
                            {protocol::programPath(protocol::Program::Console), "--requests"});
    Environment inherited = currentEnvironment();
    for (const char* name : kDisplayVariables)
        inherited.erase(name);
    launch.environment.merge(inherited);
    // Without a console the request still waits, for `gatehouse consent`.
    auto started = Process::start(launch);
    if (!started) return;
    m_console = std::move(*started);
    m_loop.spawn(reapConsole());
}

void Desktop::close() {
    m_closed = true;
    m_changed.notify();
}

Task<> Desktop::reapConsole() {
    {
        Watch ended(m_loop, m_console->handle().get(), m_changed);
        while (!m_closed && !ended.takeReadable())
            co_await m_changed.wait();
    }
    if (m_closed) m_console->detach();
    m_console.reset();
    // It may have been on its way out when the request came. A needless one exits at once.
    if (m_wanted) openConsole();
}

} // namespace gatehouse::server
