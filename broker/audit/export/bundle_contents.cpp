#include "broker/audit/export/bundle_contents.h"

#include "broker/audit/database.h"
#include "broker/audit/payload.h"
#include "sandbox/os/files.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <charconv>

namespace gatehouse::audit {
namespace {

constexpr std::int64_t kLargestShortMember = 64 * 1024;
constexpr std::int64_t kReadAtOnce = 256 * 1024;
constexpr std::int64_t kTarBlock = 512;
constexpr std::int64_t kEndMarkBytes = 2 * kTarBlock;
constexpr std::size_t kMostValuesInLine = 1'000'000;
constexpr std::int64_t kMostPadding = 1024 * 1024;

/// A name may be of any length.
std::string quotedName(std::string_view name) {
    return fmt::format("\"{}\"", name.substr(0, 100));
}

Failure cutShort() {
    return damage("it is cut short");
}

Result<std::string> readExtent(const Fd& file, Extent extent) {
    std::string bytes(extent.size, '\0');
    for (std::int64_t done = 0; done < extent.size;) {
        const ssize_t count = ::pread(file.get(), &bytes[done], extent.size - done, extent.offset + done);
        if (count < 0) return systemError("read", "the bundle");
        if (count == 0) return cutShort();
        done += count;
    }
    return bytes;
}

std::optional<std::string> saltFromHex(std::string_view hex) {
    std::string salt(16, '\0');
    if (hex.size() != 2 * salt.size()) return std::nullopt;
    for (std::size_t index = 0; index < salt.size(); ++index)
        std::from_chars(hex.begin() + 2 * index, hex.begin() + 2 * index + 2, writable(salt)[index], 16);
    return toHex(salt) == hex ? std::optional(salt) : std::nullopt;
}

/// Tar programs differ on what follows the end mark, and libarchive does not ask for the mark at all.
Result<> checkTarEnd(const Fd& file, Extent rest) {
    if (rest.size < kEndMarkBytes) return cutShort();
    if (rest.size > kMostPadding || TRY(readExtent(file, rest)).find_first_not_of('\0') != std::string::npos)
        return damage("something follows the end of its tar file");
    return {};
}

/// libarchive passes over some headers, such as global ones, that change what other tar programs unpack.
/// `headers` is all that lies between two members' bytes.
Result<> checkTarHeaders(const Fd& file, Extent headers) {
    constexpr std::size_t kSizeAt = 124;
    constexpr std::size_t kTypeAt = 156;
    std::string header = TRY(readExtent(file, {headers.offset, kTarBlock}));
    std::int64_t ownAt = 0;
    if (header[kTypeAt] == 'x') {
        std::uint32_t size = 0;
        std::from_chars(&header[kSizeAt], &header[kSizeAt + 12], size, 8);
        ownAt = kTarBlock + (size + kTarBlock - 1) / kTarBlock * kTarBlock;
        header = TRY(readExtent(file, {headers.offset + ownAt, kTarBlock}));
    }
    const char type = header[kTypeAt];
    if (headers.size != ownAt + kTarBlock || (type != '0' && type != '\0' && type != '5'))
        return damage("it has a tar header that is not that of a plain file");
    return {};
}

} // namespace

Result<> checkValueCount(std::string_view line) {
    if (line.size() <= kMostValuesInLine) return {};
    std::size_t values = 0;
    bool isInString = false;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char letter = line[index];
        if (letter == '"')
            isInString = !isInString;
        else if (isInString && letter == '\\')
            ++index;
        else if (!isInString && (letter == ',' || letter == '[' || letter == '{') &&
                 ++values > kMostValuesInLine)
            return damage(fmt::format("it has a line of more than {} values", kMostValuesInLine));
    }
    return {};
}

PayloadMark PayloadMark::of(Seq seq, std::string_view role, std::string_view hash, std::int64_t size) {
    PayloadMark mark{seq};
    bytesOf(sha256({role})).copy(mark.role.data(), mark.role.size());
    bytesOf(sha256({role, "/", hash, "/", std::to_string(size)}))
        .copy(mark.content.data(), mark.content.size());
    return mark;
}

Result<std::optional<std::string_view>> MemberLines::next() {
    for (std::size_t searched = m_start;;) {
        const std::size_t end = m_buffer.find('\n', searched);
        if (std::min(end, m_buffer.size()) - m_start > kLongestBundleLine)
            return damage(fmt::format("{} has a line of more than {} MiB", m_name, kLongestBundleLine >> 20));
        if (end != std::string::npos) {
            const std::size_t start = std::exchange(m_start, end + 1);
            const std::string_view line = std::string_view(m_buffer).substr(start, end - start);
            TRY(checkValueCount(line));
            return line;
        }
        m_buffer.erase(0, std::exchange(m_start, 0));
        if (m_rest.size == 0 && m_buffer.empty()) return std::nullopt;
        if (m_rest.size == 0) return damage(fmt::format("the last line of {} has no end", m_name));
        searched = m_buffer.size();
        const std::int64_t count = std::min(m_rest.size, kReadAtOnce);
        m_buffer += TRY(readExtent(m_file, {m_rest.offset, count}));
        m_rest = {m_rest.offset + count, m_rest.size - count};
    }
}

