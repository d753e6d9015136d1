#pragma once

#include "broker/audit/export/export.h"

#include <ctime>
#include <memory>

struct archive;
struct archive_entry;

namespace gatehouse::audit {

/// Streams the tar file of a bundle. Each member must get exactly the bytes that it was begun with.
class TarWriter {
public:
    explicit TarWriter(const ByteSink& sink);
    TarWriter(const TarWriter&) = delete;

    /// Sends nothing more. Closing would pad an unfinished member and mark the end, as if the file were
    /// whole.
    ~TarWriter();

    Result<> open();

    /// A name that ends in a slash is a folder's.
    Result<> begin(std::string_view name, std::int64_t size);
    Result<> write(std::string_view bytes);
    Result<> add(std::string_view name, std::string_view bytes);
    Result<> close();

private:
    static ssize_t pass(archive*, void* writer, const void* bytes, std::size_t size);
    Result<> checked(ssize_t status) const;

    const ByteSink& m_sink;
    Result<> m_sent;
    std::int64_t m_owed = 0;
    std::time_t m_time;
    std::unique_ptr<archive_entry, void (*)(archive_entry*)> m_entry;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace gatehouse::audit
