#pragma once

#include "broker/guard/quota/account.h"
#include "sandbox/cgroup.h"

namespace gatehouse::guard::quota {

/// Has the kernel hold commands to their quotas, where the broker has a delegated cgroup. An agent has one
/// cgroup while it runs commands, with a leaf for each. Whatever cannot be set there is left to the Warden.
class Enclosures {
public:
    /// Make it before the broker has a child.
    explicit Enclosures(const protocol::Home& home);
    Enclosures(const Enclosures&) = delete;
    ~Enclosures();

    /// Before the command starts. Its supervisor stays outside, and so lives to report.
    void enclose(RunningCommand& command);

    /// Reports the limits that it met.
    void release(RunningCommand& command);

private:
    /// How often the kernel has stepped in for an agent.
    struct Counts {
        std::int64_t outOfMemory = 0;
        std::int64_t throttled = 0;
        std::int64_t refusedForks = 0;
    };
    struct Leaf {
        sandbox::Cgroup agent;
        sandbox::Cgroup own;
        Counts before;
    };

    static Counts countsOf(const sandbox::Cgroup& agent);
    std::set<Limit> setLimits(const sandbox::Cgroup& agent, const Account& account) const;
    void discard(const sandbox::Cgroup& group);

    const std::optional<sandbox::Cgroup> m_root = sandbox::Cgroup::takeOver();
    std::optional<std::string> m_disk;
    std::map<std::string, Leaf> m_leaves;     ///< By call.
    std::vector<sandbox::Cgroup> m_discarded; ///< Their processes had not quite gone.
};

} // namespace gatehouse::guard::quota
