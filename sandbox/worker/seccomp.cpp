#include "sandbox/worker/seccomp.h"

#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <ranges>

namespace gatehouse::sandbox {
namespace {

#include "sandbox/worker/filters.inc"

} // namespace

SeccompFilter::SeccompFilter(Filter which) : m_program(kPrograms[std::to_underlying(which)]) {}

Result<Fd> SeccompFilter::install() const {
    const sock_fprog program{static_cast<unsigned short>(m_program.size()),
                             const_cast<sock_filter*>(m_program.data())};
    const auto load = [&](unsigned long flags) {
        return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER | flags,
                         &program);
    };
    // Linux 5.19 can keep a signal from interrupting a call once the supervisor has it.
    const long listener = load(SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV);
    return own(listener < 0 && errno == EINVAL ? load(0) : listener, "install the seccomp filter");
}

std::string systemCallName(int number) {
    for (int at = 0; const auto name : std::views::split(kSystemCallNames, '\n'))
        if (at++ == number && !name.empty()) return {name.begin(), name.end()};
    return std::to_string(number);
}

} // namespace gatehouse::sandbox
