#include "app/admin/log/printing.h"

#include <cstdio>

namespace gatehouse::app {

void emitOutput(std::string_view bytes) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

Result<> flushOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout)) return systemError("write", "the output");
    return {};
}

} // namespace gatehouse::app
