#include "broker/guard/baseline/habit_store.h"

#include "broker/audit/alert.h"
#include "broker/guard/baseline/habit_file.h"

namespace gatehouse::guard {

KeptHabits::KeptHabits(mediation::Services& services, std::string agent)
    : m_services(services),
      m_agent(std::move(agent)),
      m_path(services.home.inState(habitFileOf(m_agent))),
      m_loaded(services.loop) {}

void KeptHabits::startLoading() {
    m_services.loop.spawn(load(shared_from_this()));
}

Task<> KeptHabits::awaitLoaded() {
    while (!m_habits)
        co_await m_loaded.wait();
}

Habits& KeptHabits::change() {
    constexpr int kChangesPerSave = 2000;
    if (++m_unsavedChanges >= kChangesPerSave) startSaving();
    return *m_habits;
}

void KeptHabits::startSaving() {
    if (m_unsavedChanges == 0 || !m_maySave) return;
    m_unsavedChanges = 0;
    m_isSaveDue = true;
    if (!std::exchange(m_isSaving, true)) m_services.loop.spawn(save(shared_from_this()));
}

Task<> KeptHabits::load(std::shared_ptr<KeptHabits> self) {
    LoadedHabits loaded = co_await self->m_services.loop.offload([&] { return loadHabits(self->m_path); });
    if (!loaded.problem.empty()) co_await self->report(loaded.problem);
    self->m_habits = std::move(loaded.habits);
    self->m_maySave = loaded.maySave;
    self->m_loaded.notify();
}

Task<> KeptHabits::save(std::shared_ptr<KeptHabits> self) {
    while (std::exchange(self->m_isSaveDue, false)) {
        const Habits snapshot = *self->m_habits;
        const auto saved =
            co_await self->m_services.loop.offload([&] { return saveHabits(self->m_path, snapshot); });
        if (!saved)
            co_await self->report(
                fmt::format("This agent's history is not saved: {}.", saved.error().message));
    }
    self->m_isSaving = false;
}

Task<> KeptHabits::report(std::string problem) {
    if (std::exchange(m_hasReported, true)) co_return;
    audit::Draft event;
    event.fields["agent"] = m_agent;
    event = audit::asAlert(std::move(event), audit::AlertKind::Integrity, audit::Severity::Low, problem);
    std::ignore = co_await m_services.log.record(std::move(event));
}

std::shared_ptr<KeptHabits> HabitStore::of(const std::string& agent) {
    if (const auto known = m_agents.find(agent); known != m_agents.end()) return known->second;
    // What no session or save holds is on disk.
    if (m_agents.size() >= kMaxHabitFiles)
        std::erase_if(m_agents, [](const auto& entry) { return entry.second.use_count() == 1; });
    auto habits = std::make_shared<KeptHabits>(m_services, agent);
    habits->startLoading();
    return m_agents[agent] = std::move(habits);
}

} // namespace gatehouse::guard
