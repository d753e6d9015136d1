#include "broker/audit/proof.h"

#include <algorithm>
#include <bit>

namespace gatehouse::audit {
namespace {

struct Subtree {
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// The subtrees to join a leaf with, on its way up to the root.
std::vector<Subtree> siblingsOf(std::int64_t leaf, std::int64_t size) {
    std::vector<Subtree> siblings;
    for (Subtree at{0, size}; at.to - at.from > 1;) {
        const auto leftSize = std::bit_floor(static_cast<std::uint64_t>(at.to - at.from - 1));
        const std::int64_t middle = at.from + static_cast<std::int64_t>(leftSize);
        const Subtree left{at.from, middle};
        const Subtree right{middle, at.to};
        siblings.push_back(leaf < middle ? right : left);
        at = leaf < middle ? left : right;
    }
    std::ranges::reverse(siblings);
    return siblings;
}

} // namespace

Proof proveInclusion(std::int64_t index, std::int64_t size, const SubtreeRoot& rootOf) {
    const std::vector<Subtree> siblings = siblingsOf(index, size);
    Proof proof;
    proof.reserve(siblings.size());
    for (const Subtree& sibling : siblings)
        proof.push_back(rootOf(sibling.from, sibling.to));
    return proof;
}

bool provesInclusion(const Proof& proof, std::int64_t index, const Hash& leaf, const TreeHead& tree) {
    if (index < 0 || index >= tree.size) return false;
    const std::vector<Subtree> siblings = siblingsOf(index, tree.size);
    if (proof.size() != siblings.size()) return false;
    Hash root = leaf;
    for (auto hash = proof.begin(); const Subtree& sibling : siblings)
        root = sibling.from < index ? nodeHash(*hash++, root) : nodeHash(root, *hash++);
    return root == tree.root;
}

} // namespace gatehouse::audit
