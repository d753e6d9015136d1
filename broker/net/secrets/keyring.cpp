#include "broker/net/secrets/keyring.h"

#include "sandbox/os/channel.h"

#include <sys/stat.h>

namespace gatehouse::net {
namespace {

constexpr Duration kKeyringPatience = std::chrono::seconds(10);
constexpr Duration kUnlockPatience = std::chrono::minutes(2);

/// Empty unless the folder holds a bus of this user's.
std::string busInRuntimeFolder(const std::string& folder) {
    const std::string path = folder + "/bus";
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0 || !S_ISSOCK(status.st_mode) || status.st_uid != ::geteuid())
        return {};
    std::string address = "unix:path=";
    for (const unsigned char byte : path)
        address += fmt::format("%{:02x}", byte);
    return address;
}

/// MCP clients start their servers, and so the broker, with a handful of variables.
std::string findSessionBus(const Environment& client) {
    const Environment broker = currentEnvironment();
    for (const Environment* variables : {&client, &broker}) {
        // Other kinds of address start a program, or lead to another machine.
        if (const auto named = variables->find("DBUS_SESSION_BUS_ADDRESS");
            named != variables->end() && named->second.starts_with("unix:"))
            return named->second.substr(0, named->second.find(';'));
        if (const auto folder = variables->find("XDG_RUNTIME_DIR"); folder != variables->end())
            if (std::string bus = busInRuntimeFolder(folder->second); !bus.empty()) return bus;
    }
    // A broker that was given other folders is somebody's experiment, and takes no bus that it was not given.
    if (broker.contains("XDG_RUNTIME_DIR") || protocol::userHome() != protocol::accountHome()) return {};
    return busInRuntimeFolder(fmt::format("/run/user/{}", ::geteuid()));
}

Task<Result<json::object>> hearFromKeyring(const Channel& line, Errand& errand, Duration patience) {
    Watch watch(errand.loop, line.fd(), errand.changed);
    Timer limit(errand.loop);
    limit.start(patience, [&errand] { errand.changed.notify(); });
    while (!watch.takeReadable()) {
        if (errand.isCalledOff)
            co_return Failure(Error{"the wait for the keyring was called off", Fault::Failed, ECANCELED});
        if (!limit.isRunning())
            co_return fail("the desktop's keyring {} within {}; unlock or restart it, and try again",
                           patience == kUnlockPatience ? "was not unlocked" : "did not answer",
                           formatDuration(patience));
        co_await errand.changed.wait();
    }
    auto reply = line.receive();
    if (!reply && reply.error().code == EPIPE) co_return fail("gatehouse-keyring ended without an answer");
    CO_CHECK(reply);
    co_return std::move(reply->body);
}

} // namespace

Keyring::Keyring(const protocol::Home& home, const Environment& client)
    : m_home(home.state), m_bus(home.chosen ? std::string() : findSessionBus(client)) {}

Task<Result<std::string>> Keyring::ask(KeyringVerb verb, ValueId id, Errand& errand,
                                       std::string value) const {
    if (m_bus.empty())
        co_return Failure(Error{"the desktop's keyring is out of reach: there is no session bus, or the home "
                                "was chosen with --home or GATEHOUSE_HOME",
                                Fault::Failed, ENODEV});
    auto ends = Channel::makePair();
    CO_CHECK(ends);
    auto& [line, theirs] = *ends;
    const auto sent = line.send({{"verb", nameOf(verb)},
                                 {"home", m_home},
                                 {"name", id.name},
                                 {"edition", id.edition},
                                 {"value", value}});
    CO_CHECK(sent);
    const auto program = Process::start({.arguments = {protocol::programPath(protocol::Program::Keyring)},
                                         .environment = {{"DBUS_SESSION_BUS_ADDRESS", m_bus}},
                                         .descriptors = {theirs.fd()}});
    CO_CHECK(program);
    theirs.close();

    auto reply = co_await hearFromKeyring(line, errand, kKeyringPatience);
    while (reply && flagAt(*reply, "unlocking"))
        reply = co_await hearFromKeyring(line, errand, kUnlockPatience);
    CO_CHECK(reply);
    co_return textAt(*reply, "value");
}

} // namespace gatehouse::net
