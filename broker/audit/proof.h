#pragma once

#include "broker/audit/merkle.h"

#include <functional>

// Inclusion proofs, as RFC 9162 orders them: from the leaves upward.
namespace gatehouse::audit {

using Proof = std::vector<Hash>;

/// Gives the root over the leaves with `from <= index < to`.
using SubtreeRoot = std::function<Hash(std::int64_t from, std::int64_t to)>;

struct TreeHead {
    std::int64_t size = 0;
    Hash root{};

    bool operator==(const TreeHead&) const = default;
};

/// Requires 0 <= index < size.
Proof proveInclusion(std::int64_t index, std::int64_t size, const SubtreeRoot& rootOf);
bool provesInclusion(const Proof& proof, std::int64_t index, const Hash& leaf, const TreeHead& tree);

} // namespace gatehouse::audit
