#include "sandbox/guest/tunnel.h"

#include "sandbox/guest/likeness.h"
#include "sandbox/guest/stream.h"
#include "sandbox/os/files.h"

#include <poll.h>

#include <algorithm>

namespace gatehouse::sandbox::tunnel {
namespace {

constexpr std::size_t kMostStreams = 8192;
constexpr std::size_t kMostUnsent = 1 << 20;

/// Credits and endings are sent however much is waiting, so a peer that only writes is cut off here.
constexpr std::size_t kHopelesslyUnsent = 4 * kLargestFrame;

bool isJoined(Kind kind) {
    return kind != Kind::Other && kind != Kind::File;
}

/// The kept end of a pipe is the opposite of the handed one.
Kind kindOfKeptEnd(Kind handed) {
    if (handed == Kind::PipeToRead) return Kind::PipeToWrite;
    return handed == Kind::PipeToWrite ? Kind::PipeToRead : handed;
}

class Tunnel {
public:
    Tunnel(TunnelSide side, const Fd& link, Fd first)
        : m_link(link.get()), m_lastId(side == TunnelSide::Engine ? 0 : 1) {
        ::fcntl(m_link, F_SETFL, O_NONBLOCK);
        m_streams.try_emplace(kFirstStream, kFirstStream, Kind::Messages, std::move(first), m_unsent);
    }

    Result<> run(const std::vector<int>& alarms) {
        while (m_streams.contains(kFirstStream)) {
            const std::vector<Stream*> streams = listWatched(alarms);
            TRY(check(TEMP_FAILURE_RETRY(::poll(m_watched.data(), m_watched.size(), -1)),
                      "watch the guest's link"));
            auto news = m_watched.begin();
            for (Stream* stream : streams)
                if (const short events = (news++)->revents) serve(*stream, events);
            if ((news++)->revents & ~POLLOUT && !TRY(receive())) break;
            if (std::any_of(news, m_watched.end(), [](const pollfd& alarm) { return alarm.revents; })) break;
            std::erase_if(m_streams, [](const auto& entry) { return entry.second.isOver(); });
            if (!flush()) break;
        }
        return {};
    }

private:
    /// The streams that have something to wait for, then the link, then the alarms.
    std::vector<Stream*> listWatched(const std::vector<int>& alarms) {
        std::vector<Stream*> streams;
        m_watched.clear();
        const auto watch = [this](int fd, bool reads, bool writes) {
            m_watched.push_back({fd, static_cast<short>((reads ? POLLIN : 0) | (writes ? POLLOUT : 0)), 0});
        };
        for (auto& [id, stream] : m_streams) {
            const bool reads = stream.wantsToRead() && m_unsent.size() < kMostUnsent;
            if (!reads && !stream.wantsToWrite()) continue;
            watch(stream.fd(), reads, stream.wantsToWrite());
            streams.push_back(&stream);
        }
        watch(m_link, true, !m_unsent.empty());
        for (const int alarm : alarms)
            watch(alarm, true, false);
        return streams;
    }

    void serve(Stream& stream, short events) {
        if (stream.wantsToWrite()) stream.write();
        if (!(events & ~POLLOUT) || !stream.wantsToRead() || m_unsent.size() >= kMostUnsent) return;
        std::optional<Datagram> datagram = stream.read();
        if (!datagram) return;
        Message message{std::move(datagram->bytes)};
        for (Fd& descriptor : datagram->descriptors)
            message.attachments.push_back(adopt(std::move(descriptor)));
        stream.sendMessage(message);
    }

    Attachment adopt(Fd descriptor) {
        const Kind kind = kindOf(descriptor);
        if (kind == Kind::File) return {kind, 0, readAll(descriptor.get(), kLargestFrame / 2).value_or("")};
        if (!isJoined(kind)) return {};
        m_lastId += 2; // each side has every other number
        m_streams.try_emplace(m_lastId, m_lastId, kind, std::move(descriptor), m_unsent);
        return {kind, m_lastId};
    }

    /// Whether the link is still open.
    Result<bool> receive() {
        char buffer[128 * 1024];
        const ssize_t count = ::read(m_link, buffer, sizeof buffer);
        if (count <= 0) return count < 0 && (errno == EAGAIN || errno == EINTR);
        m_unread.append(buffer, static_cast<std::size_t>(count));
        std::string_view rest = m_unread;
        while (const auto frame = TRY(takeFrame(rest)))
            TRY(take(*frame));
        m_unread.erase(0, m_unread.size() - rest.size());
        return true;
    }

    /// A frame for a stream that is over here crossed its ending on the way.
    Result<> take(const Frame& frame) {
        Datagram piece;
        if (frame.type == FrameType::Message) piece = TRY(unpack(frame.payload));
        if (frame.type == FrameType::Bytes) piece.bytes = frame.payload;
        const auto stream = m_streams.find(frame.stream);
        if (stream == m_streams.end()) return {};
        if (frame.type != FrameType::Message && frame.type != FrameType::Bytes)
            return stream->second.obey(frame);
        return stream->second.queue(std::move(piece), frame.payload.size());
    }

    Result<Datagram> unpack(std::string_view payload) {
        Message message = TRY(decodeMessage(payload));
        Datagram datagram{std::move(message.bytes)};
        for (const Attachment& attachment : message.attachments) {
            auto likeness = m_streams.size() < kMostStreams ? makeLikeness(attachment) : fail("too many");
            if (likeness && isJoined(attachment.kind))
                m_streams.try_emplace(attachment.stream, attachment.stream, kindOfKeptEnd(attachment.kind),
                                      std::move(likeness->kept), m_unsent);
            if (likeness) {
                datagram.descriptors.push_back(std::move(likeness->handed));
            } else if (isJoined(attachment.kind)) {
                // A shortage of descriptors costs that one connection.
                appendFrame(m_unsent, {attachment.stream, FrameType::Reset});
                appendFrame(m_unsent, {attachment.stream, FrameType::Deaf});
            }
        }
        return datagram;
    }

    /// Whether the link is still open.
    bool flush() {
        while (!m_unsent.empty()) {
            const ssize_t count = ::write(m_link, m_unsent.data(), m_unsent.size());
            if (count < 0) return (errno == EAGAIN || errno == EINTR) && m_unsent.size() < kHopelesslyUnsent;
            m_unsent.erase(0, static_cast<std::size_t>(count));
        }
        return true;
    }

    const int m_link;
    StreamId m_lastId;
    std::string m_unsent;
    std::string m_unread;
    std::map<StreamId, Stream> m_streams;
    std::vector<pollfd> m_watched;
};

} // namespace
} // namespace gatehouse::sandbox::tunnel

namespace gatehouse::sandbox {

Result<> runTunnel(TunnelSide side, const Fd& link, Fd first, const std::vector<int>& alarms) {
    return tunnel::Tunnel(side, link, std::move(first)).run(alarms);
}

} // namespace gatehouse::sandbox
