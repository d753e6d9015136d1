#pragma once

#include "broker/audit/hash.h"

#include <cstdint>
#include <optional>
#include <vector>

// The Merkle tree of RFC 6962.
namespace gatehouse::audit {

Hash leafHash(std::string_view leaf);
Hash nodeHash(const Hash& left, const Hash& right);

/// All that is needed to extend a tree: the root of one perfect subtree for each set bit of its size.
class Frontier {
public:
    /// Reads what bytes() gave for a tree of that size.
    static std::optional<Frontier> restore(std::int64_t size, std::string_view bytes);

    void append(const Hash& leaf);

    std::int64_t size() const { return m_size; }
    Hash root() const;

    /// The subtrees' roots, largest first.
    std::string bytes() const;

private:
    std::int64_t m_size = 0;
    std::vector<Hash> m_subtrees;
};

} // namespace gatehouse::audit
