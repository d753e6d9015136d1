#pragma once

#include <cstdint>
#include <string>

// Bounded copies of output that may have no end.
namespace gatehouse::tools {

/// The start and the end of a stream, which is where a build says what went wrong.
class Excerpt {
public:
    static constexpr std::size_t kBytes = 64 * 1024;

    void add(std::string_view bytes);
    bool isCut() const { return m_size > kBytes; }

    /// With a line in the middle that says how much is left out.
    std::string text() const;

private:
    std::string m_head;
    std::string m_tail;
    std::size_t m_size = 0;
};

/// The newest bytes of a stream, addressed by their offset in all of it.
class Window {
public:
    static constexpr std::size_t kBytes = 4 * 1024 * 1024;

    void add(std::string_view bytes);
    std::size_t start() const { return m_start; }
    std::size_t end() const { return m_start + m_bytes.size(); }

    /// At most `limit` bytes, ending between characters. Requires start() <= offset <= end().
    std::string_view read(std::size_t offset, std::size_t limit) const;

private:
    std::string m_bytes;
    std::size_t m_start = 0;
};

} // namespace gatehouse::tools
