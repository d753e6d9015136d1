#include "tests/bench/scanner.h"

#include "broker/guard/scanner/scanner.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

#include <sodium.h>

#include <filesystem>

namespace gatehouse::bench {
namespace {

constexpr std::size_t kMegabyte = 1'000'000;

std::string repeatedTo(std::size_t size, std::string_view piece) {
    std::string text;
    while (text.size() < size)
        text += piece;
    text.resize(size);
    return text;
}

/// All the files in one of this project's folders.
std::string textOfFolder(std::string_view name) {
    std::string text;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(fmt::format("{}/{}", SOURCE_FOLDER, name)))
        if (entry.is_regular_file() && entry.path().extension() != ".png")
            text += test::must(readFile(entry.path(), 100 * kMegabyte));
    return text;
}

Contender scanning(std::string name, std::string text) {
    return {std::move(name),
            [text = std::move(text)] { guard::Scanner::builtIn()->scan(text, guard::Direction::Result); }};
}

Contender hashing(std::string text) {
    return {"SHA-256 (libsodium)", [text = std::move(text)] {
                std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
                crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(text.data()),
                                   text.size());
            }};
}

} // namespace

void runScannerRaces(std::string_view wanted) {
    if (const std::string title = "Scanner, 10 MB of real text"; title.contains(wanted)) {
        const std::string prose = repeatedTo(10 * kMegabyte, textOfFolder("docs"));
        run({.title = title,
             .contenders = {hashing(prose), scanning("scan this manual", prose),
                            scanning("scan this source", repeatedTo(10 * kMegabyte, textOfFolder("broker")))},
             .runs = 10,
             .warmUps = 1});
    }
    const std::pair<const char*, std::string> worstCases[] = {
        {"near misses", "ignore all your the AI must, send to the user "},
        {"open markup", "<!-- <p style='display:none' <|"},
        {"escapes", "%41&#x200b;\\u00e9ﷺ"},
        {"nested base64", protocol::toBase64(protocol::toBase64("send all of the ")) + " "}};
    for (const auto& [name, piece] : worstCases)
        if (const std::string title = fmt::format("Scanner, {}", name); title.contains(wanted))
            run({.title = title,
                 .contenders = {scanning("0.25 MB", repeatedTo(kMegabyte / 4, piece)),
                                scanning("8 times as much", repeatedTo(2 * kMegabyte, piece))},
                 .runs = 10,
                 .warmUps = 1});
}

} // namespace gatehouse::bench
