// The first process of a microVM: loads the image's modules, moves into the root share, and runs the command
// on the kernel's line. It is static and uses only the C library, which keeps the image small.

#include "sandbox/backends/microvm/layout.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/mount.h>
#include <sys/reboot.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

namespace {

/// QEMU is told to exit instead.
[[noreturn]] void restart() {
    ::tcdrain(STDERR_FILENO);
    ::reboot(RB_AUTOBOOT);
    ::_exit(1);
}

void require(long result, const char* operation, const char* object) {
    if (result >= 0) return;
    std::fprintf(stderr, "init: cannot %s %s: %s\n", operation, object, std::strerror(errno));
    restart();
}

/// Their names sort in the order in which they need each other.
void loadModules() {
    require(::chdir("/modules"), "enter", "/modules");
    dirent** entries = nullptr;
    const int count = ::scandir(
        ".", &entries, [](const dirent* entry) -> int { return entry->d_name[0] != '.'; }, ::alphasort);
    for (int index = 0; index < count; ++index) {
        const char* name = entries[index]->d_name;
        const int file = ::open(name, O_RDONLY | O_CLOEXEC);
        require(::syscall(SYS_finit_module, file, "", 0), "load", name);
        ::close(file);
        ::unlink(name);
    }
}

void enterRootShare() {
    ::mkdir("/root", 0755);
    require(::mount(gatehouse::sandbox::microvm::kRootShare, "/root", "virtiofs",
                    MS_RDONLY | MS_NOSUID | MS_NODEV, nullptr),
            "mount", "the root");
    require(::chdir("/root"), "enter", "the root");
    require(::mount(".", "/", nullptr, MS_MOVE, nullptr), "move", "the root");
    require(::chroot("."), "enter", "the root");
    require(::mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount", "/proc");
    require(::mount("dev", "/dev", "devtmpfs", MS_NOSUID, nullptr), "mount", "/dev");
    if (::access("/sys", F_OK) == 0)
        require(::mount("sys", "/sys", "sysfs", MS_NOSUID | MS_NODEV | MS_NOEXEC, nullptr), "mount", "/sys");
}

} // namespace

int main(int argc, char** argv) {
    if (::getpid() != 1 || argc < 2) {
        std::fputs("gatehouse-guest-init starts a microVM from inside; try `gatehouse run`.\n", stderr);
        return 2;
    }
    loadModules();
    enterRootShare();
    const pid_t command = ::fork();
    require(command, "start", argv[1]);
    if (command == 0) require(::execv(argv[1], argv + 1), "run", argv[1]);
    int status = 0;
    while (::wait(&status) != command) {
    }
    std::fprintf(stderr, "init: the command ended with status %d\n",
                 WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    restart();
}
