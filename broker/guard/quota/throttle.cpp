#include "broker/guard/quota/throttle.h"

#include "sandbox/restraint.h"

#include <thread>

namespace gatehouse::guard::quota {
namespace {

constexpr Duration kThrottledLook(50);
constexpr Duration kLongestPause(500);

bool isDeepInCpuDebt(const Account& account, Duration wait) {
    constexpr double kSecondsOfMachine = 10;
    return std::chrono::duration<double>(wait).count() * *account.quotas.cpu >
           kSecondsOfMachine * std::max(1U, std::thread::hardware_concurrency());
}

/// The debt alone says nothing, since the agent's other commands may have run it up.
bool defiesPauses(const Expense& cpu, const Account& account, Duration wait) {
    constexpr int kMostLooks = 10;
    int& looks = cpu.command->looksDefied;
    if (cpu.amount == 0)
        looks = 0;
    else if (isDeepInCpuDebt(account, wait))
        ++looks;
    return looks > kMostLooks;
}

} // namespace

Duration throttle(Account& account, Limit limit, const std::vector<Expense>& expenses) {
    TokenBucket& bucket = limit == Limit::Cpu ? account.cpu : account.io;
    const Rate rate = limit == Limit::Cpu ? account.cpuRate() : *account.quotas.io;
    const auto now = Clock::now();
    for (const Expense& expense : expenses)
        bucket.spend(expense.amount, rate, now);
    const Duration wait = bucket.waitFor(0, rate, now);
    for (const auto& [command, amount] : expenses) {
        if (wait == Duration::zero())
            command->slowedBy.erase(&bucket);
        else if (amount > 0)
            command->slowedBy.insert(&bucket);
        if (!command->slowedBy.contains(&bucket) || command->call.stopped) continue;
        const auto paused = sandbox::pauseCall(command->brake(), std::min(wait, kLongestPause));
        policy::Obstacle obstacle = policy::reachedLimit(limit, account.amountOf(limit));
        if ((!paused && paused.error().code == EAGAIN) ||
            (limit == Limit::Cpu && defiesPauses({command, amount}, account, wait))) {
            obstacle.reason =
                fmt::format("It was ended, since it could not be slowed down to limits.{}.", nameOf(limit));
            endAtLimit(command->call, account, obstacle);
        } else {
            reportLimit(command->call, account, obstacle);
        }
    }
    return kThrottledLook;
}

} // namespace gatehouse::guard::quota
