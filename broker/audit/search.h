#pragma once

#include "broker/audit/reader.h"

namespace re2 {
class RE2;
}

namespace gatehouse::audit {

/// Looks for words in an event's text and payloads, whatever their case, and inside longer words too. No
/// index can do that, so it reads each event that it is given.
class Search {
public:
    /// `words` are separated by spaces.
    static Result<Search> compile(std::string_view words);

    /// Whether every word occurs somewhere in the event.
    Result<bool> matches(Reader& reader, const Event& event) const;

    const std::string& written() const { return m_written; }

private:
    std::string m_written;
    std::vector<std::shared_ptr<const re2::RE2>> m_words;
};

} // namespace gatehouse::audit
