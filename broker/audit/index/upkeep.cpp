#include "broker/audit/index/upkeep.h"

#include "broker/audit/index/update.h"
#include "broker/audit/priority.h"

#include <malloc.h>

namespace gatehouse::audit {

IndexUpkeep::IndexUpkeep(protocol::Home home, Seq size) : m_home(std::move(home)) {
    noteGrowth(size);
}

void IndexUpkeep::noteGrowth(Seq size) {
    if (std::exchange(m_noted, size) / kEventsWorthIndexing != size / kEventsWorthIndexing) wake();
}

void IndexUpkeep::noteErasure() {
    if (m_noted >= kEventsWorthIndexing) wake();
}

void IndexUpkeep::wake() {
    const std::scoped_lock lock(m_mutex);
    m_hasWork = true;
    m_woken.notify_one();
    if (!m_thread.joinable()) m_thread = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void IndexUpkeep::serve(const std::stop_token& stop) {
    std::unique_lock lock(m_mutex);
    while (m_woken.wait(lock, stop, [this] { return std::exchange(m_hasWork, false); }) &&
           !stop.stop_requested()) {
        lock.unlock();
        // After a failure searches scan, until the next try. `doctor` notes the backlog.
        std::ignore = atLowPriority([&] { return updateIndex(m_home, {.watch = {.stop = stop}}); });
        ::malloc_trim(0);
        lock.lock();
    }
}

} // namespace gatehouse::audit
