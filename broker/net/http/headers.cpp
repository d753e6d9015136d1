#include "broker/net/http/headers.h"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace gatehouse::net {
namespace {

auto headerNamed(std::string_view name) {
    return [name](const Header& header) { return isSameToken(header.name, name); };
}

} // namespace

bool isSameToken(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, [](unsigned char one, unsigned char other) {
        return std::tolower(one) == std::tolower(other);
    });
}

std::size_t countHeaders(const Headers& headers, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::count_if(headers, headerNamed(name)));
}

std::optional<std::string> findHeader(const Headers& headers, std::string_view name) {
    const auto found = std::ranges::find_if(headers, headerNamed(name));
    return found == headers.end() ? std::nullopt : std::optional(found->value);
}

std::vector<std::string> listedIn(const Headers& headers, std::string_view name) {
    constexpr const char* kBlanks = " \t";
    std::vector<std::string> entries;
    for (const Header& header : headers) {
        if (!isSameToken(header.name, name)) continue;
        for (const auto part : std::views::split(header.value, ',')) {
            const std::string_view entry(part.begin(), part.end());
            if (const std::size_t first = entry.find_first_not_of(kBlanks); first != std::string_view::npos)
                entries.emplace_back(entry.substr(first, entry.find_last_not_of(kBlanks) + 1 - first));
        }
    }
    return entries;
}

void removeHeaders(Headers& headers, std::string_view name) {
    std::erase_if(headers, headerNamed(name));
}

void setHeader(Headers& headers, std::string_view name, std::string value) {
    removeHeaders(headers, name);
    headers.push_back({std::string(name), std::move(value)});
}

std::string formatHeaders(const Headers& headers) {
    std::string text;
    for (const auto& [name, value] : headers)
        text.append(name).append(": ").append(value).append("\r\n");
    return text + "\r\n";
}

} // namespace gatehouse::net
