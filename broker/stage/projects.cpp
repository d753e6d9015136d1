#include "broker/stage/projects.h"

namespace gatehouse::stage {

std::shared_ptr<SharedProject> Projects::open(const std::string& agent, const std::string& workspace) {
    std::shared_ptr<SharedProject>& project = m_open[{agent, workspace}];
    if (!project)
        project = m_loop.shareBlocking(std::make_unique<SharedProject>(m_loop, m_home, agent, workspace));
    return project;
}

void Projects::sweepLater() {
    constexpr std::chrono::seconds kLinger(30);
    m_sweepAgain = m_sweep.isRunning();
    if (!m_closed && !m_sweepAgain) m_sweep.start(kLinger, [this] { m_loop.spawn(sweep()); });
}

Task<> Projects::release(std::shared_ptr<SharedProject> project) {
    constexpr long kOursAndTheCallers = 2;
    const auto turn = co_await project->takeTurn();
    if (project->sessions > 0 || (project.use_count() > kOursAndTheCallers && !m_closed)) co_return;
    co_await m_loop.offload([&] {
        project->m_project.close();
        return true;
    });
    // Whoever came meanwhile waits for this same object, so that two never work on one stage.
    if (project.use_count() == kOursAndTheCallers) m_open.erase({project->agent(), project->workspace()});
}

Task<> Projects::close() {
    m_closed = true;
    m_sweep.cancel();
    co_await sweep();
}

Task<> Projects::sweep() {
    if (m_sweepAgain) sweepLater();
    std::vector<std::shared_ptr<SharedProject>> unused;
    for (const auto& [key, project] : m_open)
        if (project->sessions == 0) unused.push_back(project);
    for (auto& project : unused)
        co_await release(std::move(project));
}

} // namespace gatehouse::stage
