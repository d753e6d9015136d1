#include "tests/e2e/remote/remote_bed.h"

#include <unistd.h>

#include <stdexcept>

namespace gatehouse::test {

bool RemoteServer::isInstalled() {
    return ::access(SDK_FOLDER "/node_modules", F_OK) == 0;
}

RemoteServer::RemoteServer() : LoopbackServer({"remote.test", "other.test"}) {
    issueCertificate();
    start("remote.js");
}

void RemoteServer::clear() const {
    write("seen.jsonl", "");
    offer("");
}

void RemoteServer::offer(std::string_view tools) const {
    write("tools.json", fmt::format("[{}]", tools));
}

std::string RemoteServer::https(std::string_view route, std::string_view name) const {
    return fmt::format("https://{}:{}{}", name, portOf("https"), route);
}

std::string RemoteServer::http(std::string_view route, std::string_view name) const {
    return fmt::format("http://{}:{}{}", name, portOf("http"), route);
}

std::string RemoteServer::networkTable() const {
    return fmt::format("[network]\n{}ca_files = ['{}']\n", hostsSetting(), path("ca.pem"));
}

std::vector<json::object> RemoteServer::headersOf(std::string_view verbOrMethod) const {
    std::vector<json::object> found;
    for (const json::object& request : seen("request"))
        if (textAt(request, "verb") == verbOrMethod || textAt(request, "method") == verbOrMethod)
            found.push_back(objectAt(request, "headers"));
    return found;
}

RemoteBed::RemoteBed(const RemoteServer& server, std::string_view url, std::string_view more) {
    writePolicy(
        fmt::format("version = 1\n{}[servers.far]\nurl = '{}'\n{}", server.networkTable(), url, more));
}

void RemoteBed::setSecret(std::string name, std::string value, std::vector<std::string> options) const {
    options.insert(options.begin(), {"secret", "set", std::move(name)});
    if (const CommandResult set = gatehouse(options, {.input = std::move(value)}); set.status != 0)
        throw std::runtime_error(set.err);
}

std::string allowFarTools() {
    return rule("tool.call", "far__*", "allow");
}

} // namespace gatehouse::test
