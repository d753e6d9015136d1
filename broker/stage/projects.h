#pragma once

#include "broker/loop/waiting.h"
#include "broker/stage/project.h"

namespace gatehouse::stage {

/// A Project as the loop shares it: one piece of work at a time, on another thread.
class SharedProject {
public:
    SharedProject(Loop& loop, const protocol::Home& home, const std::string& agent,
                  const std::string& workspace)
        : m_loop(loop), m_turns(loop), m_project(home, agent, workspace) {}

    const std::string& agent() const { return m_project.agent(); }
    const std::string& workspace() const { return m_project.workspace(); }

    /// For several pieces of work with nothing in between.
    Task<Turnstile::Turn> takeTurn() { return m_turns.enter(); }

    /// `work` takes the loaded Project and gives a Result. Requires the turn.
    template <typename Work>
    Task<std::invoke_result_t<Work, Project&>> inTurn(Work work) {
        co_return co_await m_loop.offload([&]() -> std::invoke_result_t<Work, Project&> {
            if (const auto loaded = m_project.load(); !loaded) return Failure(loaded.error());
            return work(m_project);
        });
    }

    template <typename Work>
    Task<std::invoke_result_t<Work, Project&>> use(Work work) {
        const auto turn = co_await takeTurn();
        co_return co_await inTurn(std::move(work));
    }

    int sessions = 0;
    std::uint64_t lastFollowed = 0; ///< The revision at the last look while calls ran.

private:
    friend class Projects;

    Loop& m_loop;
    Turnstile m_turns;
    Project m_project;
};

/// Hands every user of an agent's workspace the same project. One stays open for a while after its last user
/// has gone, since `gatehouse run` comes in bursts and an unmount flushes the whole disk.
class Projects {
public:
    Projects(Loop& loop, protocol::Home home) : m_loop(loop), m_home(std::move(home)), m_sweep(loop) {}

    std::shared_ptr<SharedProject> open(const std::string& agent, const std::string& workspace);

    /// Call on letting go of one.
    void sweepLater();

    /// Closes it now, if the caller is its only user.
    Task<> release(std::shared_ptr<SharedProject> project);

    /// Closes all, for good.
    Task<> close();

private:
    Task<> sweep();

    Loop& m_loop;
    protocol::Home m_home;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<SharedProject>> m_open;
    Timer m_sweep;
    bool m_sweepAgain = false;
    bool m_closed = false;
};

} // namespace gatehouse::stage
