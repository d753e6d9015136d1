#pragma once

#include "sandbox/os/error.h"

#include <map>
#include <source_location>
#include <stdexcept>
#include <string>
#include <vector>

// What libFuzzer and the ordinary tests both run. docs/reference/sanitizers.md says how.
namespace gatehouse::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    /// Throws if a rule does not hold. Says whether the parser took the input, as it must take each seed.
    bool (*run)(std::string_view input);
    Seeds (*seeds)();
};

const std::map<std::string_view, Target>& targets();
bool addTarget(std::string_view name, Target target);

void expect(bool holds, std::string_view rule, std::source_location where = std::source_location::current());

template <typename T>
T expectValue(Result<T> result, std::source_location where = std::source_location::current()) {
    if (!result) expect(false, result.error().message, where);
    return std::move(result).value();
}

/// The input in short pieces, as a socket might give it. The same input is always cut in the same places.
std::vector<std::string_view> piecesOf(std::string_view input);

/// What stands before the first line feed, and what after it.
std::pair<std::string_view, std::string_view> firstLineAndRest(std::string_view input);

/// `bytes` after their big-endian count.
std::string counted(int sizeOfCount, std::string_view bytes);

} // namespace gatehouse::fuzz

#define GATEHOUSE_FUZZ(name, run, seeds) const bool kAdded##run = addTarget(name, {run, seeds});
