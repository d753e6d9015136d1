#pragma once

#include "broker/protocol/consent.h"
#include "broker/protocol/home.h"
#include "sandbox/os/process.h"
#include "tests/support/scratch.h"

#include <functional>

// Whatever a test cannot go on without, such as an answer in time, throws when it is missing.
namespace gatehouse::test {

/// How long any wait lasts. Only a failing test uses it up.
constexpr std::chrono::seconds kPatience{60};

/// Repeats `condition` until it holds; false if it never does.
bool eventually(const std::function<bool()>& condition);

struct CommandOptions {
    std::string input;     ///< Its whole stdin.
    Environment variables; ///< Added to the test bed's.
    std::string folder;    ///< The workspace, if empty.
};

struct CommandResult {
    int status = 0; ///< As a shell gives it.
    std::string out;
    std::string err;
};

/// A program that is running. Its output collects in memory, so it never waits for the test.
class RunningCommand {
public:
    /// Standard streams that `launch` leaves out, or gives as -1, are supplied here.
    explicit RunningCommand(Launch launch, std::string_view input = {});

    const Process& process() const { return m_process; }
    std::string out() const; ///< So far.
    std::string err() const;

    CommandResult finish();

private:
    Fd m_out;
    Fd m_err;
    Process m_process;
};

/// A person's machine in a scratch folder, with the real programs and no desktop:
///
///     home/           the user's home folder
///     home/project/   the workspace
///     gatehouse/      GATEHOUSE_HOME
///
/// Its broker starts on demand, as anywhere, and is stopped at the end.
class Testbed : public Scratch {
public:
    Testbed();
    ~Testbed();

    std::string userHome() const { return path("home"); }
    std::string workspace() const { return path("home/project"); }
    protocol::Home home() const;

    /// What every program that is started from now on gets.
    Environment environment;

    /// Replaces the user's policy in one step. `toml` is the whole file, with its `version`.
    void writePolicy(std::string_view toml) const;

    /// How to start `gatehouse ARGUMENTS…`.
    Launch launch(std::vector<std::string> arguments, const CommandOptions& options = {}) const;
    RunningCommand start(std::vector<std::string> arguments, const CommandOptions& options = {}) const;
    CommandResult gatehouse(std::vector<std::string> arguments, const CommandOptions& options = {}) const;

    /// What `gatehouse ARGUMENTS… --json` prints. It must exit with 0 or 1.
    json::value gatehouseJson(std::vector<std::string> arguments) const;

    /// The requests that wait for an answer, oldest first.
    std::vector<protocol::ConsentRequest> pendingRequests() const;

    /// The oldest of them, once there is one.
    protocol::ConsentRequest awaitRequest() const;

    /// What `gatehouse log --json FILTERS…` prints.
    std::vector<json::object> events(std::vector<std::string> filters = {}) const;
    std::vector<json::object> eventsOfType(const std::string& type) const { return events({"--type", type}); }

    /// The running broker's process id.
    std::optional<pid_t> brokerId() const;

    /// Sends the broker a signal, if one runs, and waits until it has ended.
    void endBroker(int signal) const;
};

} // namespace gatehouse::test
