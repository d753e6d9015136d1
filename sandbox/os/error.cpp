#include "sandbox/os/error.h"

#include <cerrno>
#include <system_error>

namespace gatehouse {

Failure systemError(std::string_view operation, std::string_view object) {
    const int code = errno;
    return Failure(Error{fmt::format("cannot {}{}{}: {}", operation, object.empty() ? "" : " ", object,
                                     std::generic_category().message(code)),
                         Fault::Failed, code});
}

Result<> check(long result, std::string_view operation, std::string_view object) {
    if (result < 0) return systemError(operation, object);
    return {};
}

} // namespace gatehouse
