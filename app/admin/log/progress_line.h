#pragma once

#include "broker/protocol/time.h"

namespace gatehouse::app {

/// Tells a person at a terminal how slow work goes, on one line of stderr that leaves no trace.
class ProgressLine {
public:
    ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    /// Call it as often as you like.
    void show(std::string_view doing, std::int64_t eventsLeft);

    /// Call it before printing anything else.
    void clear();

private:
    bool m_hasTerminal;
    bool m_isShown = false;
    Time m_updated = currentTime();
};

} // namespace gatehouse::app
