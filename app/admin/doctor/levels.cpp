#include "app/admin/doctor/levels.h"

#include "app/admin/doctor/trial.h"
#include "broker/policy/levels.h"
#include "broker/policy/load.h"

#include <fmt/format.h>

namespace gatehouse::app {
namespace {

/// None if it cannot be read, which has a finding of its own.
std::set<Isolation> levelsInPolicy(const protocol::Home& home) {
    const auto sources = policy::readSources(home);
    const auto loaded = sources ? policy::load(*sources, home) : Failure(sources.error());
    return loaded ? policy::levelsIn(**loaded) : std::set<Isolation>();
}

Finding checkUnusedLevel(Isolation level) {
    const auto how = sandbox::backendFor(level)->describe();
    if (!how) return {nameOf(level), Health::Note, "the policy does not use it; " + how.error().message};
    return {nameOf(level), Health::Ok, *how + "; not tried, since the policy does not use it"};
}

Finding checkUsedLevel(const protocol::Home& home, Isolation level) {
    const auto provisions = sandbox::backendFor(level)->provide(home.inState("guests"));
    const auto tried = provisions ? tryGuest(home, level, *provisions) : Failure(provisions.error());
    if (tried) return {nameOf(level), Health::Ok, provisions->how + "; a trial call worked"};
    return {nameOf(level), Health::Problem,
            provisions ? fmt::format("{}; a trial call failed: {}", provisions->how, tried.error().message)
                       : tried.error().message,
            fmt::format(
                R"(Until that is mended, or the policy names another level, each call with isolation = "{}" )"
                "is refused.",
                nameOf(level))};
}

} // namespace

std::vector<Finding> checkStrongerLevels(const protocol::Home& home) {
    const std::set<Isolation> used = levelsInPolicy(home);
    const auto examineLevel = [&](Isolation level) {
        return used.contains(level) ? checkUsedLevel(home, level) : checkUnusedLevel(level);
    };
    return {examineLevel(Isolation::Gvisor), examineLevel(Isolation::Microvm)};
}

} // namespace gatehouse::app
