#include "broker/audit/merkle.h"

#include <bit>

namespace gatehouse::audit {

Hash leafHash(std::string_view leaf) {
    return sha256({std::string_view("\0", 1), leaf});
}

Hash nodeHash(const Hash& left, const Hash& right) {
    return sha256({"\1", bytesOf(left), bytesOf(right)});
}

std::optional<Frontier> Frontier::restore(std::int64_t size, std::string_view bytes) {
    Frontier frontier;
    frontier.m_size = size;
    frontier.m_subtrees.resize(std::popcount(static_cast<std::uint64_t>(size)));
    if (size < 0 || bytes.size() != frontier.m_subtrees.size() * sizeof(Hash)) return std::nullopt;
    for (Hash& subtree : frontier.m_subtrees)
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(subtree.data()), subtree.size()));
    return frontier;
}

void Frontier::append(const Hash& leaf) {
    Hash merged = leaf;
    for (std::int64_t carry = m_size++; carry % 2 == 1; carry /= 2) {
        merged = nodeHash(m_subtrees.back(), merged);
        m_subtrees.pop_back();
    }
    m_subtrees.push_back(merged);
}

Hash Frontier::root() const {
    if (m_subtrees.empty()) return sha256({});
    Hash root = m_subtrees.back();
    for (auto left = m_subtrees.rbegin() + 1; left != m_subtrees.rend(); ++left)
        root = nodeHash(*left, root);
    return root;
}

std::string Frontier::bytes() const {
    std::string bytes;
    for (const Hash& subtree : m_subtrees)
        bytes += bytesOf(subtree);
    return bytes;
}

} // namespace gatehouse::audit
