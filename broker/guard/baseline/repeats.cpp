#include "broker/guard/baseline/repeats.h"

#include <algorithm>
#include <bit>

namespace gatehouse::guard {
namespace {

void stirDigest(CallDigest& digest, std::uint64_t part) {
    digest.hash = (std::rotl(digest.hash, 23) ^ part) * 0x9e3779b97f4a7c15 + 1;
}

} // namespace

void CallDigest::addText(std::string_view text) {
    constexpr std::size_t kEachEnd = 8 * 1024;
    const std::hash<std::string_view> hashOf;
    bytes += std::ssize(text);
    stirDigest(*this, text.size());
    stirDigest(*this, hashOf(text.substr(0, kEachEnd)));
    if (text.size() > kEachEnd) stirDigest(*this, hashOf(text.substr(text.size() - kEachEnd)));
}

void CallDigest::addValue(const json::value& value) {
    if (const json::object* object = value.if_object()) {
        for (const auto& member : *object)
            addValue(member.value());
    } else if (const json::array* array = value.if_array()) {
        for (const json::value& item : *array)
            addValue(item);
    } else if (const json::string* text = value.if_string()) {
        addText(*text);
    } else {
        stirDigest(*this, std::hash<json::value>()(value));
    }
}

void CallDigest::addFacts(const json::object& facts) {
    for (const auto& fact : facts)
        if (fact.key() != "call" && fact.key() != "headers") addValue(fact.value());
}

std::optional<CallCycle> CycleFinder::add(std::uint64_t digest) {
    constexpr std::size_t kFewestCalls = 20;
    constexpr std::size_t kFewestRounds = 10;
    std::optional<CallCycle> found;
    for (std::size_t length = 1; length <= kLongestCycle; ++length) {
        std::size_t& matches = m_matches[length - 1];
        matches = m_last[length - 1] == digest ? matches + 1 : 0;
        const std::size_t calls = matches + length;
        if (!found && calls >= std::max(kFewestCalls, kFewestRounds * length))
            found = CallCycle{length, calls / length};
    }
    std::shift_right(m_last.begin(), m_last.end(), 1);
    m_last.front() = digest;
    return found;
}

} // namespace gatehouse::guard
