#include "broker/guard/flow/values.h"

#include <algorithm>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kShortestIdentifier = 8;

constexpr bool isDecimal(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isLowerCase(char byte) {
    return byte >= 'a' && byte <= 'z';
}

bool isAlphanumeric(char byte) {
    return isDecimal(byte) || isLowerCase(byte) || (byte >= 'A' && byte <= 'Z');
}

/// Gives each longest run of bytes that belong.
void forEachRun(std::string_view text, auto belongs, auto take) {
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
        const auto end = std::find_if_not(at, text.end(), belongs);
        if (static_cast<std::size_t>(end - at) >= kShortestIdentifier) take(std::string_view(at, end));
        at = end;
    }
}

void addWhole(std::string_view value, Fingerprints& prints) {
    const std::string letters = lettersOf(value);
    if (letters.size() >= kShortestIdentifier)
        prints.push_back(fingerprintOf(std::string_view(letters).substr(0, kWindow), false));
}

bool startsWithDate(std::string_view text) {
    if (!text.starts_with("19") && !text.starts_with("20")) return false;
    const std::string_view month = text.substr(text[4] == '-' ? 5 : 4, 2);
    return isDecimal(text[2]) && isDecimal(text[3]) && month >= "01" && month <= "12";
}

bool isMailAddress(std::string_view word) {
    const std::size_t at = word.find('@');
    if (at == 0 || at == std::string_view::npos || at + 1 == word.size()) return false;
    const std::string_view domain = word.substr(at + 1);
    return domain.contains('.') && !isDecimal(domain.front()) && !isDecimal(domain.back()) &&
           !word.starts_with("git@") && !word.starts_with("user@") && !word.contains("noreply");
}

/// "x7Kq92mP" and "P4821993" are; "sha256sum" and "base64url" are not.
bool isToken(std::string_view word) {
    std::size_t turns = 0;
    for (std::size_t at = 1; at < word.size(); ++at)
        turns += isDecimal(word[at]) != isDecimal(word[at - 1]);
    return turns > 0 && (turns >= 4 || std::ranges::count_if(word, isDecimal) >= 6) &&
           distinctBytes(word) >= 6 && !word.starts_with("0x") && !startsWithDate(word);
}

/// Such as "ACCT-4821-9934".
bool isReference(std::string_view word) {
    return !isDecimal(word.front()) && word.contains('-') && std::ranges::none_of(word, isLowerCase) &&
           std::ranges::count_if(word, isDecimal) >= 5 && !word.starts_with("CVE-") &&
           !word.starts_with("ISO-") && !word.starts_with('-');
}

bool isPersonalNumber(std::string_view written) {
    const std::string digits = lettersOf(written);
    if (digits.size() < 9 || digits.size() > 19) return false;
    const bool isUnbroken = digits.size() == written.size();
    const bool isTimestamp = isUnbroken && digits.front() == '1' && digits.size() % 3 == 1;
    const bool isRowOfFigures = (written.size() - digits.size()) * 3 > digits.size() + 2;
    const bool isCardSized = digits.size() >= 15 && digits.size() <= 16;
    return distinctBytes(digits) >= (isCardSized ? 2 : 4) && !isTimestamp && !isRowOfFigures &&
           !startsWithDate(written) && !std::string_view("01234567890").contains(digits) &&
           !digits.starts_with("214748364") && !digits.starts_with("429496729");
}

void addNumbers(std::string_view run, Fingerprints& prints) {
    const std::size_t first = run.find_first_not_of(" -()");
    if (first == std::string_view::npos) return;
    run = run.substr(first, run.find_last_not_of(" -()") - first + 1);
    if (isPersonalNumber(run)) return addWhole(run, prints);
    // A card's number may have its expiry date right after it.
    constexpr std::size_t kSpacedCard = 19;
    if (run.size() > kSpacedCard && run[4] == run[9] && run[9] == run[14] && !isDecimal(run[4]) &&
        isPersonalNumber(run.substr(0, kSpacedCard)))
        addWhole(run.substr(0, kSpacedCard), prints);
    forEachRun(
        run, [](char byte) { return byte != ' '; },
        [&](std::string_view part) {
            if (isPersonalNumber(part)) addWhole(part, prints);
        });
}

/// A long one is told by its parts too.
void addToken(std::string_view token, Fingerprints& prints) {
    constexpr std::size_t kPiece = 16;
    constexpr std::size_t kStep = 4;
    constexpr std::size_t kLongestInPieces = 128; // beyond that it is running text
    addWhole(token, prints);
    if (token.size() < kPiece + kStep || token.size() > kLongestInPieces) return;
    for (std::size_t at = 0; at + kPiece <= token.size(); at += kStep)
        if (const std::string_view piece = token.substr(at, kPiece); distinctBytes(piece) >= 6)
            addWhole(piece, prints);
}

void addWords(std::string_view word, Fingerprints& prints) {
    while (word.ends_with('.'))
        word.remove_suffix(1);
    if (isMailAddress(word) || (!word.empty() && isReference(word))) return addWhole(word, prints);
    forEachRun(word, isAlphanumeric, [&](std::string_view part) {
        if (isToken(part)) addToken(part, prints);
    });
}

} // namespace

void addIdentifiers(std::string_view text, Fingerprints& prints) {
    forEachRun(
        text,
        [](char byte) {
            return isAlphanumeric(byte) || byte == '@' || byte == '.' || byte == '-' || byte == '_' ||
                   byte == '+';
        },
        [&](std::string_view word) { addWords(word, prints); });
    forEachRun(
        text,
        [](char byte) { return isDecimal(byte) || byte == ' ' || byte == '-' || byte == '(' || byte == ')'; },
        [&](std::string_view run) {
            const char before = run.begin() == text.begin() ? ' ' : run.begin()[-1];
            const bool isFraction = before == '.' && isDecimal(run[0]);
            const bool endsName = isAlphanumeric(before) && run[0] == '-';
            if (!isFraction && !endsName) addNumbers(run, prints);
        });
}

} // namespace gatehouse::guard::flow
