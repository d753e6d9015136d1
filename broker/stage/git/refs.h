#pragma once

#include "broker/stage/git/library.h"
#include "broker/stage/git/site.h"

#include <map>

namespace gatehouse::stage::git {

/// Each ref's id, or "ref: " and another's name, by its path in the git folder. Every HEAD is among them.
using Refs = std::map<std::string, std::string>;

constexpr std::string_view kBranches = "refs/heads/";
constexpr std::string_view kStash = "refs/stash";
constexpr std::size_t kMaxPackedRefsBytes = 64 * 1024 * 1024;

inline bool isBranch(std::string_view ref) {
    return ref.starts_with(kBranches);
}
bool isHead(const std::string& ref);

inline std::string branchRef(std::string_view name) {
    return std::string(kBranches).append(name);
}
inline std::string branchName(const std::string& ref) {
    return isBranch(ref) ? ref.substr(kBranches.size()) : ref;
}

/// Empty if there is no such ref.
std::string valueOf(const Refs& refs, const std::string& ref);

/// An empty value removes it.
void assign(Refs& refs, const std::string& ref, const std::string& value);

/// The ref that a symbolic one names, or else empty.
std::string targetOf(const Refs& refs, const std::string& ref);

/// The id at the end of any symbolic refs, or else empty.
Id resolve(const Refs& refs, std::string ref);

/// `refs` with `changes` on top, in which an empty value is a deletion.
Refs overlaid(Refs refs, const Refs& changes);

/// Whether git could make this branch: its name is valid, and neither a file nor a folder of `refs` is in its
/// way.
bool canBeMade(const Refs& refs, const std::string& ref);

Result<Refs> readRealRefs(const Site& site);

/// Those that the agent changed, as overlaid() takes them.
Result<Refs> readStagedRefs(const Site& site, StagedView& view);

/// The real refs as they were when the agent changed them, as far as the stage remembers.
Refs baseRefs(const Site& site, StagedView& view, const Refs& real, const Refs& staged);

/// The text of a packed-refs file with only the refs that `keeps` holds for.
std::string filterPacked(std::string_view packed, const std::function<bool(const std::string& ref)>& keeps);

/// Makes the agent see `wanted` where it has `agents`. Under live processes only the refs that differ are
/// written.
Result<> stageRefs(const Site& site, StagedView& view, const Refs& real, const Refs& agents,
                   const Refs& wanted);

} // namespace gatehouse::stage::git
