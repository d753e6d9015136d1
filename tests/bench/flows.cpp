#include "tests/bench/flows.h"

#include "broker/guard/flow/index.h"
#include "broker/guard/flow/values.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

#include <sodium.h>

#include <algorithm>
#include <random>

namespace gatehouse::bench {
namespace {

using namespace guard::flow;

constexpr std::size_t kSentBytes = 10'000'000;

std::string drawnFrom(std::string_view alphabet, std::size_t size) {
    std::mt19937 random(size);
    std::string text(size, ' ');
    std::ranges::generate(text, [&] { return alphabet[random() % alphabet.size()]; });
    return text;
}

Contender searching(std::string name, const Index& index, std::string sent) {
    return {std::move(name), [&index, sent = std::move(sent)] {
                constexpr std::size_t kPiece = 64 * 1024;
                StreamSearch search;
                for (std::size_t at = 0; at < sent.size(); at += kPiece)
                    search.read(index, std::string_view(sent).substr(at, kPiece));
            }};
}

} // namespace

void runFlowRaces(std::string_view wanted) {
    const std::string title = "Flows, 10 MB sent with 1 MB of private text known";
    if (!title.contains(wanted)) return;
    Fingerprints prints;
    addPrivateText(drawnFrom("abcdefghijklmnopqrstuvwxyz     ", 1'000'000) + " password=kV9x2Lq8Zt", prints);
    Index index;
    for (const Fingerprint& print : prints)
        index.add(print, 0);

    const std::string page = test::must(readFile(SOURCE_FOLDER "/docs/policy.md", kSentBytes));
    std::string prose;
    while (prose.size() < kSentBytes)
        prose += page;
    prose.resize(kSentBytes);
    std::string noise(kSentBytes, '\0');
    randombytes_buf(noise.data(), noise.size());
    const auto hash = [&] {
        std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
        crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(prose.data()), prose.size());
    };
    run({.title = title,
         .contenders = {{"SHA-256 (libsodium)", hash},
                        searching("search prose", index, prose),
                        searching("search random bytes", index, noise),
                        searching("search base64", index, protocol::toBase64(noise).substr(0, kSentBytes)),
                        searching("search hex", index, drawnFrom("0123456789abcdef", kSentBytes))},
         .runs = 10,
         .warmUps = 1});
}

} // namespace gatehouse::bench
