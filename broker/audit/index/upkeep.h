#pragma once

#include "broker/audit/event.h"
#include "broker/protocol/home.h"

#include <condition_variable>
#include <thread>

namespace gatehouse::audit {

/// Keeps the index up with the log, on a thread that sleeps until it is told of enough new events.
class IndexUpkeep {
public:
    IndexUpkeep(protocol::Home home, Seq size);

    /// The log has grown to this size. It does not wait.
    void noteGrowth(Seq size);

    /// Some of the index was destroyed, and what is left of those events needs indexing again.
    void noteErasure();

private:
    void wake();
    void serve(const std::stop_token& stop);

    const protocol::Home m_home;
    Seq m_noted = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_woken;
    bool m_hasWork = false;
    std::jthread m_thread; ///< Last, so that it ends first.
};

} // namespace gatehouse::audit
