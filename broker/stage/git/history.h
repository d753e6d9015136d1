#pragma once

#include "broker/stage/git/objects.h"

// Questions about commits and trees. libgit2's own walks need every object beforehand, and fail in a shallow
// clone.
namespace gatehouse::stage::git {

constexpr std::size_t kMaxCommits = 10'000;

/// The commits that `tip` has and none of `others` has, parents first. More than kMaxCommits are refused.
Result<std::vector<Id>> commitsBeyond(Objects& objects, const Id& tip, const std::vector<Id>& others);

/// A commit is its own ancestor. False where it cannot be told.
bool isAncestor(Objects& objects, const Id& older, const Id& newer);

struct FileChange {
    std::string path;
    Node before; ///< In the first of the older trees.
    Node after;
};

/// Called for each new tree before what is in it, with its path.
using TreeCheck = std::function<Result<>(const std::string& path, const Id& id, const Listing& listing)>;

/// Compares trees, within a budget that all its comparisons share.
class Differ {
public:
    explicit Differ(Objects& objects, TreeCheck check = {}) : m_objects(objects), m_check(std::move(check)) {}

    /// The files in which the commit `newer` differs from every one of `older`. An empty id has no files.
    Result<std::vector<FileChange>> between(const std::vector<Id>& older, const Id& newer);

private:
    Result<> compare(const std::string& folder, const std::vector<Id>& older, const Id& newer,
                     std::vector<FileChange>& changes);

    Objects& m_objects;
    TreeCheck m_check;
    std::size_t m_entries = 0;
    std::size_t m_pathBytes = 0;
};

/// A merge commit of `agents` and `persons`, last among the objects that it takes. Its files are those of
/// `current` with the person's changes since `base`. Empty if both changed one file.
Result<std::vector<LooseObject>> mergeApart(Objects& objects, const Id& base, const Id& current,
                                            const Id& agents, const Id& persons);

/// The commit under any merge that mergeApart() made.
Id withoutOwnMerge(Objects& objects, const Id& commit);

} // namespace gatehouse::stage::git
