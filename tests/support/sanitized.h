#pragma once

namespace gatehouse::test {

/// Then Gatehouse's own processes in a gVisor guest hold about 250 MiB, which counts against the agent's
/// quota.
#ifdef __SANITIZE_ADDRESS__
constexpr bool kUnderAsan = true;
#else
constexpr bool kUnderAsan = false;
#endif

} // namespace gatehouse::test
