#pragma once

#include "broker/clients/setup/move.h"

namespace gatehouse::setup {

/// One of the client's servers on its way into the policy.
struct Candidate {
    ServerEntry entry;
    std::string name; ///< In the policy.
    Result<Move> move;
    bool hadTable = false; ///< The policy kept one for it from an earlier move.
};

/// Adds to the policy's draft a table for each of the client's servers that can have one. First it takes out
/// what an unfinished connect left, and the table of a server that has come back into the client's settings.
Result<std::vector<Candidate>> draftMoves(ChangeSet& changes, const Layout& layout,
                                          const protocol::Home& home, const std::string& folder);

/// Takes each server that is to be moved out of the client's settings, and each other out of the policy.
Result<> settleMoves(ChangeSet& changes, std::vector<Candidate>& candidates);

/// What the person should know of the moved ones.
std::vector<std::string> notesOnMoves(const std::vector<Candidate>& candidates, const protocol::Home& home);

} // namespace gatehouse::setup
