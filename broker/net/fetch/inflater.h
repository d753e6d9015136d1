#pragma once

#include "sandbox/os/error.h"

#include <memory>

struct z_stream_s;

namespace gatehouse::net {

/// Unpacks a gzip or zlib stream a little at a time, however much it grows.
class Inflater {
public:
    Inflater();

    /// The next unpacked bytes, valid until the next call. It drops from `packed` what it has used, and is
    /// empty when it needs more.
    Result<std::string_view> unpack(std::string_view& packed);

    /// Whether the stream could end here.
    bool isWhole() const { return m_isWhole; }

private:
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> m_stream;
    std::string m_room;
    bool m_isWhole = true;
};

} // namespace gatehouse::net
