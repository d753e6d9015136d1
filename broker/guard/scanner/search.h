#pragma once

#include "broker/guard/scanner/signs.h"

namespace gatehouse::guard::scanning {

constexpr std::size_t kMostFindingsOfRule = 5;

/// The rules of one direction, arranged for a search.
struct RuleIndex {
    /// The rules whose `find` can start with one word. The next word rules most of them out, cheaply.
    struct Start {
        WordFilter next;
        std::vector<std::pair<std::size_t, WordFilter>> rules;
    };

    RuleIndex(const RuleBook& book, Direction direction);

    const Phrasebook& phrases;
    std::vector<const Rule*> rules;
    std::vector<Start> starts; ///< For each word.
    SignIndex signs;
};

/// Applies the rules to a text of any size, a block at a time, so that memory does not grow with it.
std::vector<Finding> search(const RuleIndex& index, std::string_view text);

} // namespace gatehouse::guard::scanning
