#pragma once

#include "sandbox/os/fd.h"
#include "sandbox/spec.h"

#include <linux/filter.h>

#include <vector>

namespace gatehouse::sandbox {

/// system_calls.h as a kernel filter.
class SeccompFilter {
public:
    static Result<SeccompFilter> compile(Tracing tracing);

    /// Puts this process under the filter for good, and returns the listener for its notifications.
    Result<Fd> install() const;

private:
    std::vector<sock_filter> m_program;
};

std::string systemCallName(int number);

} // namespace gatehouse::sandbox
