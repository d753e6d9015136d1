#pragma once

#include "broker/net/passage.h"
#include "broker/net/rulings.h"
#include "sandbox/line.h"

namespace gatehouse::net {

class Gate;

/// All that one call has under way beyond its sandbox. The call ends only after finish().
class Errands {
public:
    Errands(Gate& owner, mediation::Call& of);

    /// Serves what comes on a supervisor's line.
    void attend(Channel line);

    /// One that a tool carries by itself.
    std::shared_ptr<Passage> lend(Endpoint endpoint);
    Task<> takeBack(Passage& passage);

    /// Has this call settle what the Sentry of a port has stopped. Whether it may leave.
    Task<bool> settleForPort(Sentry& sentry);

    void enforceTerms();
    Task<> finish();

    Gate& gate;
    mediation::Call& call;
    Rulings rulings;

private:
    void start(Task<> task);
    Task<> track(Task<> task);
    Task<> listen();
    void take(sandbox::Attempt attempt);
    void release(std::optional<sandbox::Hold> hold, int error) const;
    Task<> connect(Endpoint endpoint, Fd socket, std::optional<sandbox::Hold> hold);
    Task<> carry(Passage& passage);
    Task<> recordClosing(std::optional<audit::Draft> event);
    Task<> serveSshAgent(Fd socket);
    Task<> publishIfAllowed(Port port);
    void severAll(Ending why);

    Channel m_line;
    Condition m_changed;
    int m_tasks = 0;
    std::list<Passage> m_passages;
    std::vector<std::shared_ptr<Passage>> m_lent;
    std::list<Errand> m_sshClients;
};

} // namespace gatehouse::net
