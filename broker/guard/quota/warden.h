#pragma once

#include "broker/guard/quota/enclosures.h"

namespace gatehouse::guard::quota {

/// Keeps the accounts, and looks at the commands that last: the nearer a limit, the more often.
class Warden : public std::enable_shared_from_this<Warden> {
public:
    explicit Warden(mediation::Services& services)
        : m_services(services), m_enclosures(services.home), m_nextLook(services.loop) {}

    /// The session's own, and those of all that it works for.
    std::vector<std::shared_ptr<Account>> accountsFor(const Session& session);

    void watch(Call& call, Tenant& tenant);

    /// Gives the command as it was last seen, if it was watched.
    std::optional<RunningCommand> forget(const Call& call);

    /// Drops the timer, if there is nothing to look at.
    void rest();

    Task<> countFiles(Account& account, Call* finished);

private:
    /// What one command did between two looks.
    struct Activity {
        RunningCommand* command = nullptr;
        Duration cpu{};
        sandbox::Traffic traffic;
    };
    using Activities = std::vector<Activity>;

    void lookIn(Duration delay);
    Task<> look(std::shared_ptr<Warden> self);
    Task<Activities> observe();
    Activity observeGuest(Guest& guest, sandbox::ProcessTree tree, const sandbox::Traffic& traffic,
                          sandbox::GuestMemory memory);
    Task<> holdToMemory(Account& account);
    Task<> watchFiles(std::shared_ptr<Warden> self, std::shared_ptr<Account> account);

    // Each gives the time that may pass until the next look.
    Duration judge(const std::shared_ptr<Account>& account, const Activities& all);
    Duration protectDisk(const Activities& all);

    mediation::Services& m_services;
    Enclosures m_enclosures;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<Account>> m_accounts;
    RunningCommands m_commands;
    sandbox::ProcessTable m_processes;
    Timer m_nextLook;
    Clock::time_point m_lookIsDue;
    bool m_isLooking = false;
    std::int64_t m_lastFree = 0;
};

} // namespace gatehouse::guard::quota
