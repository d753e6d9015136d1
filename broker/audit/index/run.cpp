#include "broker/audit/index/run.h"

#include "broker/audit/hash.h"
#include "broker/audit/index/packing.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sodium.h>

#include <algorithm>
#include <bit>

namespace gatehouse::audit {
namespace {

constexpr std::uint64_t kOffsetBytes = 8;
constexpr std::uint64_t kRunSaltBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES - kOffsetBytes;
constexpr std::uint64_t kBlockTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr std::size_t kPostingsInBucket = 512;
constexpr int kMostBucketBits = 32;

constexpr std::uint64_t kHeaderBlock = 0;
constexpr std::uint64_t kOutlinesBlock = 1;
constexpr std::uint64_t kFirstBucket = 2;

std::uint64_t blockCount(int bucketBits) {
    return kFirstBucket + (std::uint64_t{1} << bucketBits);
}

std::uint64_t blockOf(Term term, int bucketBits) {
    return kFirstBucket + (term >> kMostBucketBits >> (kMostBucketBits - bucketBits));
}

/// It ties a block to its place in its file.
std::string nonceOf(std::string salt, std::uint64_t block) {
    packWide(salt, block);
    return salt;
}

/// For each term: itself, and the steps from one of its events to the next.
std::string packBucket(std::span<const Posting> postings, Seq first) {
    std::string bytes;
    std::string steps;
    for (auto next = postings.begin(); next != postings.end();) {
        const Term term = next->term;
        steps.clear();
        for (Seq last = first; next != postings.end() && next->term == term; ++next)
            packNumber(steps, next->seq - std::exchange(last, next->seq));
        packWide(bytes, term);
        packText(bytes, steps);
    }
    return bytes;
}

std::vector<Seq> findInBucket(std::string_view bytes, Term term, Seq first) {
    std::vector<Seq> seqs;
    for (Unpacker bucket(bytes); !bucket.isDone() && seqs.empty();) {
        const bool isWanted = bucket.wide() == term;
        for (Unpacker steps(bucket.text()); isWanted && !steps.isDone();)
            seqs.push_back(first += static_cast<Seq>(steps.number()));
    }
    return seqs;
}

} // namespace

std::string RunContents::sealed(const IndexKeys& keys) && {
    const int bucketBits = static_cast<int>(std::bit_width(postings.size() / kPostingsInBucket));
    const std::string name = file.name();
    const std::string salt = randomBytes(kRunSaltBytes);
    std::string offsets;
    std::string bytes(kRunSaltBytes + (blockCount(bucketBits) + 1) * kOffsetBytes, '\0');
    const auto addBlock = [&](std::string_view plain) {
        const std::string nonce = nonceOf(salt, offsets.size() / kOffsetBytes);
        const std::size_t start = bytes.size();
        packWide(offsets, start);
        bytes.resize(start + plain.size() + kBlockTagBytes);
        crypto_aead_xchacha20poly1305_ietf_encrypt(writable(bytes) + start, nullptr, readable(plain),
                                                   plain.size(), readable(name), name.size(), nullptr,
                                                   readable(nonce), keys.blocks.data());
    };

    std::string header;
    packNumber(header, bucketBits);
    packNumber(header, isFull);
    packNumber(header, builtAt.seq);
    packText(header, builtAt.hash);
    addBlock(header);
    addBlock(outlines);

    std::ranges::sort(postings);
    auto next = postings.begin();
    for (std::uint64_t block = kFirstBucket; block < blockCount(bucketBits); ++block) {
        const auto end = std::partition_point(next, postings.end(), [&](const Posting& posting) {
            return blockOf(posting.term, bucketBits) == block;
        });
        addBlock(packBucket({std::exchange(next, end), end}, file.range.from));
    }
    packWide(offsets, bytes.size());
    bytes.replace(0, salt.size() + offsets.size(), salt + offsets);
    return bytes;
}

std::optional<Run> Run::open(OpenLog& log, const RunFile& file) {
    auto fd = openFile(joinPath(indexFolder(log.home), file.name()), O_RDONLY | O_NONBLOCK);
    if (!log.keys || !fd) return std::nullopt;
    const auto status = statusOf(*fd);
    if (!status) return std::nullopt;
    Run run;
    run.m_home = log.home;
    run.m_file = file;
    run.m_keys = *log.keys;
    run.m_fd = std::move(*fd);
    run.m_size = status->st_size;
    run.m_salt = run.bytesAt(0, kRunSaltBytes).value_or("");

    const auto header = run.block(kHeaderBlock);
    if (!header) return std::nullopt;
    Unpacker from(*header);
    run.m_bucketBits = static_cast<int>(from.number() % kMostBucketBits);
    run.m_isFull = from.number() != 0;
    const Milestone builtAt{static_cast<Seq>(from.number()), std::string(from.text())};
    const bool isSound =
        run.block(blockCount(run.m_bucketBits) - 1) && log.hasPassed(builtAt).value_or(false);
    return isSound ? std::optional(std::move(run)) : std::nullopt;
}

std::optional<std::string> Run::bytesAt(std::uint64_t offset, std::uint64_t count) const {
    if (offset > m_size || count > m_size - offset) return std::nullopt;
    std::string bytes(count, '\0');
    if (::pread(m_fd.get(), bytes.data(), count, static_cast<off_t>(offset)) != std::ssize(bytes))
        return std::nullopt;
    return bytes;
}

std::optional<std::string> Run::block(std::uint64_t number) const {
    const auto bounds = bytesAt(kRunSaltBytes + number * kOffsetBytes, 2 * kOffsetBytes);
    if (!bounds || m_salt.size() != kRunSaltBytes) return std::nullopt;
    Unpacker offsets(*bounds);
    const std::uint64_t start = offsets.wide();
    auto bytes = bytesAt(start, offsets.wide() - start);

    const std::string name = m_file.name();
    const std::string nonce = nonceOf(m_salt, number);
    if (!bytes || crypto_aead_xchacha20poly1305_ietf_decrypt(
                      writable(*bytes), nullptr, nullptr, readable(*bytes), bytes->size(), readable(name),
                      name.size(), readable(nonce), m_keys.blocks.data()) != 0)
        return std::nullopt;
    bytes->resize(bytes->size() - kBlockTagBytes);
    return bytes;
}

std::optional<std::string> Run::blockOrReport(std::uint64_t number) const {
    auto bytes = block(number);
    if (!bytes) reportIndexDamage(m_home);
    return bytes;
}

bool Run::isWhole() const {
    for (std::uint64_t number = 0; number < blockCount(m_bucketBits); ++number)
        if (!block(number)) return false;
    return true;
}

std::optional<Outlines> Run::outlines() const {
    return blockOrReport(kOutlinesBlock).transform(Outlines::unpack);
}

std::optional<std::vector<Seq>> Run::find(const Clause& clause) const {
    std::vector<Seq> found;
    for (const Term term : clause) {
        const auto bucket = blockOrReport(blockOf(term, m_bucketBits));
        if (!bucket) return std::nullopt;
        std::vector<Seq> either;
        std::ranges::set_union(found, findInBucket(*bucket, term, m_file.range.from),
                               std::back_inserter(either));
        found = std::move(either);
    }
    return found;
}

std::optional<std::vector<Seq>> Run::findAll(const std::vector<Clause>& clauses) const {
    std::optional<std::vector<Seq>> found = find(clauses.front());
    for (const Clause& clause : std::span(clauses).subspan(1)) {
        if (!found || found->empty()) break;
        const auto more = find(clause);
        if (!more) return std::nullopt;
        std::vector<Seq> both;
        std::ranges::set_intersection(*found, *more, std::back_inserter(both));
        found = std::move(both);
    }
    return found;
}

std::vector<Stretch> stretchesOf(const OpenLog& log, Range range) {
    std::vector<Stretch> stretches;
    const auto extendTo = [&](Seq end, const std::optional<RunFile>& file) {
        end = std::min(end, range.to);
        if (end > range.from) stretches.push_back({{std::exchange(range.from, end), end}, file});
    };
    for (const RunFile& file : listRuns(log.home)) {
        extendTo(file.range.from, std::nullopt);
        extendTo(file.range.to, file);
    }
    extendTo(range.to, std::nullopt);
    return stretches;
}

} // namespace gatehouse::audit
