#pragma once

#include "broker/tools/capture.h"

#include <list>
#include <memory>
#include <optional>
#include <vector>

namespace gatehouse::tools {

/// What read_output and stop_process know of a run_command.
struct Command {
    std::string call;
    Window output;
    bool running = true;
    std::optional<int> exitCode;
    std::vector<std::string> notes;
};

/// One session's running commands, and its most recent others.
class History {
public:
    static constexpr std::size_t kMaxEnded = 64;
    static constexpr std::size_t kMaxEndedBytes = 4 * Window::kBytes;

    std::shared_ptr<Command> begin(std::string call);
    std::shared_ptr<const Command> find(std::string_view call) const;

    /// Notes that a command has ended, and forgets those that ended longest ago.
    void end(const std::shared_ptr<Command>& command);

private:
    std::list<std::shared_ptr<Command>> m_running;
    std::list<std::shared_ptr<Command>> m_ended;
    std::size_t m_endedBytes = 0;
};

} // namespace gatehouse::tools
