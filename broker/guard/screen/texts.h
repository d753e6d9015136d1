#pragma once

#include "broker/guard/scanner/scanner.h"
#include "sandbox/os/json.h"

#include <deque>

// What a model would read in a piece of JSON, and what the scanner finds in that.
namespace gatehouse::guard {

/// Roughly how long wordsIn() would be, without the work.
std::size_t bulkOfWords(const json::object& object);

/// Its strings and wordy keys, each on a line of its own, in order. Images and sounds are left out.
std::string wordsIn(const json::object& object);

/// What an agent has lately sent. Coming back, as from `echo` or a file that it wrote, it is no news to it.
class SentTexts {
public:
    static constexpr std::size_t kBytes = 256 * 1024;

    void add(const json::value& arguments);

    /// Overwrites the lines or whole arguments around those findings that are echoes. False if none is.
    bool blankEchoes(std::string& text, const std::vector<Finding>& findings) const;

private:
    std::deque<std::shared_ptr<const std::string>> m_texts; ///< Shared, so that a copy is cheap.
    std::size_t m_bytes = 0;
};

/// What one text came to.
struct Sighting {
    std::vector<std::string> rules; ///< Sorted. Empty if there is no finding.
    std::string what;               ///< Of the first finding, as is `excerpt`.
    std::string excerpt;
    json::array findings; ///< {rule, what, offset, excerpt}

    explicit operator bool() const { return !rules.empty(); }
    void add(const Finding& finding, std::string_view quoted);
};

/// Findings that end within `leadIn`, which comes just before the text, belong to an earlier result.
Sighting sightInResult(const Scanner& scanner, const json::object& result, const SentTexts& sent = {},
                       std::string_view leadIn = {});

Sighting sightInRequest(const Scanner& scanner, const json::object& arguments);

} // namespace gatehouse::guard
