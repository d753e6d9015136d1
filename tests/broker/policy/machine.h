#pragma once

#include "broker/policy/load.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::policy {

using enum Capability;

using test::must;

/// A user's machine in a scratch folder. It becomes this process's HOME.
///
///     home/project/   the workspace
///     system/         stands for /usr
///     state/, config/, admin/   Gatehouse's own
class Machine : public test::Scratch {
public:
    Machine() {
        qputenv("HOME", folder("home").c_str());
        for (const char* moved : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "GNUPGHOME"})
            qunsetenv(moved);
        use("");
    }

    protocol::Home home{folder("state"), folder("config"), folder("admin") + "/policy.toml"};
    Subject subject{.agent = "coder", .workspace = folder("home/project"), .system = {folder("system")}};
    Time now = must(parseTime("2026-03-04T12:00:00Z"));
    std::shared_ptr<const Policy> policy;

    void use(const std::string& user, const std::string& admin = "") {
        policy = must(load({user, admin}, home));
    }

    /// The decision and its rule, as in "deny docs".
    std::string decide(Capability capability, std::string_view target) const {
        const Verdict verdict = policy->decide(subject, capability, target, now);
        return fmt::format("{} {}", nameOf(verdict.decision), verdict.rule);
    }
    std::string reading(std::string_view name) const { return decide(Capability::FsRead, path(name)); }
    std::string writing(std::string_view name) const { return decide(Capability::FsWrite, path(name)); }
};

/// The text of one rule. `more` holds its other lines.
inline std::string rule(std::string_view decision, std::string_view capability, std::string_view match,
                        std::string_view more = {}) {
    return fmt::format("[[rules]]\ndecision = '{}'\ncapability = '{}'\nmatch = '{}'\n{}\n", decision,
                       capability, match, more);
}

inline std::string namedRule(std::string_view id, std::string_view decision, std::string_view capability,
                             std::string_view match, std::string_view more = {}) {
    return rule(decision, capability, match, fmt::format("id = '{}'\n{}", id, more));
}

} // namespace gatehouse::policy
