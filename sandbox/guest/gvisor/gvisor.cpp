#include "sandbox/guest/guest.h"

namespace gatehouse::sandbox {

Result<> runInGvisor() {
    return fail("this guest is not available in this version");
}

} // namespace gatehouse::sandbox
