#include "broker/audit/proof.h"

#include <algorithm>
#include <bit>

namespace gatehouse::audit {
namespace {

struct Subtree {
    std::int64_t from = 0;
    std::int64_t to = 0;
};

/// A subtree, and those to join it with on the way up to the root.
struct Climb {
    Subtree start;
    std::vector<Subtree> siblings;
};

/// Goes down from the root toward a leaf until `arrived` says so.
template <typename Arrived>
Climb descend(std::int64_t leaf, std::int64_t size, Arrived arrived) {
    Climb climb{.start = {0, size}};
    for (Subtree& at = climb.start; !arrived(at);) {
        const auto leftSize = std::bit_floor(static_cast<std::uint64_t>(at.to - at.from - 1));
        const std::int64_t middle = at.from + static_cast<std::int64_t>(leftSize);
        const Subtree left{at.from, middle};
        const Subtree right{middle, at.to};
        climb.siblings.push_back(leaf < middle ? right : left);
        at = leaf < middle ? left : right;
    }
    std::ranges::reverse(climb.siblings);
    return climb;
}

Climb climbFromLeaf(std::int64_t index, std::int64_t size) {
    return descend(index, size, [](const Subtree& at) { return at.to - at.from == 1; });
}

/// Starts at the largest subtree that ends where the old tree did.
Climb climbFromOldEdge(std::int64_t oldSize, std::int64_t newSize) {
    return descend(oldSize - 1, newSize, [&](const Subtree& at) { return at.to == oldSize; });
}

} // namespace

Proof proveInclusion(std::int64_t index, std::int64_t size, const SubtreeRoot& rootOf) {
    const Climb climb = climbFromLeaf(index, size);
    Proof proof;
    proof.reserve(climb.siblings.size());
    for (const Subtree& sibling : climb.siblings)
        proof.push_back(rootOf(sibling.from, sibling.to));
    return proof;
}

bool provesInclusion(const Proof& proof, std::int64_t index, const Hash& leaf, const TreeHead& tree) {
    if (index < 0 || index >= tree.size) return false;
    const Climb climb = climbFromLeaf(index, tree.size);
    if (proof.size() != climb.siblings.size()) return false;
    Hash root = leaf;
    for (auto hash = proof.begin(); const Subtree& sibling : climb.siblings)
        root = sibling.from < index ? nodeHash(*hash++, root) : nodeHash(root, *hash++);
    return root == tree.root;
}

Proof proveConsistency(std::int64_t oldSize, std::int64_t newSize, const SubtreeRoot& rootOf) {
    if (oldSize == 0) return {};
    const Climb climb = climbFromOldEdge(oldSize, newSize);
    Proof proof;
    // A start at 0 is the whole old tree, whose root the verifier has.
    if (climb.start.from > 0) proof.push_back(rootOf(climb.start.from, climb.start.to));
    for (const Subtree& sibling : climb.siblings)
        proof.push_back(rootOf(sibling.from, sibling.to));
    return proof;
}

bool provesConsistency(const Proof& proof, const TreeHead& older, const TreeHead& newer) {
    if (older.size < 0 || older.size > newer.size) return false;
    if (older.size == 0) return proof.empty() && older.root == Frontier().root();
    const Climb climb = climbFromOldEdge(older.size, newer.size);
    const bool startIsGiven = climb.start.from > 0;
    if (proof.size() != climb.siblings.size() + (startIsGiven ? 1 : 0)) return false;

    auto hash = proof.begin();
    Hash oldRoot = startIsGiven ? *hash++ : older.root;
    Hash newRoot = oldRoot;
    for (const Subtree& sibling : climb.siblings) {
        const bool isOld = sibling.from < older.size;
        if (isOld) oldRoot = nodeHash(*hash, oldRoot);
        newRoot = isOld ? nodeHash(*hash, newRoot) : nodeHash(newRoot, *hash);
        ++hash;
    }
    return oldRoot == older.root && newRoot == newer.root;
}

} // namespace gatehouse::audit
