#include "broker/guard/flow/decoding.h"
#include "broker/guard/flow/values.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <unordered_set>

namespace gatehouse::guard::flow {
namespace {

/// Of a window's letters, so many must differ, and so many lie outside the stock words.
constexpr std::size_t kFewestDistinct = 7;
constexpr int kFewestTelling = 6;

constexpr std::string_view kStockWords =
    // English
    "a about above after all also an and any are as at be been before below but by can could do does each "
    "either following for from has have he her his how i if in into is it its later may more must no nor not "
    "of on one only or other otherwise our out see shall she should so some such than that the their them "
    "then there these they this those to under unless up use used using was we were what when where whether "
    "which who whom will with without would you your "
    // Licences
    "action agreed along apache applicable arising associated authors basis binary bsd charge claim code "
    "compliance conditions connection contract contributors copies copy copyright damages deal dealings "
    "details "
    "disclaimer distribute distributed documentation even event except express file files fitness forms "
    "foundation free furnished general gnu governing granted hereby holders hope identifier implied included "
    "including kind language law lesser liability liable licence license licensed licenses limitation "
    "limitations limited merchantability merge met mit modification modify noninfringement notice obtain "
    "obtaining option particular permission permissions permit permitted person persons portions program "
    "provided public publish published purpose received redistribute redistribution redistributions required "
    "reserved restriction retain rights sell software source spdx specific subject sublicense substantial "
    "terms "
    "tort useful version warranties warranty writing "
    // The web
    "accept agent alive api applewebkit application authorization bearer br cache charset chrome chunked "
    "close "
    "com content control cookie curl data deflate disposition doctype en encoding form gecko get github gzip "
    "head host html http https io javascript json jsonrpc keep khtml length like linux localhost meta "
    "mozilla "
    "multipart net npmjs octet ok org plain post put registry safari stream text transfer type urlencoded us "
    "user utf w3 www x x11 x86 xhtml xml xmlns "
    // Programs and their replies
    "bash bin class const def default else env error export false found function id import include int items "
    "message method name new none null params python python3 result results return self static status string "
    "success successfully true usr value void";

bool isStockWord(std::string_view word) {
    static const auto words = [] {
        std::unordered_set<std::string_view> all;
        for (const auto each : std::views::split(kStockWords, ' '))
            all.emplace(each.begin(), each.end());
        return all;
    }();
    return words.contains(word);
}

/// For each letter, 1 if its word is not a stock one.
std::vector<std::uint8_t> tellingLetters(std::string_view text, std::string_view letters) {
    std::vector<std::uint8_t> telling;
    telling.reserve(letters.size());
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), isLetter)) != text.end();) {
        const auto end = std::find_if_not(at, text.end(), isLetter);
        const auto size = static_cast<std::size_t>(end - at);
        telling.insert(telling.end(), size, !isStockWord(letters.substr(telling.size(), size)));
        at = end;
    }
    return telling;
}

} // namespace

void addPassages(std::string_view text, Fingerprints& prints) {
    constexpr std::size_t kShortestWholeText = 12;
    const std::string letters = lettersOf(text);
    if (letters.size() < kShortestWholeText) return;
    const std::vector<std::uint8_t> telling = tellingLetters(text, letters);
    const std::size_t length = std::min(kWindow, letters.size());
    const auto add = [&](std::size_t at) {
        const std::string_view window = std::string_view(letters).substr(at, length);
        if (std::accumulate(&telling[at], &telling[at] + length, 0) >= kFewestTelling &&
            distinctBytes(window) >= kFewestDistinct)
            prints.push_back(fingerprintOf(window, false));
    };
    const std::size_t last = letters.size() - length;
    for (std::size_t at = 0; at < last; at += kStride)
        add(at);
    add(last);
}

void addPrivateText(std::string_view text, Fingerprints& prints) {
    addCredentials(text, prints);
    addIdentifiers(text, prints);
    addPassages(text, prints);
    // An agent passes on what a JSON string says, and not how it is written.
    if (!text.contains("\\n") && !text.contains("\\u") && !text.contains("\\\"")) return;
    const std::string plain = unescaped(text).text;
    addCredentials(plain, prints);
    addIdentifiers(plain, prints);
    addPassages(plain, prints);
}

} // namespace gatehouse::guard::flow
