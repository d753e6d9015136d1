#pragma once

#include "broker/guard/baseline/habits.h"

// Habits on disk: one file for each agent. These block.
namespace gatehouse::guard {

constexpr std::string_view kHabitsFolder = "baselines";
constexpr std::size_t kMaxHabitFiles = 256;

/// An agent's name may hold anything, so its file is named by a hash.
std::string habitFileOf(std::string_view agent);

struct LoadedHabits {
    Habits habits;       ///< New ones, if there were none to read.
    std::string problem; ///< A sentence for the person.
    bool maySave = true;
};

/// Sets a damaged file aside. One that is newer, or cannot be read, is left as it is.
LoadedHabits loadHabits(const std::string& path);

/// A new file takes the place of the oldest, once there are kMaxHabitFiles.
Result<> saveHabits(const std::string& path, const Habits& habits);

} // namespace gatehouse::guard
