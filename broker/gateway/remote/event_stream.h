#pragma once

#include "sandbox/os/error.h"

#include <chrono>
#include <optional>
#include <vector>

namespace gatehouse::gateway {

struct StreamEvent {
    std::string type; ///< "message", unless it names another.
    std::string data;
    bool operator==(const StreamEvent&) const = default;
};

/// Where a stream can be taken up again, and how soon. It outlasts a connection.
struct Bookmark {
    std::string lastId;
    std::optional<std::chrono::milliseconds> retry;
};

/// Reads server-sent events as the HTML standard does, from pieces that are cut anywhere.
class EventStream {
public:
    static constexpr std::size_t kLongestId = 1024;

    /// It keeps `bookmark` up to date. A longer id than kLongestId counts as an empty one.
    EventStream(Bookmark& bookmark, std::size_t largestData);

    /// The events that this piece completes. Too large an event is an error, after which it is of no use.
    Result<std::vector<StreamEvent>> take(std::string_view piece);

private:
    void takeLine(std::string_view line, std::vector<StreamEvent>& events);
    void takeField(std::string_view name, std::string_view value);

    Bookmark& m_bookmark;
    const std::size_t m_largestData;
    std::string m_line;
    std::string m_id; ///< It reaches the bookmark only once its event is whole.
    std::string m_type;
    std::optional<std::string> m_data;
    bool m_isFirstLine = true;
    bool m_followsReturn = false;
};

} // namespace gatehouse::gateway
