#include "sandbox/kernel.h"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace gatehouse::sandbox {

int landlockVersion() {
    const long version = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return version < 0 ? 0 : static_cast<int>(version);
}

} // namespace gatehouse::sandbox
