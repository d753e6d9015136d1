#pragma once

#include <cstdint>

// What a microVM's engine, init and guest agree on.
namespace gatehouse::sandbox::microvm {

/// The tag of the engine's root, which is cached hard.
constexpr const char* kRootShare = "root";

/// That of kViewsFolder again, which is not cached.
constexpr const char* kLiveShare = "live";

/// What a guest has for its kernel and servers, beyond the memory for commands.
constexpr std::int64_t kGuestOwnMemory = 128 << 20;

} // namespace gatehouse::sandbox::microvm
