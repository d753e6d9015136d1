#pragma once

#include "sandbox/os/json.h"

namespace gatehouse::attest {

enum class Spacing { None, Indented };

/// With each object's members in the order of their names' bytes, so that a value has one spelling.
std::string sortedJson(const json::value& value, Spacing spacing);

/// Of all the objects in valid JSON, as it is written.
std::size_t countMembers(std::string_view text);

} // namespace gatehouse::attest
