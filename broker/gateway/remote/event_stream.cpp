#include "broker/gateway/remote/event_stream.h"

#include "sandbox/os/numbers.h"

namespace gatehouse::gateway {

EventStream::EventStream(Bookmark& bookmark, std::size_t largestData)
    : m_bookmark(bookmark), m_largestData(largestData), m_id(bookmark.lastId) {}

Result<std::vector<StreamEvent>> EventStream::take(std::string_view piece) {
    constexpr std::size_t kRoomForName = 16;
    const auto tooLarge = [&] { return fail("an event is over {} bytes", m_largestData); };
    std::vector<StreamEvent> events;
    while (!piece.empty()) {
        if (std::exchange(m_followsReturn, false) && piece.front() == '\n') {
            piece.remove_prefix(1);
            continue;
        }
        const std::string_view part = piece.substr(0, piece.find_first_of("\r\n"));
        if (m_line.size() + part.size() > m_largestData + kRoomForName) return tooLarge();
        m_line += part;
        if (part.size() == piece.size()) break;
        m_followsReturn = piece[part.size()] == '\r';
        piece.remove_prefix(part.size() + 1);
        const std::string line = std::exchange(m_line, {});
        takeLine(line, events);
        if (m_data && m_data->size() > m_largestData) return tooLarge();
    }
    return events;
}

void EventStream::takeLine(std::string_view line, std::vector<StreamEvent>& events) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (std::exchange(m_isFirstLine, false) && line.starts_with(kByteOrderMark))
        line.remove_prefix(kByteOrderMark.size());
    if (line.empty()) {
        m_bookmark.lastId = m_id;
        if (m_data) events.push_back({m_type.empty() ? "message" : m_type, std::move(*m_data)});
        m_data.reset();
        m_type.clear();
        return;
    }
    const std::string_view name = line.substr(0, line.find(':'));
    line.remove_prefix(std::min(line.size(), name.size() + 1));
    takeField(name, line.substr(line.starts_with(' ') ? 1 : 0));
}

void EventStream::takeField(std::string_view name, std::string_view value) {
    if (name == "data") {
        if (m_data)
            m_data->append("\n").append(value);
        else
            m_data = value;
    } else if (name == "event") {
        m_type = value;
    } else if (name == "id" && !value.contains('\0')) {
        m_id = value.size() <= kLongestId ? value : std::string_view();
    } else if (name == "retry") {
        if (const auto delay = parseNumber<std::uint32_t>(value))
            m_bookmark.retry = std::chrono::milliseconds(*delay);
    }
}

} // namespace gatehouse::gateway
