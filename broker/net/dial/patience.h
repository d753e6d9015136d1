#pragma once

#include "broker/net/errand.h"

namespace gatehouse::net {

/// An error as a program would have met it by itself: with an errno.
template <typename... Args>
Failure failWith(int code, fmt::format_string<Args...> format, Args&&... args) {
    return Failure(Error{fmt::format(format, std::forward<Args>(args)...), Fault::Failed, code});
}

/// Bounds the waits of one step of an errand.
class Patience {
public:
    Patience(Errand& owner, Duration limit) : errand(owner), m_timer(owner.loop) {
        m_timer.start(limit, [&owner] { owner.changed.notify(); });
    }

    bool isOver() const { return errand.isCalledOff || !m_timer.isRunning(); }

    /// Why it is over. `who` is the one that was waited for.
    Failure failure(std::string_view who) const {
        if (errand.isCalledOff) return failWith(ECONNABORTED, "the connection was called off");
        return failWith(ETIMEDOUT, "{} did not answer in time", who);
    }

    Errand& errand;

private:
    Timer m_timer;
};

} // namespace gatehouse::net
