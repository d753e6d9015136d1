#pragma once

#include "sandbox/os/fd.h"

#include <cstdint>
#include <memory>

struct evp_md_ctx_st;

namespace gatehouse::audit {

/// Where an export goes. A file is private to its owner, and takes its name only once it is whole.
class Destination {
public:
    /// `path` is absolute. A pipe or device there is written to as it is.
    static Result<std::unique_ptr<Destination>> open(const std::string& path);

    explicit Destination(Fd stream);
    Destination(const Destination&) = delete;
    ~Destination();

    Result<> write(std::string_view bytes);

    /// Makes a file durable and names it, replacing any that had the name.
    Result<> finish();

    bool isFile() const { return !m_path.empty(); }
    bool isTerminal() const { return ::isatty(m_file.get()) != 0; }

    /// Whether any bytes have left this process.
    bool hasBegun() const { return m_hasBegun; }

    /// Of all that was written, in hex. Set by finish().
    const std::string& sha256() const { return m_sha256; }

private:
    Result<> flush(std::string_view bytes);

    Fd m_file;
    std::string m_path;
    std::string m_draftPath; ///< Empty while the file has no name.
    std::string m_buffer;
    bool m_hasBegun = false;
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_digest;
    std::string m_sha256;
};

} // namespace gatehouse::audit
