// A library that commands load, where gVisor would refuse what the C library and coreutils ask of every
// Linux. It confines nothing. It is built by itself and names no other library, so any C library can load it.

#include <dlfcn.h>
#include <linux/fcntl.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

// NOLINTBEGIN: the names and types are the C library's
extern "C" {

// gVisor has no automounts, and before 2023 refused the flag against them, which `ls` and `stat` pass.
int statx(int folder, const char* path, int flags, unsigned wanted, void* status) {
    return static_cast<int>(::syscall(SYS_statx, folder, path, flags & ~AT_NO_AUTOMOUNT, wanted, status));
}

int fstatat(int folder, const char* path, void* status, int flags) {
    return static_cast<int>(::syscall(SYS_newfstatat, folder, path, status, flags & ~AT_NO_AUTOMOUNT));
}

[[gnu::alias("fstatat")]] int fstatat64(int folder, const char* path, void* status, int flags);

// Its terminals cannot discard what was typed ahead, which password prompts and raw modes ask for.
int tcsetattr(int terminal, int when, const termios* modes) noexcept {
    const auto original = reinterpret_cast<decltype(&tcsetattr)>(::dlsym(RTLD_NEXT, "tcsetattr"));
    return original(terminal, when == TCSAFLUSH ? TCSADRAIN : when, modes);
}

// AddressSanitizer would not start after this library.
const char* __asan_default_options() {
    return "verify_asan_link_order=0";
}
}
// NOLINTEND
