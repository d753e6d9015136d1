#pragma once

#include "broker/guard/baseline/habits.h"
#include "broker/guard/context.h"

namespace gatehouse::guard {

/// One agent's habits, which all its sessions share. Its file is read and written in the background.
class KeptHabits : public std::enable_shared_from_this<KeptHabits> {
public:
    KeptHabits(mediation::Services& services, std::string agent);

    void startLoading();
    Task<> awaitLoaded();

    /// Null until they are loaded.
    const Habits* get() const { return m_habits ? &*m_habits : nullptr; }

    /// For teaching, once they are loaded. Many changes start a save.
    Habits& change();

    /// Does nothing if nothing has changed.
    void startSaving();

private:
    static Task<> load(std::shared_ptr<KeptHabits> self);
    static Task<> save(std::shared_ptr<KeptHabits> self);
    Task<> report(std::string problem);

    mediation::Services& m_services;
    const std::string m_agent;
    const std::string m_path;
    std::optional<Habits> m_habits;
    Condition m_loaded;
    int m_unsavedChanges = 0;
    bool m_maySave = false;
    bool m_isSaveDue = false;
    bool m_isSaving = false;
    bool m_hasReported = false;
};

/// The habits of the agents that one broker has met.
class HabitStore {
public:
    explicit HabitStore(mediation::Services& services) : m_services(services) {}

    std::shared_ptr<KeptHabits> of(const std::string& agent);

private:
    mediation::Services& m_services;
    std::map<std::string, std::shared_ptr<KeptHabits>> m_agents;
};

} // namespace gatehouse::guard
