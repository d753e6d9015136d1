#pragma once

#include "broker/mediation/services.h"
#include "broker/mediation/view.h"

namespace gatehouse::mediation {

class Call;
class Session;

/// One call's sandbox, and what must last while it runs.
struct Lease {
    Turnstile::Turn turn;
    std::shared_ptr<const View> view;
    stage::Claims claims;
    sandbox::ReadyCall worker;
};

/// Supplies one session's sandboxes. It keeps the view that most calls share, with the next worker ready.
class Sandboxes {
public:
    /// More calls than this wait their turn.
    static constexpr int kMaxAtOnce = 64;

    explicit Sandboxes(Session& session);

    /// Gives up if the call is stopped.
    Task<Result<Lease>> lease(Call& call, Terms standing, std::string newFile,
                              const std::optional<TerminalSpec>& terminal);

    /// Makes the next call look afresh for what the policy hides.
    void forgetView() { m_outOfDate = true; }

    /// A worker that is starting already, for the first view.
    void adopt(sandbox::WorkerLink early) { m_namespaces->early = std::move(early); }

    /// The next call's worker is built between calls, where it slows none, unless they leave no time for
    /// that.
    void commandStarted();
    void commandEnded();

    /// Where the session's name queries arrive. Requires a lease.
    const Fd& nameQueries() const { return m_namespaces->nameQueries; }

    /// Call once no lease is left.
    void close();

private:
    struct Claimed {
        std::shared_ptr<const View> view;
        stage::Claims claims;
        bool isNew = false;
    };

    using Author = std::shared_ptr<const stage::Author>;

    Task<Result<Claimed>> claimStanding(Terms terms, Author author);
    Task<Result<Claimed>> build(Terms terms, Author author, std::string newFile);
    Task<Result<sandbox::ReadyCall>> takeWorker(Call& call, const View& view,
                                                const std::optional<TerminalSpec>& terminal);
    void prepareSpare();
    void dropStanding();

    Session& m_session;
    Services& m_services;
    const Surroundings& m_around;
    stage::SharedProject& m_project;
    Turnstile m_running;
    Turnstile m_building;
    std::shared_ptr<sandbox::SessionNamespaces> m_namespaces;
    std::shared_ptr<const View> m_standing;
    std::optional<Channel> m_spare;
    Timer m_pause;
    std::chrono::steady_clock::time_point m_lastActivity;
    bool m_outOfDate = false;
};

} // namespace gatehouse::mediation
