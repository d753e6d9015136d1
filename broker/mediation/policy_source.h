#pragma once

#include "broker/audit/recorder.h"
#include "broker/loop/waiting.h"
#include "broker/policy/load.h"

namespace gatehouse::mediation {

/// The policy in force. Reading two small files costs microseconds, so every call looks for itself:
/// unlike a watch, that cannot miss a change.
class PolicySource {
public:
    PolicySource(Loop& loop, audit::Recorder& log, protocol::Home home);

    /// Takes in what was saved since the last time. A change counts once the log has it.
    Task<Result<>> refresh();

    /// The last valid one, or null.
    const std::shared_ptr<const policy::Policy>& current() const { return m_current; }

    /// Counts the valid policies so far.
    int edition() const { return m_edition; }

    /// What is wrong with the files as they are now, if anything.
    const std::string& problem() const { return m_problem; }

    std::function<void()> onChange;

private:
    struct Reading {
        policy::Sources sources;
        std::string failure;
        bool operator==(const Reading&) const = default;
    };

    Reading read() const;
    Task<Reading> readSettled();

    Loop& m_loop;
    audit::Recorder& m_log;
    protocol::Home m_home;
    Turnstile m_loading;
    std::optional<Reading> m_last;
    std::shared_ptr<const policy::Policy> m_current;
    int m_edition = 0;
    std::string m_problem;
};

} // namespace gatehouse::mediation
