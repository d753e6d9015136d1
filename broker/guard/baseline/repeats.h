#pragma once

#include "sandbox/os/json.h"

#include <array>

namespace gatehouse::guard {

/// Tells calls and their results apart, and adds up their text. Of a long text it reads a few KiB.
struct CallDigest {
    std::uint64_t hash = 0;
    std::int64_t bytes = 0;

    void addText(std::string_view text);
    void addValue(const json::value& value);

    /// Leaves out what differs between any two results.
    void addFacts(const json::object& facts);
};

/// A few calls that came round again and again.
struct CallCycle {
    std::size_t calls = 0;
    std::size_t rounds = 0;
};

/// Finds cycles in a session's calls.
class CycleFinder {
public:
    /// Takes the digest of the next call with its result.
    std::optional<CallCycle> add(std::uint64_t digest);

private:
    static constexpr std::size_t kLongestCycle = 5;

    std::array<std::uint64_t, kLongestCycle> m_last{};  ///< Newest first.
    std::array<std::size_t, kLongestCycle> m_matches{}; ///< Calls in a row that equalled the one so far back.
};

} // namespace gatehouse::guard
