#include "broker/audit/export/destination.h"

#include "broker/audit/hash.h"
#include "sandbox/os/files.h"

#include <openssl/evp.h>

#include <cstdio>
#include <cstring>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kBufferedBytes = 64 * 1024;

std::string folderAbove(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

std::string draftBeside(const std::string& path) {
    return folderAbove(path) + ".gatehouse-export-" + toHex(randomBytes(8));
}

} // namespace

Result<std::unique_ptr<Destination>> Destination::open(const std::string& path) {
    const auto unusable = [&](const Error& error) {
        return badInput("cannot write {}: {}", path, std::strerror(error.code));
    };
    struct stat status{};
    const bool namesDescriptor = path == "/dev/stdout" || path.starts_with("/dev/fd/");
    if (namesDescriptor || (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode))) {
        auto stream = openFile(path, O_WRONLY | O_APPEND | O_NOCTTY);
        if (!stream) return unusable(stream.error());
        return std::make_unique<Destination>(std::move(*stream));
    }

    // A file without a name goes away however the process ends, but not every file system has them.
    std::string real = resolveLinks(path).value_or(path);
    std::string draft;
    auto file = openFile(folderAbove(real), O_WRONLY | O_TMPFILE, 0600);
    if (!file) {
        draft = draftBeside(real);
        file = openFile(draft, O_WRONLY | O_CREAT | O_EXCL, 0600);
    }
    if (!file) return unusable(file.error());
    auto destination = std::make_unique<Destination>(std::move(*file));
    destination->m_path = std::move(real);
    destination->m_draftPath = std::move(draft);
    return destination;
}

Destination::Destination(Fd stream) : m_file(std::move(stream)), m_digest(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    EVP_DigestInit(m_digest.get(), EVP_sha256());
}

Destination::~Destination() {
    if (!m_draftPath.empty()) ::unlink(m_draftPath.c_str());
}

Result<> Destination::write(std::string_view bytes) {
    if (m_buffer.size() + bytes.size() > kBufferedBytes) {
        TRY(flush(m_buffer));
        m_buffer.clear();
    }
    if (bytes.size() > kBufferedBytes) return flush(bytes);
    m_buffer += bytes;
    return {};
}

Result<> Destination::flush(std::string_view bytes) {
    EVP_DigestUpdate(m_digest.get(), bytes.data(), bytes.size());
    m_hasBegun = m_hasBegun || !bytes.empty();
    auto written = writeAll(m_file.get(), bytes);
    if (!written)
        written.error().message = fmt::format("cannot write {}: {}", isFile() ? m_path : "the output",
                                              std::strerror(written.error().code));
    return written;
}

Result<> Destination::finish() {
    TRY(flush(std::exchange(m_buffer, {})));
    Hash hash{};
    if (EVP_DigestFinal(m_digest.get(), hash.data(), nullptr) != 1) return fail("cannot hash the export");
    m_sha256 = toHex(bytesOf(hash));
    if (!isFile()) return {};

    TRY(check(::fsync(m_file.get()), "write", m_path));
    if (m_draftPath.empty()) {
        std::string draft = draftBeside(m_path);
        TRY(check(::linkat(AT_FDCWD, pathOf(m_file).c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW),
                  "write", m_path));
        m_draftPath = std::move(draft);
    }
    TRY(check(::rename(m_draftPath.c_str(), m_path.c_str()), "write", m_path));
    m_draftPath.clear();
    if (const auto folder = openFile(folderAbove(m_path), O_RDONLY | O_DIRECTORY)) ::fsync(folder->get());
    return {};
}

} // namespace gatehouse::audit
