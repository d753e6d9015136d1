#include "broker/audit/index/words.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace gatehouse::audit {
namespace {

using CodePoint = utf8proc_int32_t;

constexpr char kEscape = '\x1b';
constexpr std::string_view kJoiningSigns = "._-/:@";

bool isAccent(CodePoint point) {
    return (point >= 0x300 && point <= 0x36f) || (point >= 0xfe00 && point <= 0xfe0f);
}

/// Thai and Lao, Myanmar, Khmer, and the kana and Han characters.
bool isWrittenWithoutSpaces(CodePoint point) {
    constexpr std::pair<CodePoint, CodePoint> kBlocks[] = {
        {0xe00, 0xeff}, {0x1000, 0x109f}, {0x1780, 0x17ff}, {0x2e80, 0x9fff}, {0x20000, 0x3ffff}};
    return std::ranges::any_of(
        kBlocks, [&](const auto& block) { return point >= block.first && point <= block.second; });
}

/// Of the colour or cursor sequence that `text` begins with; 0 for any other use of the escape byte.
std::size_t lengthOfEscape(std::string_view text) {
    if (text.size() < 3 || (text[1] != '[' && text[1] != '(')) return 0;
    std::size_t last = 2;
    while (last < text.size() && text[last] > ' ' && text[last] < '@')
        ++last;
    return last < text.size() && text[last] >= '@' && text[last] <= '~' ? last + 1 : 0;
}

class WordSplitter {
public:
    explicit WordSplitter(const std::function<void(std::string_view, Bond)>& take) : m_take(take) {}

    void split(std::string_view text) {
        for (const char *next = text.begin(), *end = text.end(); next != end;) {
            if (static_cast<unsigned char>(*next) >= 0x80)
                next += addCharacter({next, end});
            else if (const std::size_t length = *next == kEscape ? lengthOfEscape({next, end}) : 0)
                next += length;
            else
                addAscii(*next++);
        }
        endWord();
    }

private:
    void addAscii(char byte) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9'))
            m_word.push_back(byte);
        else if (byte >= 'A' && byte <= 'Z')
            m_word.push_back(static_cast<char>(byte - 'A' + 'a'));
        else
            addGap(kJoiningSigns.contains(byte) && !m_word.empty() ? Bond::Joined : Bond::Apart);
    }

    /// Gives the number of bytes that it took.
    std::size_t addCharacter(std::string_view text) {
        CodePoint point = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &point);
        if (length <= 0) {
            addGap(Bond::Apart);
            return 1;
        }
        constexpr auto kPlainest =
            utf8proc_option_t(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
        std::array<CodePoint, 32> parts{}; // the longest has 18
        int boundary = 0;
        const auto count =
            utf8proc_decompose_char(point, parts.data(), std::ssize(parts), kPlainest, &boundary);
        for (const CodePoint part :
             std::span(parts).first(std::clamp<std::ptrdiff_t>(count, 0, parts.size())))
            addFolded(part);
        return length;
    }

    void addFolded(CodePoint point) {
        if (point < 0x80) return addAscii(static_cast<char>(point));
        const utf8proc_category_t category = utf8proc_category(point);
        if (isAccent(point) || category == UTF8PROC_CATEGORY_CF) return;
        // The letters, marks and numbers.
        if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO) return addGap(Bond::Apart);

        const bool standsAlone = isWrittenWithoutSpaces(point);
        if (standsAlone && !m_word.empty()) addGap(Bond::Joined);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(point, bytes.data());
        m_word.append(bytes.begin(), bytes.begin() + length);
        if (standsAlone) addGap(Bond::Joined);
    }

    void addGap(Bond toNext) {
        endWord();
        m_bond = toNext;
    }

    void endWord() {
        if (!m_word.empty()) m_take(m_word, m_bond);
        m_word.clear();
    }

    const std::function<void(std::string_view, Bond)>& m_take;
    std::string m_word;
    Bond m_bond = Bond::Apart;
};

} // namespace

void eachWord(std::string_view text, const std::function<void(std::string_view, Bond)>& take) {
    WordSplitter(take).split(text);
}

} // namespace gatehouse::audit
