#include "broker/policy/spelling.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace gatehouse::policy {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({replaced, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::set<std::string> accentForms(const std::string& text) {
    std::set<std::string> forms{text};
    for (const auto normalize : {utf8proc_NFC, utf8proc_NFD}) {
        const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> form(
            normalize(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
        if (form) forms.emplace(reinterpret_cast<const char*>(form.get()));
    }
    return forms;
}

std::string asToolName(std::string_view text, std::string_view kept) {
    std::string name;
    for (const char c : text) {
        const bool isPlain = (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
        const bool continuesCharacter = (c & 0xc0) == 0x80;
        if (!continuesCharacter) name += isPlain || kept.contains(c) ? c : '_';
    }
    return name;
}

std::string suggestion(std::string_view word, Names known) {
    const std::string lower = lowerCase(word.substr(0, 64));
    const auto distance = [&](std::string_view name) { return editDistance(lower, name); };
    const std::string_view nearest = std::ranges::min(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, nearest.size() / 3))
        return fmt::format(R"(did you mean "{}"?)", nearest);
    return fmt::format("use one of {}", fmt::join(known, ", "));
}

} // namespace gatehouse::policy
