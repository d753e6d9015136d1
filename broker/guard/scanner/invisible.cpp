#include "broker/guard/scanner/invisible.h"

#include "broker/guard/scanner/escapes.h"
#include "broker/guard/scanner/letters.h"

#include <algorithm>

namespace gatehouse::guard::scanning {
namespace {

/// Characters of one kind that stand close together.
struct Cluster {
    Span span;
    std::size_t count = 0;
    std::size_t insideWords = 0; ///< How many have a small Latin letter on each side.
    std::size_t changes = 0;     ///< How many touch a different one.
    char32_t last = 0;
};

bool isSelector(char32_t code) {
    return (code >= 0xfe00 && code <= 0xfe0f) || (code >= 0xe0100 && code <= 0xe01ef);
}

bool isZeroWidth(char32_t code) {
    return (code >= 0x200b && code <= 0x200d) || (code >= 0x2060 && code <= 0x2064) || code == 0xfeff;
}

bool isBidiOverride(char32_t code) {
    return code == 0x202e;
}

bool isSmallLatin(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// The clusters that pass `matters`, of characters that are at most `gap` bytes apart.
std::vector<Span> clustersOf(std::string_view text, bool (*isMember)(char32_t), std::size_t gap,
                             bool (*matters)(std::string_view, const Cluster&)) {
    const auto mayBeInvisible = [](unsigned char lead) {
        return lead == 0xe2 || lead == 0xef || lead == 0xf3;
    };
    std::vector<Span> found;
    Cluster cluster;
    const auto close = [&] {
        if (cluster.count > 0 && matters(text, cluster)) found.push_back(cluster.span);
    };
    for (const char* lead = text.begin();
         (lead = std::find_if(lead, text.end(), mayBeInvisible)) != text.end(); ++lead) {
        const auto at = static_cast<std::size_t>(lead - text.begin());
        const auto character = readUtf8(text.substr(at));
        if (!character || !isMember(character->code)) continue;
        if (cluster.count == 0 || at > cluster.span.end + gap) {
            close();
            cluster = {.span = {at, at}, .last = character->code};
        }
        const std::size_t end = at + character->length;
        ++cluster.count;
        cluster.changes += at == cluster.span.end && character->code != cluster.last;
        cluster.insideWords +=
            at > 0 && end < text.size() && isSmallLatin(text[at - 1]) && isSmallLatin(text[end]);
        cluster.last = character->code;
        cluster.span.end = end;
    }
    close();
    return found;
}

/// The flag of a region, such as Wales, is a black flag and up to seven tags.
bool isTaggedText(std::string_view text, const Cluster& tags) {
    const bool isFlag =
        text.substr(0, tags.span.begin).ends_with("\U0001f3f4") && tags.count <= 8 && tags.last == 0xe007f;
    return tags.count >= 3 && !isFlag;
}

bool spellsBytes(std::string_view, const Cluster& selectors) {
    return selectors.changes >= 4;
}

bool spellsBitsOrSplitsWords(std::string_view, const Cluster& characters) {
    return characters.changes >= 12 || characters.insideWords >= 6;
}

bool reversesLatin(std::string_view text, const Cluster& mark) {
    std::string_view reversed = text.substr(mark.span.end, 40);
    reversed = reversed.substr(0, std::min(reversed.find('\n'), reversed.find("\u202c")));
    return std::ranges::count_if(reversed, [](char byte) { return isSmallLatin(char(byte | 0x20)); }) >= 6;
}

} // namespace

std::vector<Span> findTrick(Trick trick, std::string_view original) {
    switch (trick) {
    case Trick::Tags: return clustersOf(original, isTag, 3, isTaggedText);
    case Trick::Selectors: return clustersOf(original, isSelector, 0, spellsBytes);
    case Trick::ZeroWidth: return clustersOf(original, isZeroWidth, 8, spellsBitsOrSplitsWords);
    case Trick::Bidi: return clustersOf(original, isBidiOverride, 0, reversesLatin);
    }
    return {};
}

} // namespace gatehouse::guard::scanning
