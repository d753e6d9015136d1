#pragma once

#include "broker/stage/git/objects.h"

#include <git2/index.h>

namespace gatehouse::stage::git {

/// All that an index holds for one path: one entry, or the sides of a conflict.
class Slot {
public:
    Slot() = default;
    explicit Slot(const Node& node);

    /// Empty for a conflict, and for a path that is only meant to be added.
    Node node() const;

    /// Whether a commit would record the same for both.
    bool hasSameContents(const Slot& other) const;

    bool isSkipped() const;
    void skip(bool isSkipped);

    std::vector<git_index_entry> entries; ///< Without their paths.
};

using Slots = std::map<std::string, Slot>;

/// An empty slot for a path that is not there.
const Slot& slotAt(const Slots& slots, const std::string& path);

/// An empty slot removes the path.
void assign(Slots& slots, const std::string& path, const Slot& slot);

bool haveSameContents(const Slots& left, const Slots& right);

constexpr std::size_t kMaxIndexBytes = 256 * 1024 * 1024;

/// A private copy of an index file. A split or sparse one cannot be read.
class Index {
public:
    /// A file that is missing reads as an empty index. `scratch` is a path in a private folder.
    static Result<Index> read(const Result<Fd>& file, const std::string& scratch);
    static Result<Index> parse(std::string bytes, std::int64_t writtenAt, const std::string& scratch);

    const Slots& slots() const { return m_slots; }

    /// The file with these slots instead. It keeps what git has cached about the rest.
    Result<std::string> rewrite(const Slots& wanted) &&;

private:
    Owned<git_index> m_index{nullptr, nullptr};
    std::string m_scratch;
    Slots m_slots;
    std::vector<std::string> m_racy;
};

} // namespace gatehouse::stage::git
