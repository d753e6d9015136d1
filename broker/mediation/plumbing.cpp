#include "broker/mediation/plumbing.h"

#include "broker/mediation/session.h"
#include "broker/policy/obstacle.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace gatehouse::mediation {

Plumbing::End::End(Call& call, Stream which, Fd end) : stream(which), fd(std::move(end)) {
    if (!fd) return;
    ::fcntl(fd.get(), F_SETFL, O_NONBLOCK);
    watch.emplace(call.session.services.loop, fd.get(), call.changed);
}

void Plumbing::End::close() {
    // A guest's terminal is a socket of which the proxy has a copy, so closing it would hang nothing up.
    if (stream == Stream::Terminal) ::shutdown(fd.get(), SHUT_RDWR);
    watch.reset();
    fd.reset();
}

Plumbing::Plumbing(Call& call, const Job& job, Streams& streams, Transcript& transcript,
                   sandbox::ReadyCall& worker)
    : m_call(call),
      m_job(job),
      m_streams(streams),
      m_transcript(transcript),
      m_input(call, Stream::Stdin, std::move(worker.input)),
      m_output(call, Stream::Stdout, std::move(worker.output)),
      m_errors(call, Stream::Stderr, std::move(worker.errors)),
      m_terminal(call, Stream::Terminal, std::move(worker.terminal)) {
    if (job.terminal && job.terminal->streams[STDIN_FILENO]) m_input.close();
}

void Plumbing::feed() {
    if (const auto size = std::exchange(m_call.newSize, std::nullopt); size && m_terminal.fd)
        resize(m_terminal.fd.get(), *size);
    feed(m_input);
    feed(m_terminal);
}

void Plumbing::feed(End& end) {
    const bool isTerminal = end.stream == Stream::Terminal;
    while (end.fd) {
        if (end.unsent.empty()) {
            auto next = isTerminal ? m_streams.nextKeys() : m_streams.nextInput();
            if (!next) return;
            if (next->empty()) return end.close();
            if (m_job.recording == Recording::All && !(isTerminal && hidesTyping(end.fd.get())))
                m_transcript.add(Stream::Stdin, *next);
            end.unsent = std::move(*next);
        }
        if (const ssize_t count = ::write(end.fd.get(), end.unsent.data(), end.unsent.size()); count >= 0)
            end.unsent.erase(0, static_cast<std::size_t>(count));
        else if (errno != EAGAIN)
            end.close();
        else if (!end.watch->takeWritable())
            return;
    }
}

void Plumbing::pump() {
    for (End* end : {&m_output, &m_errors, &m_terminal})
        while (end->fd && m_streams.hasRoom() && end->watch->takeReadable())
            if (const ssize_t count = readOnce(*end); count == 0 || (count < 0 && errno == EIO)) end->close();
}

/// No more than is there: the command may have handed a stream to a process of another call.
void Plumbing::drain() {
    constexpr int kMostInTerminal = 1024 * 1024; // it cannot say how much it holds
    for (const End* end : {&m_output, &m_errors, &m_terminal}) {
        if (!end->fd) continue;
        int left = kMostInTerminal;
        if (end != &m_terminal) ::ioctl(end->fd.get(), FIONREAD, &left);
        for (ssize_t count = 0; left > 0 && (count = readOnce(*end)) > 0;)
            left -= static_cast<int>(count);
    }
}

ssize_t Plumbing::readOnce(const End& end) {
    char buffer[64 * 1024];
    const ssize_t count = ::read(end.fd.get(), buffer, sizeof buffer);
    if (count > 0) deliver(end.stream, {buffer, static_cast<std::size_t>(count)});
    return count;
}

void Plumbing::deliver(Stream stream, std::string_view bytes) {
    // The log has a terminal as stdout, unless that is a pipe whose bytes must stay exact.
    const Stream recordedAs = stream != Stream::Terminal               ? stream
                              : m_job.terminal->streams[STDOUT_FILENO] ? Stream::Stdout
                                                                       : Stream::Stderr;
    if (m_job.recording != Recording::None) m_transcript.add(recordedAs, bytes);
    m_streams.takeOutput(stream, bytes);
    m_outputSize += std::ssize(bytes);
    if (m_outputSize > m_job.outputLimit && !m_call.stopped)
        m_call.stop({Outcome::Error, policy::reachedLimit(policy::Limit::Output, m_job.outputLimit).reason});
}

} // namespace gatehouse::mediation
