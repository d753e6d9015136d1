#include "broker/stage/stages.h"

namespace gatehouse::stage {

std::shared_ptr<Stage> Stages::open(const StageKey& key) {
    std::shared_ptr<Stage>& stage = m_open[key];
    if (!stage) stage = m_loop.shareBlocking(std::make_unique<Stage>(m_home, key));
    return stage;
}

void Stages::sweepLater() {
    constexpr std::chrono::seconds kLinger(30);
    m_sweepAgain = m_sweep.isRunning();
    if (!m_closed && !m_sweepAgain) m_sweep.start(kLinger, [this] { sweep(); });
}

void Stages::close() {
    m_closed = true;
    m_sweep.cancel();
    m_open.clear();
}

void Stages::sweep() {
    std::erase_if(m_open, [](const auto& entry) { return entry.second.use_count() == 1; });
    if (m_sweepAgain) sweepLater();
}

} // namespace gatehouse::stage
