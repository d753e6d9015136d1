#include "broker/protocol/frame.h"

namespace gatehouse::protocol {
namespace {

constexpr std::size_t kHeaderBytes = 5;
constexpr std::size_t kIdleBufferBytes = 256 * 1024;

} // namespace

std::string encodeFrame(Lane lane, std::string_view bytes) {
    std::string frame;
    frame.reserve(kHeaderBytes + bytes.size());
    for (int shift = 24; shift >= 0; shift -= 8)
        frame += static_cast<char>(bytes.size() >> shift);
    frame += static_cast<char>(lane);
    frame += bytes;
    return frame;
}

std::string encodeFrame(const json::object& message) {
    return encodeFrame(Lane::Message, json::serialize(message));
}

void FrameReader::feed(std::string_view bytes) {
    m_buffer.erase(0, std::exchange(m_start, 0));
    m_buffer += bytes;
}

Result<std::optional<Frame>> FrameReader::next() {
    const std::string_view pending = std::string_view(m_buffer).substr(m_start);
    if (pending.size() < kHeaderBytes) return std::nullopt;
    std::size_t length = 0;
    for (const char byte : pending.substr(0, 4))
        length = length << 8 | static_cast<unsigned char>(byte);
    const auto lane = static_cast<Lane>(pending[4]);
    if (length > kMaxFrameBytes)
        return badInput("a message of {} bytes is over the limit of {}", length, kMaxFrameBytes);
    if (lane > Lane::Terminal) return badInput("this is not Gatehouse's protocol");
    if (pending.size() < kHeaderBytes + length) return std::nullopt;

    Frame frame{lane, std::string(pending.substr(kHeaderBytes, length))};
    m_start += kHeaderBytes + length;
    if (m_start == m_buffer.size() && m_buffer.capacity() > kIdleBufferBytes) {
        std::string().swap(m_buffer);
        m_start = 0;
    }
    return frame;
}

} // namespace gatehouse::protocol
