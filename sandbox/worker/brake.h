#pragma once

#include "sandbox/os/fd.h"

#include <chrono>
#include <optional>
#include <vector>

namespace gatehouse::sandbox {

/// The supervisor's end of restraint.h. It stops parents before their children and continues them after,
/// so that no shell sees a job stop. What was stopped already stays so.
class Brake {
public:
    enum class Load {
        Command,
        Engine ///< gVisor runs its programs in threads that it traces. Those are halted too.
    };

    static Result<Brake> create(Load load = Load::Command);

    int fd() const { return m_orders.get(); }

    /// Call when fd() is readable.
    void takeOrders(pid_t command);

    /// How long a wait may last: `longest`, or until the pause is over.
    std::chrono::milliseconds patience(std::chrono::milliseconds longest) const;

    void releaseIfDue();
    void release();
    bool holds(pid_t process) const;

private:
    /// Whether it found any that still ran.
    bool stopRunning();

    Load m_load = Load::Command;
    Fd m_orders;
    std::vector<pid_t> m_held; ///< Parents first.
    std::optional<std::chrono::steady_clock::time_point> m_until;
};

} // namespace gatehouse::sandbox
