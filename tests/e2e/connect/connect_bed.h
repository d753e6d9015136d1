#pragma once

#include "broker/clients/setup/layout.h"
#include "sandbox/os/files.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class ConnectBed : public Testbed {
public:
    /// The scripted server, in a project of its own in the home folder.
    std::string installServer() const {
        write("home/tools/notes/pyproject.toml", "");
        return write("home/tools/notes/src/server.py", must(readFile(SCRIPTED_SERVER, std::string::npos)));
    }

    /// What `gatehouse WORDS… --json` prints. It must exit with 0.
    json::object report(std::vector<std::string> words) const {
        words.emplace_back("--json");
        const CommandResult result = gatehouse(std::move(words));
        if (result.status != 0) throw std::runtime_error(result.err);
        return must(parseObject(result.out));
    }

    json::object settings(const std::string& name) const {
        return must(setup::Document::parse(read(name), setup::syntaxOf(name))).top();
    }

    /// One value of a settings file, as compact JSON.
    std::string setting(const std::string& name, const setup::Keys& keys) const {
        const json::object top = settings(name);
        const json::value* value = setup::valueAt(top, keys);
        return value ? json::serialize(*value) : "none";
    }

    std::string picture() const { return pictureOf(userHome()) + (has(kPolicy) ? read(kPolicy) : ""); }

    static constexpr const char* kPolicy = "gatehouse/policy.toml";
};

/// A line for each server: "NAME: moved", or "NAME: " and the reason.
inline std::string fatesIn(const json::object& report) {
    std::string lines;
    for (const json::value& each : arrayAt(report, "servers")) {
        const json::object& server = each.as_object();
        lines += fmt::format("{}: {}\n", textAt(server, "name"),
                             flagAt(server, "moved") ? "moved" : textAt(server, "reason"));
    }
    return lines;
}

} // namespace gatehouse::test
