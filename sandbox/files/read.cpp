#include "sandbox/files/content.h"
#include "sandbox/files/operations.h"
#include "sandbox/files/regular_file.h"

#include <sodium.h>

#include <array>

namespace gatehouse::sandbox::files {
namespace {

constexpr std::int64_t kDefaultLines = 2000;
constexpr std::size_t kMaxPageBytes = 256 * 1024;
constexpr std::size_t kMaxImageBytes = 5 * 1024 * 1024;
constexpr std::size_t kReadChunkBytes = 64 * 1024;
// A larger file is recorded without a hash, so that a page of a huge log does not cost a pass over all of it.
constexpr std::int64_t kMaxHashedBytes = 32 * 1024 * 1024;

class Sha256 {
public:
    Sha256() { crypto_hash_sha256_init(&m_state); }

    void add(std::string_view bytes) {
        crypto_hash_sha256_update(&m_state, reinterpret_cast<const unsigned char*>(bytes.data()),
                                  bytes.size());
    }

    std::string finish() {
        std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
        crypto_hash_sha256_final(&m_state, digest.data());
        std::array<char, 2 * crypto_hash_sha256_BYTES + 1> hex{};
        return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
    }

private:
    crypto_hash_sha256_state m_state{};
};

/// Collects a run of whole lines from a stream, holding no more than one page of it.
class Page {
public:
    Page(std::int64_t first, std::int64_t limit) : m_first(first), m_limit(limit) {}

    void add(std::string_view chunk) {
        while (!chunk.empty() && !m_full) {
            const std::string_view piece = chunk.substr(0, std::min(chunk.find('\n'), chunk.size() - 1) + 1);
            chunk.remove_prefix(piece.size());
            if (!m_inLine) beginLine();
            m_inLine = !piece.ends_with('\n');
            if (!m_full && !m_lineCut && m_line >= m_first) keep(piece);
        }
    }

    bool isFull() const { return m_full; } ///< And more lines follow.

    Result<json::object> result(const std::string& name) const {
        if (m_line < m_first && m_first > 1)
            return badInput("offset {} is past the end of {}, which has {}", m_first, name,
                            counted(m_line, "line", "lines"));
        json::object facts{{"content", m_content}, {"truncated", m_full || m_lineCut}};
        if (m_line == 0) return makeResult(fmt::format("[{} is empty.]", name), std::move(facts));

        std::string text = m_content;
        if (m_lineCut)
            text += fmt::format(
                "\n[Line {} is cut after {} bytes. For the rest of it, use run_command with sed and cut.]",
                m_first, m_content.size());
        if (m_full) {
            facts["next_offset"] = m_line;
            text += fmt::format("\n[Lines {} to {} of {}. For more, call read_file with offset {}.]", m_first,
                                m_line - 1, name, m_line);
        }
        return makeResult(text, std::move(facts));
    }

private:
    void beginLine() {
        ++m_line;
        m_lineStart = m_content.size();
        m_full = m_lineCut || m_line - m_first >= m_limit;
    }

    void keep(std::string_view piece) {
        m_content += piece;
        if (m_content.size() <= kMaxPageBytes) return;
        // A line that does not fit starts the next page, unless no page could hold it.
        m_lineCut = m_line == m_first;
        m_full = !m_lineCut;
        m_content.resize(m_lineCut ? characterStart(m_content, kMaxPageBytes) : m_lineStart);
    }

    std::int64_t m_first;
    std::int64_t m_limit;
    std::string m_content;
    std::int64_t m_line = 0; ///< The last one begun.
    std::size_t m_lineStart = 0;
    bool m_inLine = false;
    bool m_lineCut = false;
    bool m_full = false;
};

json::object withRecord(json::object result, const Request& request, std::optional<Sha256> hash) {
    json::object record{{"path", request.path}};
    if (hash) record["sha256"] = hash->finish();
    result["read"].emplace_array().emplace_back(std::move(record));
    return result;
}

Result<json::object> readImage(const Request& request, const RegularFile& file, std::string_view type) {
    if (static_cast<std::size_t>(file.size()) > kMaxImageBytes)
        return badInput("{} is an image of {} bytes, over the limit of 5 MiB; scale it down with run_command",
                        request.shown(), file.size());
    std::string buffer(static_cast<std::size_t>(file.size()), '\0');
    const std::string_view bytes = TRY(file.readAt(0, buffer));
    std::string data(sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_ORIGINAL), '\0');
    sodium_bin2base64(data.data(), data.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                      bytes.size(), sodium_base64_VARIANT_ORIGINAL);
    data.pop_back(); // the terminator

    json::object result =
        makeResult(fmt::format("{} is an image ({}, {} bytes).", request.shown(), type, bytes.size()),
                   {{"mime_type", type}, {"size", bytes.size()}});
    result["image"] = json::object{{"data", data}, {"mimeType", type}};
    Sha256 hash;
    hash.add(bytes);
    return withRecord(std::move(result), request, hash);
}

} // namespace

Result<json::object> read(const Request& request) {
    const std::int64_t first = integerAt(request.arguments, "offset").value_or(1);
    const std::int64_t limit = integerAt(request.arguments, "limit").value_or(kDefaultLines);
    if (first < 1) return badInput("offset is a line number, and the first line is 1");
    if (limit < 1) return badInput("limit is a number of lines, and must be at least 1");

    const RegularFile file = TRY(RegularFile::open(request.path, O_RDONLY, request.shown()));
    std::string buffer(kReadChunkBytes, '\0');
    std::string_view chunk = TRY(file.readAt(0, buffer));
    if (const std::string_view type = imageTypeOf(chunk); !type.empty())
        return readImage(request, file, type);
    TRY(requireText(chunk, request.shown()));

    // One pass feeds both, so that the hash is of the very bytes that were shown.
    Page page(first, limit);
    std::optional<Sha256> hash{std::in_place};
    for (std::int64_t offset = 0; !chunk.empty() && (hash || !page.isFull());) {
        offset += std::ssize(chunk);
        if (std::max(offset, file.size()) > kMaxHashedBytes) hash.reset();
        if (hash) hash->add(chunk);
        page.add(chunk);
        chunk = TRY(file.readAt(offset, buffer));
    }
    return withRecord(TRY(page.result(request.shown())), request, hash);
}

} // namespace gatehouse::sandbox::files