Result<BundleContents> BundleContents::read(Fd file, const std::function<Result<>(std::int64_t)>& reach,
                                            PayloadTaker takePayload) {
    BundleContents contents;
    contents.m_takePayload = std::move(takePayload);
    contents.m_file = std::move(file);
    const std::int64_t fileSize = TRY(statusOf(contents.m_file)).st_size;

    // No decompressor is enabled, so a bundle is never larger than its file.
    const std::unique_ptr<archive, int (*)(archive*)> tar(archive_read_new(), archive_read_free);
    archive_read_support_format_tar(tar.get());
    if (fileSize == 0 || archive_read_open_fd(tar.get(), contents.m_file.get(), kReadAtOnce) != ARCHIVE_OK)
        return damage("it is not a tar file, or is cut short or compressed");
    while (true) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(tar.get(), &entry);
        if (status == ARCHIVE_EOF) break;
        if (status != ARCHIVE_OK || !archive_entry_pathname(entry))
            return damage("its tar file is damaged or cut short");
        const Extent extent{archive_filter_bytes(tar.get(), 0), archive_entry_size(entry)};
        TRY(reach(extent.offset));

        std::string_view name = archive_entry_pathname(entry);
        if (name.starts_with("./")) name.remove_prefix(2);
        const bool isOurFolder =
            name.empty() || name == "." || name == "payloads" || name == member::kPayloads;
        const bool isSkipped = archive_entry_filetype(entry) == AE_IFDIR && isOurFolder && extent.size == 0;
        if ((!isSkipped && archive_entry_filetype(entry) != AE_IFREG) || archive_entry_hardlink(entry) ||
            archive_entry_sparse_count(entry) > 0)
            return damage(fmt::format("{} is a link, or otherwise no plain file", quotedName(name)));
        const std::int64_t start = archive_read_header_position(tar.get());
        TRY(checkTarHeaders(contents.m_file, {start, extent.offset - start}));
        if (isSkipped) continue;
        if (extent.size < 0 || extent.size > fileSize - extent.offset) return cutShort();
        TRY(contents.add(name, extent));
    }
    const std::int64_t end = archive_read_header_position(tar.get());
    TRY(checkTarEnd(contents.m_file, {end, fileSize - end}));

    std::ranges::sort(contents.m_payloads, {}, &PayloadMark::place);
    if (const auto twice = std::ranges::adjacent_find(contents.m_payloads, {}, &PayloadMark::place);
        twice != contents.m_payloads.end())
        return damage(fmt::format("it holds a payload of event {} twice", twice->seq));
    return contents;
}

Result<> BundleContents::add(std::string_view name, Extent extent) {
    constexpr std::string_view kKnown[] = {member::kManifest, member::kKey,    member::kCheckpoint,
                                           member::kEvents,   member::kProofs, member::kEdges,
                                           member::kErasures};
    if (name.starts_with(member::kPayloads)) return addPayload(name, extent);
    if (std::ranges::count(kKnown, name) == 0)
        return damage(fmt::format("{} is not a name that a bundle may hold", quotedName(name)));
    if (!m_members.emplace(name, extent).second) return damage(fmt::format("it holds {} twice", name));
    // At once, since a later format may have members that this one refuses.
    return name == member::kManifest ? checkManifestFormat() : Result<>();
}

Result<> BundleContents::checkManifestFormat() const {
    const auto manifest = parseObject(TRY(text(member::kManifest)));
    const std::int64_t format = manifest ? integerAt(*manifest, "format").value_or(0) : 0;
    if (format > kBundleFormat)
        return badInput(
            "the bundle has format {}, and this version reads only format {}; use a newer Gatehouse", format,
            kBundleFormat);
    if (format != kBundleFormat) return damage("its manifest is malformed");
    return {};
}

Result<> BundleContents::addPayload(std::string_view name, Extent extent) {
    const std::string_view rest = name.substr(member::kPayloads.size());
    const std::size_t firstDot = rest.find('.');
    const std::size_t lastDot = rest.rfind('.');
    Seq seq = -1;
    std::from_chars(rest.begin(), rest.end(), seq);
    const auto salt = saltFromHex(rest.substr(lastDot + 1));
    const std::string_view role = firstDot < lastDot ? rest.substr(firstDot + 1, lastDot - firstDot - 1) : "";
    if (seq < 0 || rest.substr(0, firstDot) != std::to_string(seq) || !salt || !isPayloadRole(role))
        return damage(fmt::format("{} is not a name that a bundle may hold", quotedName(name)));
    if (std::cmp_greater(extent.size, kMaxPayloadBytes))
        return damage(
            fmt::format("a payload of event {} is larger than {} MiB", seq, kMaxPayloadBytes >> 20));
    if (m_payloads.size() == kMostBundlePayloads)
        return damage(fmt::format("it holds more than {} payloads", kMostBundlePayloads));
    if (m_takePayload) return m_takePayload({seq, role, *salt, extent});
    const std::string bytes = TRY(readExtent(m_file, extent));
    const Hash hash = sha256({*salt, bytes});
    m_payloads.push_back(PayloadMark::of(seq, role, toHex(bytesOf(hash)), extent.size));
    return {};
}

Result<std::string> BundleContents::bytesAt(Extent extent) const {
    return readExtent(m_file, extent);
}

Result<Extent> BundleContents::extentOf(std::string_view name) const {
    const auto found = m_members.find(name);
    if (found == m_members.end()) return damage(fmt::format("it lacks the file {}", name));
    return found->second;
}

Result<std::string> BundleContents::text(std::string_view name) const {
    const Extent extent = TRY(extentOf(name));
    if (extent.size > kLargestShortMember)
        return damage(fmt::format("its {} is larger than {} KiB", name, kLargestShortMember >> 10));
    return readExtent(m_file, extent);
}

Result<MemberLines> BundleContents::lines(std::string_view name) const {
    const Extent extent = TRY(extentOf(name));
    return MemberLines(m_file, name, extent);
}

std::optional<PayloadMark> BundleContents::payloadLike(const PayloadMark& wanted) const {
    const auto found = std::ranges::lower_bound(m_payloads, wanted.place(), {}, &PayloadMark::place);
    if (found == m_payloads.end() || found->place() != wanted.place()) return std::nullopt;
    return *found;
}

} // namespace gatehouse::audit
