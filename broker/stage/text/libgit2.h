#pragma once

#include <git2/global.h>

#include <memory>

namespace gatehouse::stage::text {

/// Comes before any other call of libgit2.
inline void useLibgit2() {
    [[maybe_unused]] static const int kUsers = ::git_libgit2_init();
}

template <typename T>
using Held = std::unique_ptr<T, void (*)(T*)>;

} // namespace gatehouse::stage::text
