#pragma once

#include "sandbox/os/fd.h"

#include <git2/oid.h>

#include <memory>

// What every use of libgit2 needs.
namespace gatehouse::stage::git {

/// An object's id, in hex. Empty for none.
using Id = std::string;
constexpr std::size_t kIdLength = 40;

bool isId(std::string_view text);
Id idOf(const git_oid& oid);
git_oid oidOf(const Id& id);

/// No staged object may be larger than this, since libgit2 holds each one in memory.
constexpr std::size_t kMaxObjectBytes = 256 * 1024 * 1024;

void startLibrary();

/// Turns a negative result into "cannot OPERATION: " and libgit2's own words.
Result<> checkGit(int result, std::string_view operation);

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

/// Calls one of the functions that give a new object through their first argument.
template <typename T, typename... Parameters, typename... Arguments>
Result<Owned<T>> acquire(std::string_view operation, void (*release)(T*), int (*make)(T**, Parameters...),
                         Arguments... arguments) {
    startLibrary();
    T* made = nullptr;
    TRY(checkGit(make(&made, arguments...), operation));
    return Owned<T>(made, release);
}

/// Who Gatehouse is in a reflog or a commit, with the time.
std::string signatureNow();
constexpr std::string_view kOwnEmail = "gatehouse@localhost";

/// Makes or overwrites a file in a private folder.
Result<> writePrivate(const std::string& path, std::string_view bytes);

} // namespace gatehouse::stage::git
