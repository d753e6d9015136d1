#pragma once

#include "app/admin/changes/chosen_stage.h"

namespace gatehouse::app {

/// "3 changes", "1 commit" or "3 changes and 1 commit".
std::string amountOfWork(std::int64_t changes, std::int64_t commits);

std::int64_t commitsIn(const protocol::Review& review);

/// Prints a review for people: what an apply would take, what it would not and why, and what to type next.
void printOverview(const protocol::Review& review, const ChosenStage& stage);

} // namespace gatehouse::app
