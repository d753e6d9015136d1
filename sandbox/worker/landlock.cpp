#include "sandbox/worker/landlock.h"

#include "sandbox/kernel.h"
#include "sandbox/os/files.h"

#include <linux/landlock.h>
#include <sys/syscall.h>

namespace gatehouse::sandbox {
namespace {

// Debian 12's headers stop at version 2, so later rights are spelled out.
constexpr std::uint64_t kFirstRights = (1 << 13) - 1;
constexpr std::uint64_t kRefer = 1 << 13;       // version 2
constexpr std::uint64_t kTruncate = 1 << 14;    // version 3
constexpr std::uint64_t kResolveUnix = 1 << 16; // version 9: connecting to a socket by its path
constexpr std::uint64_t kScopeSignal = 1 << 1;  // version 6

constexpr std::uint64_t kReading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kWritingFiles = LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

struct Ruleset {
    std::uint64_t files = 0;
    std::uint64_t network = 0;
    std::uint64_t scopes = 0;
};

Result<> allowBeneath(const Fd& ruleset, const std::string& path, std::uint64_t rights) {
    const auto place = openNoLinks(path, O_PATH);
    if (!place) return {}; // the agent moved it within its HOME, whose rule covers it
    if (!S_ISDIR(TRY(statusOf(*place)).st_mode)) rights &= kWritingFiles;
    const landlock_path_beneath_attr rule{rights, place->get()};
    return check(::syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0),
                 "add a Landlock rule for", path);
}

} // namespace

Result<> applyLandlock(const std::vector<std::string>& writable) {
    const int version = landlockVersion();
    if (version < kFirstUsefulLandlock) return {};
    const Ruleset handled{.files = kFirstRights | kRefer | (version >= 3 ? kTruncate : 0) |
                                   (version >= 9 ? kResolveUnix : 0),
                          .scopes = version >= 6 ? kScopeSignal : 0};
    const Fd ruleset = TRY(own(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0),
                               "create a Landlock ruleset"));
    TRY(allowBeneath(ruleset, "/", kReading));
    for (const char* special : {"/dev", "/proc"})
        TRY(allowBeneath(ruleset, special, kWritingFiles & handled.files));
    for (const std::string& path : writable)
        TRY(allowBeneath(ruleset, path, handled.files));
    return check(::syscall(SYS_landlock_restrict_self, ruleset.get(), 0), "apply Landlock");
}

} // namespace gatehouse::sandbox
