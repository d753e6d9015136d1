#include "sandbox/files/replace.h"

#include "sandbox/files/content.h"

#include <algorithm>
#include <cstring>

namespace gatehouse::sandbox::files {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// Unlike std::string's, this search stays linear on repetitive text.
std::size_t findIn(std::string_view text, std::string_view wanted, std::size_t from = 0) {
    const void* found = ::memmem(text.data() + from, text.size() - from, wanted.data(), wanted.size());
    return found ? static_cast<std::size_t>(static_cast<const char*>(found) - text.data()) : kNowhere;
}

std::string_view withoutMark(std::string_view text) {
    return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string withLf(std::string_view text) {
    std::string plain(text);
    plain.resize(dropCarriageReturns(plain.data(), plain.size()));
    return plain;
}

std::string withCrlf(std::string_view text) {
    std::string converted;
    for (const char byte : withLf(text))
        converted.append(byte == '\n' ? 1 : 0, '\r').push_back(byte);
    return converted;
}

std::int64_t lineAt(std::string_view text, std::size_t at) {
    return countLineEnds(text.substr(0, at)) + 1;
}

/// Walks the real text in step with a copy of it that may have had its CRLFs turned into LFs.
class RealText {
public:
    RealText(std::string_view text, bool crlfIsOne) : m_text(text), m_crlfIsOne(crlfIsOne) {}

    /// The real bytes behind the next `length` of the copy.
    std::string_view take(std::size_t length) {
        const std::size_t start = m_at;
        for (; length > 0; --length)
            m_at += m_crlfIsOne && m_text[m_at] == '\r' && m_text.substr(m_at).starts_with("\r\n") ? 2 : 1;
        return m_text.substr(start, m_at - start);
    }

    /// A last line without an ending goes by the line before it.
    bool lineEndsInCrlf() {
        if (m_at >= m_nextLine) {
            const std::size_t ahead = m_text.find('\n', m_at);
            const std::size_t end = ahead == kNowhere ? m_text.rfind('\n') : ahead;
            m_crlf = end != kNowhere && end > 0 && m_text[end - 1] == '\r';
            m_nextLine = ahead == kNowhere ? kNowhere : ahead + 1;
        }
        return m_crlf;
    }

private:
    std::string_view m_text;
    bool m_crlfIsOne;
    std::size_t m_at = 0;
    std::size_t m_nextLine = 0;
    bool m_crlf = false;
};

Failure notFound(std::string_view text, std::string_view wanted, std::string_view name) {
    std::string_view opening = wanted.substr(std::min(wanted.find_first_not_of(" \t\r\n"), wanted.size()));
    opening = opening.substr(0, opening.find('\n'));
    opening = opening.substr(0, opening.find_last_not_of(" \t\r") + 1);
    if (const std::size_t near = opening.empty() ? kNowhere : findIn(text, opening); near != kNowhere)
        return badInput("old_text was not found in {}. Its first line is at line {}, so the indentation or a "
                        "later line differs; read the file there and copy the text exactly",
                        name, lineAt(text, near));
    return badInput("old_text was not found in {}; read the file again and copy the text exactly", name);
}

Failure ambiguous(std::string_view text, std::string_view wanted, std::string_view name) {
    constexpr std::int64_t kLinesNamed = 5;
    std::int64_t count = 0;
    std::string lines;
    // The second match may overlap the first. Counting every overlap would take quadratic time.
    for (std::size_t at = findIn(text, wanted); at != kNowhere;
         at = findIn(text, wanted, at + (count == 1 ? 1 : wanted.size())))
        if (++count <= kLinesNamed) lines += fmt::format("{}{}", count > 1 ? ", " : "", lineAt(text, at));
    return badInput("old_text matches {} places in {} (lines {}{}); add the lines around it to make it "
                    "unique, or set replace_all",
                    count, name, lines, count > kLinesNamed ? " and more" : "");
}

} // namespace

Result<Replaced> replaceIn(std::string_view content, const Replacement& replacement, std::string_view name) {
    const std::string_view body = withoutMark(content);
    const bool quotesMark = body.size() < content.size() && replacement.oldText.starts_with(kByteOrderMark);
    const std::string_view wanted = quotesMark ? withoutMark(replacement.oldText) : replacement.oldText;
    const std::string_view given = quotesMark ? withoutMark(replacement.newText) : replacement.newText;
    if (wanted.empty())
        return badInput("old_text is empty; to make a file or replace all of one, use write_file");
    if (wanted == given) return badInput("old_text and new_text are the same, so there is nothing to change");

    const bool adapts = !wanted.contains('\r');
    const std::string searched = adapts ? withLf(body) : std::string(body);
    const std::size_t first = findIn(searched, wanted);
    if (first == kNowhere) return notFound(searched, wanted, name);
    if (!replacement.everywhere && findIn(searched, wanted, first + 1) != kNowhere)
        return ambiguous(searched, wanted, name);

    const std::string givenWithCrlf = withCrlf(given);
    Replaced replaced{.content = std::string(content.substr(0, content.size() - body.size())),
                      .firstLine = lineAt(searched, first)};
    RealText real(body, adapts);
    std::size_t done = 0;
    for (std::size_t at = first; at != kNowhere; at = findIn(searched, wanted, done)) {
        replaced.content += real.take(at - done);
        replaced.content += adapts && real.lineEndsInCrlf() ? givenWithCrlf : given;
        if (replaced.content.size() > 2 * kMaxEditedBytes)
            return badInput("that would make {} larger than 64 MiB; use run_command for an edit of this size",
                            name);
        real.take(wanted.size());
        done = at + wanted.size();
        ++replaced.count;
    }
    replaced.content += real.take(searched.size() - done);
    return replaced;
}

} // namespace gatehouse::sandbox::files
