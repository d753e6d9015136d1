#include "app/guest-image/unpack.h"

#include "sandbox/os/files.h"

#include <archive.h>
#include <elf.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <optional>

namespace gatehouse::image {
namespace {

constexpr std::size_t kLargestFile = 512 << 20;

Result<std::string> unpack(std::string_view packed, std::size_t expectedSize = 0) {
    const std::unique_ptr<archive, decltype(&::archive_read_free)> reader(::archive_read_new(),
                                                                          ::archive_read_free);
    for (const auto support : {::archive_read_support_filter_gzip, ::archive_read_support_filter_lz4,
                               ::archive_read_support_filter_xz, ::archive_read_support_filter_zstd,
                               ::archive_read_support_format_raw})
        support(reader.get());
    const auto damaged = [&] {
        const char* cause = ::archive_error_string(reader.get());
        return fail("{}", cause ? cause : "it is damaged");
    };
    archive_entry* entry = nullptr;
    if (::archive_read_open_memory(reader.get(), packed.data(), packed.size()) != ARCHIVE_OK ||
        ::archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK)
        return damaged();
    std::string bytes;
    bytes.reserve(std::min(expectedSize, kLargestFile));
    while (bytes.size() < kLargestFile) {
        const void* block = nullptr;
        std::size_t size = 0;
        la_int64_t offset = 0;
        const int status = ::archive_read_data_block(reader.get(), &block, &size, &offset);
        if (status == ARCHIVE_EOF) return bytes;
        if (status != ARCHIVE_OK) return damaged();
        bytes.append(static_cast<const char*>(block), size);
    }
    return fail("it is too large");
}

/// Zeroes, if it lies beyond the end.
template <typename Field>
Field fieldAt(std::string_view bytes, std::size_t offset) {
    Field field{};
    if (offset <= bytes.size() && sizeof field <= bytes.size() - offset)
        std::memcpy(&field, &bytes[offset], sizeof field);
    return field;
}

std::string_view partOf(std::string_view bytes, std::size_t offset, std::size_t size) {
    return bytes.substr(std::min(offset, bytes.size()), size);
}

/// The offsets are those of Linux's x86 boot protocol. The payload ends with its unpacked size.
std::optional<std::string> unpackPayload(std::string_view kernel) {
    constexpr std::size_t kSector = 512, kSetupSectors = 0x1f1, kPayloadStart = 0x248, kPayloadSize = 0x24c;
    const std::size_t start = (fieldAt<std::uint8_t>(kernel, kSetupSectors) + 1U) * kSector +
                              fieldAt<std::uint32_t>(kernel, kPayloadStart);
    std::string_view payload = partOf(kernel, start, fieldAt<std::uint32_t>(kernel, kPayloadSize));
    const auto size = fieldAt<std::uint32_t>(payload, payload.size() - sizeof(std::uint32_t));
    if (size == 0) return std::nullopt;
    const bool isGzip = payload.starts_with("\x1f\x8b"); // whose own format ends so
    if (!isGzip) payload.remove_suffix(sizeof size);
    auto elf = unpack(payload, size);
    return elf && elf->size() == size ? std::optional(std::move(*elf)) : std::nullopt;
}

/// Whether it has the note that gives the entry point for PVH.
bool canStartDirectly(std::string_view elf) {
    constexpr Elf64_Word kEntryNote = 18;
    const auto padded = [](std::size_t size) { return (size + 3) / 4 * 4; };
    const auto header = fieldAt<Elf64_Ehdr>(elf, 0);
    for (std::size_t index = 0; elf.starts_with(ELFMAG) && index < header.e_phnum; ++index) {
        const auto segment = fieldAt<Elf64_Phdr>(elf, header.e_phoff + index * sizeof(Elf64_Phdr));
        if (segment.p_type != PT_NOTE) continue;
        const std::string_view notes = partOf(elf, segment.p_offset, segment.p_filesz);
        for (std::size_t at = 0; at < notes.size();) {
            const auto note = fieldAt<Elf64_Nhdr>(notes, at);
            at += sizeof note;
            if (note.n_type == kEntryNote && partOf(notes, at, note.n_namesz).starts_with("Xen")) return true;
            at += padded(note.n_namesz) + padded(note.n_descsz);
        }
    }
    return false;
}

} // namespace

Result<std::string> readUnpacked(const std::string& path) {
    auto bytes = unpack(TRY(readFile(path, kLargestFile)));
    if (!bytes) return fail("cannot unpack {}: {}; reinstall its package", path, bytes.error().message);
    return bytes;
}

Result<std::string> readKernel(const std::string& path) {
    constexpr std::size_t kSignature = 0x202;
    std::string kernel = TRY(readFile(path, kLargestFile));
    if (partOf(kernel, kSignature, 4) != "HdrS")
        return fail("{} is not an x86 Linux kernel; reinstall its package", path);
    auto elf = unpackPayload(kernel);
    return elf && canStartDirectly(*elf) ? std::move(*elf) : std::move(kernel);
}

} // namespace gatehouse::image
