#pragma once

#include "sandbox/os/error.h"

#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <fcntl.h>

#include <algorithm>
#include <array>

namespace gatehouse::test {

/// Whether a traced thread has stopped on its way into a system call that may change a file. A kill anywhere
/// between two of those leaves the same files, so they are all the steps there are.
inline bool isAboutToChangeFiles(pid_t thread) {
    constexpr std::array kHarmless{
        SYS_brk,      SYS_close,      SYS_fcntl,      SYS_flock,           SYS_fstat,      SYS_getdents64,
        SYS_geteuid,  SYS_getrandom,  SYS_flistxattr, SYS_memfd_create,    SYS_newfstatat, SYS_pread64,
        SYS_read,     SYS_readlinkat, SYS_statx,      SYS_sync_file_range, SYS_mmap,       SYS_munmap,
        SYS_mprotect, SYS_futex,      SYS_fsync,      SYS_fdatasync};
    __ptrace_syscall_info call{};
    if (::ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call) < 0 ||
        call.op != PTRACE_SYSCALL_INFO_ENTRY)
        return false;
    const auto number = static_cast<int>(call.entry.nr);
    if (number == SYS_openat) return (call.entry.args[2] & (O_CREAT | O_TRUNC)) != 0;
    if (number == SYS_openat2)
        return (::ptrace(PTRACE_PEEKDATA, thread, call.entry.args[2], 0) & (O_CREAT | O_TRUNC)) != 0;
    return std::ranges::find(kHarmless, number) == kHarmless.end();
}

} // namespace gatehouse::test
