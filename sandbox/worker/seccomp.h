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

    static Result<SeccompFilter> compileForEngine();

    /// The program as the kernel gets it.
    std::string_view bytes() const {
        return {reinterpret_cast<const char*>(m_program.data()), m_program.size() * sizeof(sock_filter)};
    }

    /// Puts this process under the filter for good, and returns the listener for its notifications.
    Result<Fd> install() const;

private:
    static Result<SeccompFilter> exported(void* rules);

    std::vector<sock_filter> m_program;
};

std::string systemCallName(int number);

} // namespace gatehouse::sandbox
