#include "broker/tools/history.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

std::size_t keptBytes(const Command& command) {
    return command.output.end() - command.output.start();
}

} // namespace

std::shared_ptr<Command> History::begin(std::string call) {
    return m_running.emplace_back(std::make_shared<Command>(Command{std::move(call)}));
}

std::shared_ptr<const Command> History::find(std::string_view call) const {
    for (const auto* commands : {&m_running, &m_ended})
        if (const auto found = std::ranges::find(*commands, call, &Command::call); found != commands->end())
            return *found;
    return nullptr;
}

void History::end(const std::shared_ptr<Command>& command) {
    command->running = false;
    m_running.erase(std::ranges::find(m_running, command));
    m_ended.push_back(command);
    m_endedBytes += keptBytes(*command);
    while (m_ended.size() > kMaxEnded || m_endedBytes > kMaxEndedBytes) {
        m_endedBytes -= keptBytes(*m_ended.front());
        m_ended.pop_front();
    }
}

} // namespace gatehouse::tools
