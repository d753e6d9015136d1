#pragma once

#include "broker/loop/waiting.h"
#include "sandbox/os/process.h"

namespace gatehouse::net {

class Sentry;

/// One socket of a relay.
struct Side {
    Side(Loop& loop, const Fd& borrowed, Condition& changed)
        : socket(borrowed.get()), watch(loop, socket, changed) {}

    const int socket;
    Watch watch;
};

/// Moves bytes one way between two sockets. It takes from one only what the other accepts, so a slow reader
/// slows the writer and costs no memory.
class Flow {
public:
    enum class State {
        Waiting, ///< The sides' Condition will be told.
        Busy,    ///< It has more to move, after others have had their turn.
        Held,    ///< Its Sentry has stopped a piece. The next advance() sends that.
        Ended,   ///< The sender has no more.
        Deaf,    ///< The receiver has gone.
        Broken   ///< The sender broke off.
    };

    Flow(Side& from, Side& to, std::int64_t& count, Sentry* sentry = nullptr)
        : m_from(from), m_to(to), m_count(count), m_sentry(sentry) {}
    Flow(const Flow&) = delete;
    ~Flow();

    /// Bytes that were read from the sender already, and go first.
    void prepend(std::string bytes) {
        m_first = std::move(bytes);
        m_isFirstShown = false;
    }

    void advance();
    State state() const { return m_state; }
    bool isOver() const { return m_state >= State::Ended; }

private:
    State step();
    State showFirst();
    State copy();
    State splice();
    State afterRead(ssize_t count);
    State afterWrite(ssize_t count);

    Side& m_from;
    Side& m_to;
    std::int64_t& m_count;
    Sentry* m_sentry;
    State m_state = State::Busy;
    std::string m_first;
    bool m_isFirstShown = true;
    std::optional<Pipe> m_pipe;
    std::size_t m_inPipe = 0;
};

} // namespace gatehouse::net
