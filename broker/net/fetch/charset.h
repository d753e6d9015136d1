#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gatehouse::net {

/// A body, or the start of one, as UTF-8. Nothing if it is not text. As in a browser, the charset is that of
/// its byte order mark, else of `contentType`, else the one that its HTML or XML names.
std::optional<std::string> bodyAsText(std::string_view body, std::string_view contentType);

} // namespace gatehouse::net
