#include "broker/guard/quota/guest.h"

#include "broker/guard/quota/account.h"

#include <ranges>

namespace gatehouse::guard::quota {
namespace {

// What a guest takes with no command in it, and some room. That is the wall's cost and not the agent's.
constexpr std::int64_t kIdleGvisor = 8 << 20;
constexpr std::int64_t kIdleMicrovm = 128 << 20;
constexpr std::int64_t kEnginesOwnMemory = 256 << 20;

} // namespace

Guest::Guest(const sandbox::Engine& engine)
    : root(sandbox::idBehind(engine.supervisor().get())), spec(engine.spec()) {}

std::int64_t Guest::memoryInUse() const {
    const auto beyond = [](std::int64_t bytes, std::int64_t free) { return std::max(bytes, free) - free; };
    if (spec.level == Isolation::Gvisor)
        return beyond(memory.lent, kIdleGvisor) + beyond(memory.own, kEnginesOwnMemory);
    // A microVM fills up with cached files, and its kernel holds it to the limit that it was sized for.
    const std::int64_t touched = beyond(memory.lent, kIdleMicrovm);
    return std::min(touched, spec.memory.value_or(touched));
}

void Guest::notice(sandbox::GuestMemory found, const std::vector<RunningCommand*>& oldestFirst) {
    memory = std::move(found);
    leftOver = memoryInUse();
    for (RunningCommand* command : oldestFirst | std::views::reverse) {
        command->guestMemoryBefore = std::min(command->guestMemoryBefore, leftOver);
        command->shareOfGuest =
            std::exchange(leftOver, command->guestMemoryBefore) - command->guestMemoryBefore;
    }
}

} // namespace gatehouse::guard::quota
