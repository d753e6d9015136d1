#include "broker/guard/quota/account.h"

#include "broker/audit/alert.h"
#include "broker/mediation/obstacles.h"

#include <cmath>

namespace gatehouse::guard::quota {
std::int64_t Account::memoryLimit() const {
    static const std::int64_t kMostOfMachine = ::sysconf(_SC_PHYS_PAGES) / 10 * 9 * ::sysconf(_SC_PAGESIZE);
    return quotas.memory.value_or(kMostOfMachine);
}

Rate Account::cpuRate() const {
    return {std::llround(*quotas.cpu * 1000 * kCpuBurst.count()), kCpuBurst};
}

std::int64_t Account::amountOf(Limit limit) const {
    if (limit == Limit::Memory) return memoryLimit();
    if (limit == Limit::Processes) return processes.value_or(0);
    if (limit == Limit::Calls) return *policy::amountIn({.calls = callRate()}, limit);
    return policy::amountIn(quotas, limit).value_or(0);
}

bool RunningCommand::countsToward(const Account& account) const {
    return account.tenants.contains(&tenant);
}

int RunningCommand::brake() const {
    return guest ? call.view->launcher().engine()->supervisor().get() : call.supervisor;
}

void raiseAlert(Call& call, Account& account, Limit limit, std::string_view reason) {
    account.alerts.renew(Clock::now());
    if (!account.alerts.admit(std::string(nameOf(limit)), namesOf(limit).size())) return;
    const bool onlySlows = limit == Limit::Cpu || limit == Limit::Io;
    audit::Draft alert = audit::asAlert(
        call.event(audit::EventType::AlertRaised), audit::AlertKind::Quota,
        onlySlows ? audit::Severity::Low : audit::Severity::Medium,
        fmt::format("A call met the {} limit of {}. {}", nameOf(limit),
                    account.server.empty() ? account.agent : "the server " + account.server, reason));
    alert.fields["limit"] = nameOf(limit);
    alert.fields["amount"] = limit == Limit::Calls ? formatRate(account.callRate(), Counting::Things)
                                                   : policy::formatAmount(limit, account.amountOf(limit));
    // A command that is only slowed may go on for days.
    if (onlySlows && call.supervisor >= 0)
        call.raise(std::move(alert));
    else
        call.measures.events.push_back(std::move(alert));
}

void reportLimit(Call& call, Account& account, const policy::Obstacle& obstacle) {
    mediation::noteLimit(call, obstacle);
    raiseAlert(call, account, *obstacle.limit(), obstacle.reason);
}

void reportLimit(Call& call, Account& account, Limit limit) {
    reportLimit(call, account, policy::reachedLimit(limit, account.amountOf(limit)));
}

void endAtLimit(Call& call, Account& account, const policy::Obstacle& obstacle) {
    if (call.stopped) return;
    reportLimit(call, account, obstacle);
    call.stop({Outcome::Error, obstacle.reason});
}

} // namespace gatehouse::guard::quota
