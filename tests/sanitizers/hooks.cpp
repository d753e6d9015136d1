// Linked into every program of a sanitized build. Options in the environment would not do: the broker and its
// workers start with none, and have /dev/null for stderr. Nor would log_path, which a sandbox's root lacks.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <string_view>

namespace {

int heldReports = -1;

bool isWorker() {
    return std::string_view(program_invocation_short_name) == "gatehouse-worker";
}

/// By system calls, since the sanitizers intercept the C library.
int openReports() {
    const long folder = ::syscall(SYS_openat, AT_FDCWD, REPORTS_FOLDER, O_PATH | O_CLOEXEC);
    if (folder < 0) return -1;
    const long file = ::syscall(SYS_openat, folder, program_invocation_short_name,
                                O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    ::syscall(SYS_close, folder);
    return static_cast<int>(file);
}

/// A worker is about to leave the machine's files behind. What it forks inherits this, and no command does.
[[gnu::constructor]] void holdReportsInWorker() {
    if (isWorker()) heldReports = openReports();
}

} // namespace

extern "C" {

void __sanitizer_on_print(const char* text) {
    const int file = heldReports >= 0 ? heldReports : openReports();
    if (file < 0) return;
    ::syscall(SYS_write, file, text, std::string_view(text).size());
    if (file != heldReports) ::syscall(SYS_close, file);
}

/// The search for leaks traces its own process by way of /proc, which workers and guests forbid.
int __lsan_is_turned_off() {
    return isWorker() || ::syscall(SYS_faccessat, AT_FDCWD, REPORTS_FOLDER, W_OK) != 0;
}

const char* __asan_default_options() {
    return "handle_abort=1:handle_sigill=1:detect_stack_use_after_return=1:quarantine_size_mb=32:"
           "malloc_context_size=16:verify_asan_link_order=0";
}

const char* __ubsan_default_options() {
    return "print_stacktrace=1";
}

const char* __tsan_default_options() {
    return "second_deadlock_stack=1:atexit_sleep_ms=0";
}
}
