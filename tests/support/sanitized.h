#pragma once

namespace gatehouse::test {

/// ASan reserves terabytes of address space, and in a gVisor guest its memory counts against the agent's
/// quota. quota.
#ifdef __SANITIZE_ADDRESS__
constexpr bool kUnderAsan = true;
#else
constexpr bool kUnderAsan = false;
#endif

} // namespace gatehouse::test
