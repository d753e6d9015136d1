#pragma once

#include "broker/guard/scanner/scanner.h"

namespace gatehouse::app {

struct FileFinding {
    guard::Finding finding; ///< In bytes of the file.
    std::size_t line = 1;
    std::string excerpt;
};

/// Scans a file or a pipe to its end, holding only a part of it at a time. It may be UTF-16 with a BOM.
Result<std::vector<FileFinding>> scanFile(int fd, std::string_view name, const guard::Scanner& scanner,
                                          guard::Direction direction);

} // namespace gatehouse::app
