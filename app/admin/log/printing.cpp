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

std::string counted(long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace gatehouse::app
