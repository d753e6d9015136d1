#pragma once

#include "broker/stage/git/offers.h"

// An apply's work on one real repository, and its undo. A memo is the record of that work.
namespace gatehouse::stage::git {

/// Adds the steps and notes that land these offers, and gives their memo.
Result<json::object> planLanding(Repository& repository, const std::vector<Offer>& offers, Landing& landing);

Result<> planTakingBack(const Scope& scope, const json::object& memo, Landing& landing);

/// Gives the agent the branches of a memo again.
Result<> stageAgain(const Scope& scope, StagedView& view, const json::object& memo);

} // namespace gatehouse::stage::git
