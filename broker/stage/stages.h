#pragma once

#include "broker/loop/waiting.h"
#include "broker/stage/stage.h"

#include <map>

namespace gatehouse::stage {

/// Hands every session of an agent the same Stage. One stays mounted for a while after its last user
/// has gone, since `gatehouse run` comes in bursts and an unmount flushes the whole disk.
class Stages {
public:
    Stages(Loop& loop, protocol::Home home) : m_loop(loop), m_home(std::move(home)), m_sweep(loop) {}

    std::shared_ptr<Stage> open(const StageKey& key);

    /// Call when a session has let go of its stages.
    void sweepLater();

    /// Lets go of all, for good.
    void close();

private:
    void sweep();

    Loop& m_loop;
    protocol::Home m_home;
    std::map<StageKey, std::shared_ptr<Stage>> m_open;
    Timer m_sweep;
    bool m_sweepAgain = false;
    bool m_closed = false;
};

} // namespace gatehouse::stage
