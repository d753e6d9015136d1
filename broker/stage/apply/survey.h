#pragma once

#include "broker/stage/apply/journal.h"
#include "broker/stage/apply/transaction.h"

// Holds a plan against the real files, and works out each edit that it takes.
namespace gatehouse::stage::apply {

struct Wish {
    Step step;
    /// Set for a step that takes an apply back: whose the path was then. Such a step is content to find its
    /// work done.
    std::optional<Owner> formerOwner;
};

struct Survey {
    std::vector<Edit> edits;         ///< As a journal has them.
    std::vector<const Wish*> wishes; ///< For each edit; null for an implied one.
};

/// Is told of entries that cannot be read without lending their owner a right, before any is lent.
using BeforeLending = std::function<Result<>(const std::vector<Edit>&)>;

Result<Survey> survey(const std::vector<Wish>& wishes, const std::vector<std::string>& locks,
                      const BeforeLending& beforeLending);

} // namespace gatehouse::stage::apply
