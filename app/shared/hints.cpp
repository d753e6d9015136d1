#include "app/shared/hints.h"

#include "broker/protocol/text.h"

#include <unistd.h>

#include <climits>

namespace gatehouse::app {

std::string currentFolder() {
    char path[PATH_MAX];
    return ::getcwd(path, sizeof path) ? path : "";
}

std::string commandToType(const protocol::Home& home, const std::vector<std::string>& words) {
    std::vector<std::string> line;
    if (home.state != protocol::Home::locate().state) line = home.arguments();
    line.insert(line.begin(), "gatehouse");
    line.insert(line.end(), words.begin(), words.end());
    return protocol::shellLine(line);
}

std::string changesCommand(const protocol::Home& home, const std::string& agent, const std::string& workspace,
                           std::vector<std::string> words) {
    words.insert(words.begin(), "changes");
    if (agent != kDefaultAgent) words.insert(words.end(), {"--agent", agent});
    if (workspace != currentFolder()) words.insert(words.end(), {"--workspace", workspace});
    return commandToType(home, words);
}

} // namespace gatehouse::app
