#include "broker/audit/export/tar_writer.h"

#include <archive.h>
#include <archive_entry.h>

namespace gatehouse::audit {
namespace {

Result<> changedDuringExport() {
    return fail("recorded events were changed during the export");
}

} // namespace

TarWriter::TarWriter(const ByteSink& sink)
    : m_sink(sink),
      m_time(std::chrono::system_clock::to_time_t(currentTime())),
      m_entry(archive_entry_new(), archive_entry_free),
      m_archive(archive_write_new(), archive_write_free) {}

TarWriter::~TarWriter() {
    m_sent = fail("the bundle was abandoned");
}

Result<> TarWriter::open() {
    TRY(checked(archive_write_set_format_pax_restricted(m_archive.get())));
    TRY(checked(archive_write_set_bytes_per_block(m_archive.get(), 0)));
    return checked(archive_write_open(m_archive.get(), this, nullptr, pass, nullptr));
}

Result<> TarWriter::begin(std::string_view name, std::int64_t size) {
    if (m_owed != 0) return changedDuringExport();
    const bool isFolder = name.ends_with('/');
    archive_entry* entry = archive_entry_clear(m_entry.get());
    archive_entry_set_pathname(entry, std::string(name).c_str());
    archive_entry_set_mode(entry, isFolder ? AE_IFDIR | 0700 : AE_IFREG | 0600);
    archive_entry_set_size(entry, size);
    archive_entry_set_mtime(entry, m_time, 0);
    m_owed = size;
    return checked(archive_write_header(m_archive.get(), entry));
}

Result<> TarWriter::write(std::string_view bytes) {
    m_owed -= std::ssize(bytes);
    if (m_owed < 0) return changedDuringExport();
    return bytes.empty() ? Result<>()
                         : checked(archive_write_data(m_archive.get(), bytes.data(), bytes.size()));
}

Result<> TarWriter::add(std::string_view name, std::string_view bytes) {
    TRY(begin(name, std::ssize(bytes)));
    return write(bytes);
}

Result<> TarWriter::close() {
    return m_owed != 0 ? changedDuringExport() : checked(archive_write_close(m_archive.get()));
}

ssize_t TarWriter::pass(archive*, void* writer, const void* bytes, std::size_t size) {
    auto& self = *static_cast<TarWriter*>(writer);
    if (self.m_sent) self.m_sent = self.m_sink({static_cast<const char*>(bytes), size});
    return self.m_sent ? static_cast<ssize_t>(size) : -1;
}

Result<> TarWriter::checked(ssize_t status) const {
    if (status >= 0 || !m_sent) return m_sent;
    const char* reason = archive_error_string(m_archive.get());
    return fail("cannot make the bundle: {}", reason ? reason : "libarchive gives no reason");
}

} // namespace gatehouse::audit
