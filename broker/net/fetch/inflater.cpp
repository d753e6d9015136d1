#include "broker/net/fetch/inflater.h"

#include <zlib.h>

namespace gatehouse::net {
namespace {

constexpr std::size_t kUnpackedPiece = 32 * 1024;
constexpr int kGzipOrZlib = MAX_WBITS + 32;

void freeInflater(z_stream* stream) {
    ::inflateEnd(stream);
    delete stream;
}

} // namespace

Inflater::Inflater() : m_stream(new z_stream{}, freeInflater), m_room(kUnpackedPiece, '\0') {
    inflateInit2(m_stream.get(), kGzipOrZlib); // a failure shows in inflate()
}

Result<std::string_view> Inflater::unpack(std::string_view& packed) {
    z_stream& stream = *m_stream;
    while (!m_isWhole || !packed.empty()) {
        if (m_isWhole) ::inflateReset(&stream); // gzip may have several members
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(m_room.data());
        stream.avail_out = static_cast<uInt>(m_room.size());
        const int status = ::inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
            return fail("the compressed reply is damaged");
        m_isWhole = status == Z_STREAM_END;
        packed.remove_prefix(packed.size() - stream.avail_in);
        const std::size_t made = m_room.size() - stream.avail_out;
        if (made > 0 || packed.empty()) return std::string_view(m_room).substr(0, made);
    }
    return std::string_view();
}

} // namespace gatehouse::net
