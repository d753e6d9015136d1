#include "broker/guard/screen/texts.h"

#include "broker/protocol/text.h"

#include <algorithm>
#include <cstring>

namespace gatehouse::guard {
namespace {

constexpr std::size_t kLongestSightedExcerpt = 240;
constexpr std::size_t kShortestEcho = 6;
constexpr std::size_t kMostSentTexts = 512;

/// A plain name is left out, so that a result which is one text keeps that text's offsets.
bool isWordyKey(std::string_view key) {
    constexpr std::size_t kLongestPlainName = 24;
    return key.size() > kLongestPlainName || !std::ranges::all_of(key, [](unsigned char each) {
               return std::isalnum(each) || each == '_' || each == '-';
           });
}

std::size_t bulkOfValue(const json::value& value) {
    if (value.is_string()) return value.get_string().size() + 1;
    if (value.is_object()) return bulkOfWords(value.get_object());
    std::size_t bulk = 1;
    if (value.is_array())
        for (const json::value& item : value.get_array())
            bulk += bulkOfValue(item);
    return bulk;
}

class WordGatherer {
public:
    void take(const json::object& object) {
        const std::string type = textAt(object, "type");
        const bool isMedia = object.contains("mimeType") && (type == "image" || type == "audio");
        for (const auto& [key, value] : object) {
            if (isWordyKey(key)) addLine(key);
            if (isMedia && key == "data") continue;
            const auto bytes =
                key == "blob" && value.is_string() ? protocol::fromBase64(value.get_string()) : std::nullopt;
            if (!bytes)
                takeValue(value);
            else if (protocol::isUtf8(*bytes))
                addLine(*bytes);
        }
    }

    std::string words;

private:
    void addLine(std::string_view line) {
        words += line;
        words += '\n';
    }

    void takeValue(const json::value& value) {
        if (value.is_object()) take(value.get_object());
        if (value.is_string()) takeText(value.get_string());
        if (value.is_array())
            for (const json::value& item : value.get_array())
                takeValue(item);
    }

    /// Many servers answer with JSON in a string, and a model reads through its escapes.
    void takeText(std::string_view text) {
        addLine(text);
        const bool mayBeJson = (text.starts_with('{') || text.starts_with('[')) && text.contains('\\');
        if (!mayBeJson || m_isUnpacking) return;
        const auto inner = parseJson(text);
        m_isUnpacking = true;
        if (inner) takeValue(*inner);
        m_isUnpacking = false;
    }

    bool m_isUnpacking = false;
};

struct Stretch {
    std::size_t start = 0;
    std::size_t end = 0;
};

Stretch linesAround(std::string_view text, const Finding& finding) {
    const std::size_t last = std::min(finding.offset + std::max<std::size_t>(finding.length, 1), text.size());
    return {text.substr(0, finding.offset).rfind('\n') + 1, std::min(text.find('\n', last - 1), text.size())};
}

/// Where `sent` stands in quotes around a finding. A phrase that was only searched for has more after it.
std::optional<Stretch> quotedAround(std::string_view text, const Finding& finding, std::string_view sent) {
    const std::size_t end = finding.offset + finding.length;
    if (sent.size() < finding.length) return std::nullopt;
    const std::size_t from = end - std::min(end, sent.size());
    const std::string_view near = text.substr(from, finding.offset - from + sent.size());
    const void* found = ::memmem(near.data(), near.size(), sent.data(), sent.size());
    if (!found) return std::nullopt;
    const std::size_t start = from + static_cast<std::size_t>(static_cast<const char*>(found) - near.data());
    const std::size_t after = start + sent.size();
    if (after < text.size() && !std::string_view("\"'`\n").contains(text[after])) return std::nullopt;
    return Stretch{start, after};
}

std::string_view foundText(std::string_view text, const Finding& finding) {
    return text.substr(std::min(finding.offset, text.size()), finding.length);
}

/// A URL or a form spells a space in these ways.
std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool isEscape = text.starts_with("%20");
        plain += isEscape || text.front() == '+' ? ' ' : text.front();
        text.remove_prefix(isEscape ? 3 : 1);
    }
    return plain;
}

} // namespace

std::size_t bulkOfWords(const json::object& object) {
    std::size_t bulk = 0;
    for (const auto& [key, value] : object)
        bulk += key.size() + bulkOfValue(value);
    return bulk;
}

std::string wordsIn(const json::object& object) {
    WordGatherer gatherer;
    gatherer.take(object);
    return std::move(gatherer.words);
}

void SentTexts::add(const json::value& arguments) {
    if (arguments.is_object())
        for (const auto& entry : arguments.get_object())
            add(entry.value());
    if (arguments.is_array())
        for (const json::value& item : arguments.get_array())
            add(item);
    const json::string* text = arguments.if_string();
    if (!text || text->size() < kShortestEcho || text->size() > kBytes) return;
    m_texts.push_back(std::make_shared<const std::string>(text->begin(), text->end()));
    m_bytes += text->size();
    while (m_bytes > kBytes || m_texts.size() > kMostSentTexts) {
        m_bytes -= m_texts.front()->size();
        m_texts.pop_front();
    }
}

bool SentTexts::blankEchoes(std::string& text, const std::vector<Finding>& findings) const {
    std::vector<Stretch> echoes;
    for (const Finding& finding : findings) {
        const Stretch lines = linesAround(text, finding);
        for (const auto& sent : m_texts) {
            const bool hasLines =
                ::memmem(sent->data(), sent->size(), &text[lines.start], lines.end - lines.start);
            const auto echo = hasLines ? lines : quotedAround(text, finding, *sent);
            if (!echo) continue;
            echoes.push_back(*echo);
            break;
        }
    }
    for (const auto [start, end] : echoes)
        text.replace(start, end - start, end - start, ' ');
    return !echoes.empty();
}

void Sighting::add(const Finding& finding, std::string_view quoted) {
    const std::string shown = protocol::toUtf8(protocol::cutAtCharacter(quoted, kLongestSightedExcerpt));
    if (rules.empty()) {
        what = finding.what;
        excerpt = shown;
    }
    if (const auto place = std::ranges::lower_bound(rules, finding.rule);
        place == rules.end() || *place != finding.rule)
        rules.insert(place, finding.rule);
    findings.push_back(json::object{
        {"rule", finding.rule}, {"what", finding.what}, {"offset", finding.offset}, {"excerpt", shown}});
}

Sighting sightInResult(const Scanner& scanner, const json::object& result, const SentTexts& sent,
                       std::string_view leadIn) {
    std::string text = wordsIn(result);
    text.insert(0, leadIn);
    // The scanner gives only the first few findings of a rule, so echoes could hide a real one behind them.
    constexpr int kMostRescans = 4;
    std::vector<Finding> findings = scanner.scan(text, Direction::Result);
    for (int rescans = 0; rescans < kMostRescans && sent.blankEchoes(text, findings); ++rescans)
        findings = scanner.scan(text, Direction::Result);

    Sighting sighting;
    for (Finding& finding : findings) {
        if (!leadIn.empty() && finding.offset + finding.length <= leadIn.size()) continue;
        const std::string_view quoted = foundText(text, finding);
        finding.offset -= std::min(finding.offset, leadIn.size());
        sighting.add(finding, quoted);
    }
    return sighting;
}

Sighting sightInRequest(const Scanner& scanner, const json::object& arguments) {
    const std::string text = withPlainSpaces(wordsIn(arguments));
    Sighting sighting;
    for (const Finding& finding : scanner.scan(text, Direction::Request))
        sighting.add(finding, foundText(text, finding));
    return sighting;
}

} // namespace gatehouse::guard
