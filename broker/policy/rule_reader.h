#pragma once

#include "broker/policy/pattern_reader.h"

namespace gatehouse::policy {

/// Reads [[rules]]. One that names several capabilities gives a Rule for each.
Result<std::vector<Rule>> readRules(const Value& list, Author author, PatternReader& patterns);

} // namespace gatehouse::policy
