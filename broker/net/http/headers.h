#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gatehouse::net {

struct Header {
    std::string name;
    std::string value;
};

/// In the order and the spelling in which they were sent.
using Headers = std::vector<Header>;

/// Compares as HTTP compares names: ASCII, in any case.
bool isSameToken(std::string_view left, std::string_view right);

std::size_t countHeaders(const Headers& headers, std::string_view name);

/// The value of the first with that name.
std::optional<std::string> findHeader(const Headers& headers, std::string_view name);

/// The entries of all comma-separated lists with that name.
std::vector<std::string> listedIn(const Headers& headers, std::string_view name);

void removeHeaders(Headers& headers, std::string_view name);

/// Leaves exactly one with that name.
void setHeader(Headers& headers, std::string_view name, std::string value);

/// One line for each, and the empty line that ends them.
std::string formatHeaders(const Headers& headers);

} // namespace gatehouse::net
