#include "sandbox/guest/stream.h"

#include "sandbox/guest/likeness.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

namespace gatehouse::sandbox::tunnel {

Stream::Stream(StreamId id, Kind kind, Fd descriptor, std::string& link)
    : m_id(id),
      m_kind(kind),
      m_descriptor(std::move(descriptor)),
      m_link(link),
      m_reads(kind != Kind::PipeToWrite),
      m_writes(kind != Kind::PipeToRead) {
    ::fcntl(fd(), F_SETFL, O_NONBLOCK);
    constexpr int kYes = 1;
    if (kind == Kind::Tcp) ::setsockopt(fd(), IPPROTO_TCP, TCP_NODELAY, &kYes, sizeof kYes);
}

void Stream::send(FrameType type, std::string_view payload) {
    appendFrame(m_link, {m_id, type, payload});
    if (type == FrameType::Bytes || type == FrameType::Message) m_credit -= std::ssize(payload);
}

std::optional<Datagram> Stream::read() {
    if (carriesMessages()) {
        auto datagram = receiveDatagram(fd());
        if (datagram) return std::move(*datagram);
        if (datagram.error().code != EAGAIN) endReading(0);
        return std::nullopt;
    }
    char buffer[64 * 1024];
    const ssize_t count = ::read(fd(), buffer, std::min(sizeof buffer, static_cast<std::size_t>(m_credit)));
    if (count > 0)
        send(FrameType::Bytes, {buffer, static_cast<std::size_t>(count)});
    else if (count == 0 || (errno != EAGAIN && errno != EINTR))
        endReading(count == 0 ? 0 : errno);
    return std::nullopt;
}

void Stream::sendMessage(const Message& message) {
    send(FrameType::Message, encode(message));
}

void Stream::endReading(int error) {
    m_reads = false;
    send(error != 0 && m_kind == Kind::Tcp ? FrameType::Reset : FrameType::End);
}

Result<> Stream::queue(Datagram piece, std::size_t cost) {
    if (!m_writes || m_ending) return {};
    // Only a message may overrun the window, since it cannot be cut.
    const std::int64_t needed = carriesMessages() ? 1 : static_cast<std::int64_t>(cost);
    if (m_owed + needed > kWindow || cost == 0)
        return fail("more came over the guest's link than there was room for");
    m_owed += static_cast<std::int64_t>(cost);
    m_unwritten.push_back({std::move(piece), cost});
    write();
    return {};
}

ssize_t Stream::writeFront() {
    const Datagram& front = m_unwritten.front().datagram;
    if (!carriesMessages()) return ::write(fd(), front.bytes.data(), front.bytes.size());
    const auto sent = sendDatagram(fd(), front.bytes, numbersOf(front.descriptors));
    errno = sent ? 0 : sent.error().code;
    return sent ? std::ssize(front.bytes) : -1;
}

void Stream::write() {
    while (!m_unwritten.empty()) {
        const ssize_t count = writeFront();
        if (count < 0 && (errno == EAGAIN || errno == EINTR)) break;
        if (count < 0) {
            m_unwritten.clear();
            m_writes = false;
            return send(FrameType::Deaf);
        }
        Piece& front = m_unwritten.front();
        front.datagram.bytes.erase(0, static_cast<std::size_t>(count));
        if (!front.datagram.bytes.empty()) continue;
        m_written += static_cast<std::int64_t>(front.cost);
        m_unwritten.pop_front();
    }
    if (m_written >= kWindow / 2) {
        m_owed -= m_written;
        send(FrameType::Credit, encodeCredit(static_cast<std::uint32_t>(std::exchange(m_written, 0))));
    }
    if (m_ending && m_writes && m_unwritten.empty()) endWriting();
}

void Stream::endWriting() {
    m_writes = false;
    if (m_ending == FrameType::Reset) prepareReset(m_descriptor);
    // Only a stream socket can be half closed. For a terminal, the end is a hang-up.
    if (m_ending == FrameType::End && !carriesMessages() && ::shutdown(fd(), SHUT_WR) == 0) return;
    if (m_reads) endReading(0);
}

Result<> Stream::obey(const Frame& frame) {
    if (frame.type == FrameType::Credit) {
        m_credit = std::min(kWindow, m_credit + TRY(decodeCredit(frame.payload)));
    } else if (frame.type == FrameType::Deaf) {
        m_reads = false;
        ::shutdown(fd(), SHUT_RD);
    } else if (!m_ending) {
        m_ending = frame.type;
        write();
    }
    return {};
}

} // namespace gatehouse::sandbox::tunnel
