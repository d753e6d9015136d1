#pragma once

#include "tests/support/scenes.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace gatehouse::test {

/// A test bed whose agent may send the secret TOKEN to a web server.
struct SecretBed : Testbed {
    static constexpr const char* kValue = "s3cr3t-0f-the-test";

    explicit SecretBed(const WebServer& server) : web(server) {
        writePolicy("version = 1\n[defaults]\nsecrets = ['TOKEN']\n" + web.networkTable() +
                    rule("net.connect", "*.test:*", "allow") + rule("secret.use", "TOKEN", "allow"));
    }

    CommandResult setToken(const std::string& input, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"secret", "set", "TOKEN", "--host", web.http("")});
        return gatehouse(std::move(more), {.input = input});
    }

    json::array secrets() const { return gatehouseJson({"secret", "list"}).as_array(); }

    std::string sending() const { return "curl -sS -H \"Authorization: $TOKEN\" " + web.http(); }

    /// What the server gets when a new session sends the placeholder; failing that, what the agent is told.
    std::string delivered(const Environment& variables = {}) const {
        const std::size_t before = web.requests().size();
        const ToolResult result = McpClient(*this, {.variables = variables}).run(sending());
        const auto requests = web.requests();
        return requests.size() > before ? textAt(objectAt(requests.back(), "headers"), "authorization")
                                        : "nothing: " + result.text;
    }

    /// The files below `top` whose names start with `start`.
    std::vector<std::string> filesIn(std::string_view top, std::string_view start = {}) const {
        std::vector<std::string> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 path(top), std::filesystem::directory_options::skip_permission_denied))
            if (entry.is_regular_file() && entry.path().filename().string().starts_with(start))
                files.push_back(entry.path().lexically_relative(path()));
        return files;
    }

    const WebServer& web;
};

} // namespace gatehouse::test
