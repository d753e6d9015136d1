#pragma once

#include <string_view>
#include <utility>

// The system-call policy, as data. A call that is not listed gets ENOSYS, as on an older kernel, so
// libraries fall back: clone3 (its flags cannot be checked) to clone, io_uring (it skips the filter)
// to plain I/O. Names that this architecture lacks are passed over.
namespace gatehouse::sandbox {

struct SystemCalls {
    std::string_view why;
    std::string_view names; ///< Separated by spaces.
};

constexpr SystemCalls kAllowedCalls[] = {
    {"read and write what is open",
     "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice tee "
     "vmsplice copy_file_range close close_range dup dup2 dup3 fcntl flock pipe pipe2 fsync fdatasync "
     "sync_file_range sync syncfs fadvise64 readahead fallocate ftruncate io_setup io_destroy io_submit "
     "io_cancel io_getevents io_pgetevents"},
    {"use files; the mounts decide which exist",
     "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 "
     "readlink readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir mknod mknodat "
     "symlink symlinkat unlink unlinkat truncate chmod fchmod fchmodat chown fchown lchown fchownat "
     "umask utime utimes futimesat utimensat getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr "
     "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr"},
    {"wait for events", "poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait "
                        "epoll_pwait epoll_pwait2 eventfd eventfd2 signalfd signalfd4 inotify_init "
                        "inotify_init1 inotify_add_watch inotify_rm_watch futex futex_waitv"},
    {"manage its own memory",
     "brk mmap munmap mremap mprotect madvise msync mincore mlock mlock2 munlock mlockall munlockall "
     "membarrier memfd_create pkey_alloc pkey_free pkey_mprotect get_mempolicy"},
    {"start and end processes, within the PID namespace",
     "fork vfork exit exit_group wait4 waitid getpid getppid gettid getpgid getpgrp setpgid getsid setsid "
     "set_tid_address set_robust_list get_robust_list rseq arch_prctl prctl pidfd_open restart_syscall"},
    {"signal them",
     "kill tkill tgkill pidfd_send_signal rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending "
     "rt_sigsuspend rt_sigtimedwait rt_sigqueueinfo rt_tgsigqueueinfo sigaltstack pause"},
    {"debug them: gdb, strace and the sanitizers", "ptrace process_vm_readv process_vm_writev personality"},
    {"see or lower its own rights; there is no other id or capability to gain",
     "getuid geteuid getgid getegid getresuid getresgid getgroups setuid setgid setreuid setregid setresuid "
     "setresgid setfsuid setfsgid setgroups capget capset getrlimit setrlimit prlimit64 "
     "landlock_create_ruleset landlock_add_rule landlock_restrict_self"},
    {"schedule itself",
     "sched_yield sched_getaffinity sched_setaffinity sched_getparam sched_setparam sched_getscheduler "
     "sched_setscheduler sched_getattr sched_setattr sched_get_priority_max sched_get_priority_min "
     "sched_rr_get_interval getpriority setpriority ioprio_get ioprio_set getcpu"},
    {"tell the time and sleep",
     "clock_gettime clock_getres clock_nanosleep gettimeofday time times nanosleep alarm getitimer setitimer "
     "timer_create timer_settime timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime "
     "timerfd_gettime"},
    {"learn about the machine", "uname sysinfo getrusage getrandom"},
    {"use sockets; the network namespace decides where they reach",
     "bind accept accept4 shutdown getsockname getpeername getsockopt setsockopt sendto "
     "recvfrom sendmsg recvmsg sendmmsg recvmmsg"},
    {"share memory and queues, within the IPC namespace",
     "shmget shmat shmdt shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink "
     "mq_timedsend mq_timedreceive mq_notify mq_getsetattr"},
};

/// Allowed. The supervisor sees them first only in a sandbox that is traced.
constexpr SystemCalls kTracedCalls[] = {
    {"open files, and give them further names", "openat2 creat link linkat"}};

/// Likewise, but for the opens of folders. The filter can read their flags, which are in this argument.
constexpr std::pair<const char*, unsigned> kOpensWithFlags[] = {{"open", 1}, {"openat", 2}};

/// Allowed, after the supervisor has seen them.
constexpr SystemCalls kNotedCalls[] = {
    {"record which programs ran", "execve execveat"},
    {"lead a connection to the gate, and open a port that is allowed", "connect listen"}};

/// Likewise, also in an engine.
constexpr SystemCalls kRenameCalls[] = {
    {"copy a folder up first, or the overlay would refuse", "rename renameat renameat2"}};

/// What an engine may do beyond a command. It is runsc or QEMU, and none of the agent's programs.
constexpr SystemCalls kEngineCalls[] = {
    {"confine its own parts further", "clone unshare setns mount umount2 pivot_root chroot sethostname"}};

/// Answered with EPERM by the supervisor, which notes them for the log and the agent.
constexpr SystemCalls kRefusedCalls[] = {
    {"a nested namespace would bring capabilities back", "unshare setns mount umount2 pivot_root chroot"},
    {"the session keyring is inherited from outside", "keyctl add_key request_key"},
    {"kernel attack surface that no build needs", "bpf perf_event_open userfaultfd open_by_handle_at syslog"},
    {"the machine is not the sandbox's to change",
     "init_module finit_module delete_module kexec_load kexec_file_load reboot swapon swapoff acct "
     "settimeofday clock_settime sethostname setdomainname"},
};

} // namespace gatehouse::sandbox
