#pragma once

#include "sandbox/guest/frames.h"
#include "sandbox/os/datagram.h"

#include <deque>

namespace gatehouse::sandbox::tunnel {

/// One descriptor whose traffic crosses the link. Each direction ends by itself.
class Stream {
public:
    /// `link` collects its frames.
    Stream(StreamId id, Kind kind, Fd descriptor, std::string& link);

    int fd() const { return m_descriptor.get(); }
    bool carriesMessages() const { return m_kind == Kind::Messages; }
    bool wantsToRead() const { return m_reads && m_credit > 0; }
    bool wantsToWrite() const { return !m_unwritten.empty(); }
    bool isOver() const { return !m_reads && !m_writes; }

    /// Sends on what there is. A message is given back instead, for sendMessage().
    std::optional<Datagram> read();
    void sendMessage(const Message& message);

    /// `cost` is what its frame took of the window. Past the window it is an error.
    Result<> queue(Datagram piece, std::size_t cost);
    void write();

    /// Credit, End, Reset or Deaf.
    Result<> obey(const Frame& frame);

private:
    struct Piece {
        Datagram datagram;
        std::size_t cost = 0;
    };

    void send(FrameType type, std::string_view payload = {});
    void endReading(int error);
    void endWriting();
    ssize_t writeFront();

    const StreamId m_id;
    const Kind m_kind;
    Fd m_descriptor;
    std::string& m_link;

    bool m_reads = true;
    std::int64_t m_credit = kWindow;

    bool m_writes = true;
    std::deque<Piece> m_unwritten;
    std::int64_t m_owed = 0;           ///< Of the window: queued, or written and not yet credited.
    std::int64_t m_written = 0;        ///< The second part of that.
    std::optional<FrameType> m_ending; ///< What follows the queue.
};

} // namespace gatehouse::sandbox::tunnel
