#pragma once

#include <string>
#include <string_view>

// A placeholder in a header's value: as it is, or inside the base64 of Basic authentication.
namespace gatehouse::net {

bool holdsPlaceholder(std::string_view value, std::string_view placeholder);

struct FilledValue {
    std::string value;
    std::string basicToken; ///< The new base64, if the placeholder was inside one.
};

FilledValue fillPlaceholder(std::string_view value, std::string_view placeholder, std::string_view secret);

} // namespace gatehouse::net
