#include "broker/attest/file_hashes.h"

#include "broker/attest/gauge.h"
#include "broker/audit/hash.h"
#include "sandbox/os/files.h"

#include <openssl/sha.h>

namespace gatehouse::attest {
namespace {

Result<std::string> hashToTheEnd(const Fd& file) {
    constexpr std::size_t kPieceBytes = 128 * 1024;
    std::string piece(kPieceBytes, '\0');
    SHA256_CTX context;
    SHA256_Init(&context);
    while (const ssize_t count = ::read(file.get(), piece.data(), piece.size())) {
        if (count < 0 && errno != EINTR) return systemError("read");
        if (count > 0) SHA256_Update(&context, piece.data(), static_cast<std::size_t>(count));
    }
    audit::Hash hash;
    SHA256_Final(hash.data(), &context);
    return audit::toHex(audit::bytesOf(hash));
}

} // namespace

std::string FileHashes::measure(const std::string& path) {
    const std::scoped_lock once(m_reading);
    if (auto known = recall(path)) return std::move(*known);
    const auto file = openFile(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    if (!file) return file.error().code == ENOENT ? kAbsent : kUnknown;
    // Taken first, so that a write during the reading shows at the next look.
    const auto status = statusOf(*file);
    if (!status || !S_ISREG(status->st_mode)) return kUnknown;
    const auto hash = hashToTheEnd(*file);
    if (!hash) return kUnknown;
    const std::scoped_lock lock(m_mutex);
    m_known[path] = {FileStamp::of(*status), *hash};
    return *hash;
}

std::optional<std::string> FileHashes::recall(const std::string& path) const {
    const FileStamp stamp = FileStamp::at(path);
    const std::scoped_lock lock(m_mutex);
    const auto known = m_known.find(path);
    if (known == m_known.end() || known->second.stamp != stamp) return std::nullopt;
    return known->second.hash;
}

} // namespace gatehouse::attest
