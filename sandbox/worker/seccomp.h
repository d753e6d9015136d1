#pragma once

#include "sandbox/filters.h"
#include "sandbox/os/fd.h"

#include <linux/filter.h>

#include <span>

namespace gatehouse::sandbox {

/// system_calls.h as a kernel filter, which filter_compiler.cpp made during the build.
class SeccompFilter {
public:
    explicit SeccompFilter(Filter which);

    /// The program as the kernel gets it.
    std::string_view bytes() const {
        return {reinterpret_cast<const char*>(m_program.data()), m_program.size_bytes()};
    }

    /// Puts this process under the filter for good, and returns the listener for its notifications.
    Result<Fd> install() const;

private:
    std::span<const sock_filter> m_program;
};

std::string systemCallName(int number);

} // namespace gatehouse::sandbox
