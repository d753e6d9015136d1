#include "broker/net/flow.h"

#include "broker/net/sentry.h"

#include <fcntl.h>
#include <sys/socket.h>

namespace gatehouse::net {
namespace {

constexpr int kStepsPerTurn = 8;

// A long stream goes through a pipe, which spares copying it. Only a few may: past 64 MiB of pipes, the
// kernel gives every program of the user tiny ones.
constexpr std::int64_t kLongStream = 1024 * 1024;
constexpr int kPipeSize = 1024 * 1024;
int sparePipes = 8;

std::optional<Pipe> borrowPipe() {
    if (sparePipes == 0) return std::nullopt;
    auto pipe = makePipe();
    if (!pipe) return std::nullopt;
    ::fcntl(pipe->writer.get(), F_SETPIPE_SZ, kPipeSize);
    --sparePipes;
    return std::move(*pipe);
}

} // namespace

Flow::~Flow() {
    if (m_pipe) ++sparePipes;
}

void Flow::advance() {
    if (isOver()) return;
    m_state = State::Busy;
    for (int steps = 0; steps < kStepsPerTurn && m_state == State::Busy; ++steps)
        m_state = step();
}

Flow::State Flow::step() {
    if (!m_first.empty()) {
        if (!m_isFirstShown) return showFirst();
        const ssize_t sent = ::send(m_to.socket, m_first.data(), m_first.size(), 0);
        if (sent > 0) m_first.erase(0, static_cast<std::size_t>(sent));
        return afterWrite(sent);
    }
    if (!m_pipe && m_count > kLongStream) m_pipe = borrowPipe();
    const bool mustLook = m_inPipe == 0 && m_sentry && m_sentry->isWatching();
    return m_pipe && !mustLook ? splice() : copy();
}

Flow::State Flow::showFirst() {
    m_isFirstShown = true;
    if (!m_sentry) return State::Busy;
    m_sentry->sniff(m_first);
    return m_sentry->passes(m_first, m_first.size()) ? State::Busy : State::Held;
}

Flow::State Flow::copy() {
    char buffer[Sentry::kLargestPiece];
    const ssize_t seen = ::recv(m_from.socket, buffer, sizeof buffer, MSG_PEEK);
    if (seen <= 0) return afterRead(seen);
    const std::string_view piece(buffer, static_cast<std::size_t>(seen));
    if (m_sentry) m_sentry->sniff(piece);
    if (m_sentry && m_sentry->isWatching()) {
        // It is taken whole, so that what is sent is what was shown, and nothing is shown twice.
        m_first = piece;
        ::recv(m_from.socket, buffer, piece.size(), MSG_TRUNC);
        return showFirst();
    }
    const ssize_t sent = ::send(m_to.socket, buffer, piece.size(), 0);
    if (sent > 0)
        ::recv(m_from.socket, buffer, static_cast<std::size_t>(sent), MSG_TRUNC); // drops them unread
    return afterWrite(sent);
}

Flow::State Flow::splice() {
    const auto move = [](int from, int to, std::size_t size) {
        return ::splice(from, nullptr, to, nullptr, size, SPLICE_F_NONBLOCK | SPLICE_F_MOVE);
    };
    if (m_inPipe == 0) {
        const ssize_t taken = move(m_from.socket, m_pipe->writer.get(), kPipeSize);
        // splice() stops at urgent data, and only a plain read gets past it.
        if (taken <= 0) return taken == 0 || errno == EAGAIN ? copy() : afterRead(taken);
        m_inPipe = static_cast<std::size_t>(taken);
    }
    const ssize_t sent = move(m_pipe->reader.get(), m_to.socket, m_inPipe);
    if (sent > 0) m_inPipe -= static_cast<std::size_t>(sent);
    return afterWrite(sent);
}

Flow::State Flow::afterRead(ssize_t count) {
    if (count == 0) return State::Ended;
    if (errno != EAGAIN) return State::Broken;
    return m_from.watch.takeReadable() ? State::Busy : State::Waiting;
}

Flow::State Flow::afterWrite(ssize_t count) {
    if (count < 0 && errno != EAGAIN) return State::Deaf;
    if (count < 0) return m_to.watch.takeWritable() ? State::Busy : State::Waiting;
    m_count += count;
    return State::Busy;
}

} // namespace gatehouse::net
