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
    constexpr std::array kChanging{
#ifdef SYS_rename // newer architectures have only the calls that take a folder
        SYS_chmod,     SYS_mkdir,     SYS_rename,   SYS_renameat,  SYS_rmdir,     SYS_symlink, SYS_unlink,
#endif
        SYS_fchmod,    SYS_fchmodat,  SYS_fchownat, SYS_fsetxattr, SYS_linkat,    SYS_mkdirat, SYS_pwrite64,
        SYS_renameat2, SYS_symlinkat, SYS_unlinkat, SYS_write,     SYS_exit_group};
    __ptrace_syscall_info call{};
    if (::ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call) < 0 ||
        call.op != PTRACE_SYSCALL_INFO_ENTRY)
        return false;
    const auto number = static_cast<int>(call.entry.nr);
    if (number == SYS_openat) return (call.entry.args[2] & (O_CREAT | O_TRUNC)) != 0;
    if (number == SYS_openat2)
        return (::ptrace(PTRACE_PEEKDATA, thread, call.entry.args[2], 0) & (O_CREAT | O_TRUNC)) != 0;
    return std::ranges::find(kChanging, number) != kChanging.end();
}

} // namespace gatehouse::test
