#include "broker/guard/flow/index.h"

#include "broker/guard/flow/decoding.h"

#include <bit>
#include <utility>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kFirstSlots = 1 << 12;
constexpr std::size_t kSlotsPerFilterWord = 4;
constexpr int kFilterShift = 35;
constexpr int kDeepestEncoding = 3;
constexpr int kDeepestEscape = 2;

/// A block and its readings stay in the processor's cache.
constexpr std::size_t kBlock = 32 * 1024;

/// Each block is searched with so much of what came before: enough for a window under three encodings.
constexpr std::size_t kOverlap = 768;

std::uint64_t filterBitsOf(std::uint64_t hash) {
    return std::uint64_t{1} << (hash >> 1 & 63) | std::uint64_t{1} << (hash >> 7 & 63) |
           std::uint64_t{1} << (hash >> 13 & 63);
}

} // namespace

bool Index::add(const Fingerprint& print, SourceId source, const std::function<bool(SourceId)>& yields) {
    if (m_size < kCapacity && m_size * 4 >= m_hashes.size() * 3) grow();
    if (const std::size_t slot = slotOf(print.hash); m_hashes[slot] != 0) {
        Owner& owner = m_owners[slot];
        if (yields && yields(owner.source)) owner.source = source;
        owner.isSecret |= print.isSecret;
        return true;
    }
    if (m_size >= kCapacity) return false;
    place(print.hash, {source, print.isSecret});
    ++m_size;
    if (print.length == kWindow) return true;
    m_lengths.resize(std::size_t{1} << 16);
    m_openings[print.opening / 64] |= std::uint64_t{1} << print.opening % 64;
    m_lengths[print.opening] |= 1U << print.length;
    return true;
}

std::size_t Index::slotOf(std::uint64_t hash) const {
    const std::size_t mask = m_hashes.size() - 1;
    std::size_t slot = hash >> 32 & mask;
    while (m_hashes[slot] != 0 && m_hashes[slot] != hash)
        slot = (slot + 1) & mask;
    return slot;
}

void Index::place(std::uint64_t hash, Owner owner) {
    const std::size_t slot = slotOf(hash);
    m_hashes[slot] = hash;
    m_owners[slot] = owner;
    m_filter[hash >> kFilterShift & (m_filter.size() - 1)] |= filterBitsOf(hash);
}

void Index::grow() {
    const std::size_t slots = std::max(kFirstSlots, 2 * m_hashes.size());
    const auto hashes = std::exchange(m_hashes, std::vector<std::uint64_t>(slots));
    const auto owners = std::exchange(m_owners, std::vector<Owner>(slots));
    m_filter.assign(slots / kSlotsPerFilterWord, 0);
    for (std::size_t slot = 0; slot < hashes.size(); ++slot)
        if (hashes[slot] != 0) place(hashes[slot], owners[slot]);
}

inline bool Index::mayHave(std::uint64_t hash) const {
    const std::uint64_t bits = filterBitsOf(hash);
    return (m_filter[hash >> kFilterShift & (m_filter.size() - 1)] & bits) == bits;
}

void Index::lookUp(std::uint64_t hash, Encoding encoding, Matches& matches) const {
    const std::size_t slot = slotOf(hash);
    if (m_hashes[slot] != 0 && (m_owners[slot].isSecret || !m_common.has(hash)))
        matches.try_emplace(SourceId{m_owners[slot].source}, encoding);
}

void Index::searchLetters(std::string_view bytes, Encoding encoding, Matches& matches) const {
    const std::string letters = lettersOf(bytes);
    if (letters.size() >= kWindow) searchWindows(letters, encoding, matches);
    if (letters.size() >= kShortestValue && !m_lengths.empty()) searchValues(letters, encoding, matches);
}

// These two run for each byte that leaves, so they keep all in locals and check their bounds once.
void Index::searchWindows(const std::string& letters, Encoding encoding, Matches& matches) const {
    const Hasher hasher = Hasher::ofProcess();
    const std::uint64_t* const filter = m_filter.data();
    const std::size_t mask = m_filter.size() - 1;
    const char* const last = &letters[letters.size() - kWindow];
    for (const char* first = letters.data(); first <= last; ++first) {
        const std::uint64_t hash = hasher.window(first);
        const std::uint64_t bits = filterBitsOf(hash);
        if ((filter[hash >> kFilterShift & mask] & bits) == bits) [[unlikely]]
            lookUp(hash, encoding, matches);
    }
}

void Index::searchValues(const std::string& letters, Encoding encoding, Matches& matches) const {
    const Hasher hasher = Hasher::ofProcess();
    const char* const end = letters.data() + letters.size();
    for (const char* first = letters.data(); first + kShortestValue <= end; ++first) {
        const std::size_t opening = hasher.opening(first) >> 48;
        if ((m_openings[opening / 64] >> opening % 64 & 1) == 0) [[likely]]
            continue;
        for (std::uint32_t lengths = m_lengths[opening]; lengths != 0; lengths &= lengths - 1) {
            const auto length = static_cast<std::size_t>(std::countr_zero(lengths));
            const std::uint64_t hash = hasher.value(std::string_view(first, end).substr(0, length));
            if (mayHave(hash)) lookUp(hash, encoding, matches);
        }
    }
}

/// `bytes` have been searched as they are.
void Index::searchLayer(std::string_view bytes, Encoding encoding, int depth, Matches& matches) const {
    std::string plain;
    for (int layer = 0; layer < kDeepestEscape && (bytes.contains('%') || bytes.contains('\\')); ++layer) {
        Unescaped next = unescaped(bytes);
        if (next.text.size() == bytes.size()) break;
        plain = std::move(next.text);
        bytes = plain;
        if (encoding == Encoding::Plain && next.hadPercent) encoding = Encoding::Url;
        searchLetters(bytes, encoding, matches);
    }
    if (depth == kDeepestEncoding) return;
    searchDecoded(hexReadings(bytes), depth == 0 ? Encoding::Hex : encoding, depth + 1, matches);
    searchDecoded(base64Readings(bytes), depth == 0 ? Encoding::Base64 : encoding, depth + 1, matches);
}

void Index::searchDecoded(std::string_view bytes, Encoding encoding, int depth, Matches& matches) const {
    if (bytes.empty()) return;
    searchLetters(bytes, encoding, matches);
    searchLayer(printableStretches(bytes), encoding, depth, matches);
}

void Index::search(std::string_view bytes, Matches& matches) const {
    for (std::size_t at = 0; m_size > 0 && at < bytes.size(); at += kBlock) {
        const std::size_t before = std::min(at, kOverlap);
        const std::string_view block = bytes.substr(at - before, before + kBlock);
        searchLetters(block, Encoding::Plain, matches);
        searchLayer(block, Encoding::Plain, 0, matches);
    }
}

Matches StreamSearch::read(const Index& index, std::string_view bytes) {
    Matches matches;
    m_tail += bytes;
    index.search(m_tail, matches);
    if (m_tail.size() > kOverlap) m_tail = m_tail.substr(m_tail.size() - kOverlap);
    return matches;
}

} // namespace gatehouse::guard::flow
