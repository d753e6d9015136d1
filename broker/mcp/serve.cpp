#include "broker/mcp/serve.h"

#include "broker/mcp/server.h"
#include "broker/protocol/text.h"

#include <chrono>

namespace gatehouse::mcp {
namespace {

/// The end of input means either that a script has sent everything or that the client is leaving. So the
/// calls under way may finish, but once the broker has been silent this long they are cancelled.
constexpr std::chrono::milliseconds kGraceAfterInput = std::chrono::seconds(5);

class StdioLoop {
public:
    StdioLoop(Identity identity, std::function<void(std::string_view)> tellPerson)
        : m_server(std::move(identity), {std::bind_front(&StdioLoop::send, this), std::move(tellPerson)}),
          m_lines(protocol::kMaxRequestBytes, std::bind_front(&Server::receive, &m_server)) {}

    Result<> run() {
        while (m_inputOpen || m_server.pending() > 0 || !m_output.empty()) {
            // Input is read however much output waits, since a client may write everything before it reads.
            const bool wantsInput = m_inputOpen && m_server.link().unsentBytes() < protocol::kMaxRequestBytes;
            pollfd watched[] = {{wantsInput ? STDIN_FILENO : -1, POLLIN, 0},
                                {STDOUT_FILENO, static_cast<short>(m_output.empty() ? 0 : POLLOUT), 0},
                                m_server.link().interest()};
            const auto& [input, output, broker] = watched;
            const bool inGrace = !m_inputOpen && m_server.pending() > 0;
            const int timeout = inGrace ? static_cast<int>(kGraceAfterInput.count()) : -1;
            const long ready = TEMP_FAILURE_RETRY(::poll(watched, std::size(watched), timeout));
            TRY(check(ready, "wait for the client"));
            if (output.revents & ~POLLOUT) return {}; // nobody is left to read an answer
            if (ready == 0)
                m_server.end("the client closed Gatehouse's input, so the call was cancelled; keep the input "
                             "open until the answer has come");

            // The broker comes first, so that a new request is not sent to one that has already gone.
            m_server.link().exchange(broker.revents);
            if (input.revents) readInput();
            m_server.link().exchange(0);
            if (const auto sent = m_output.flush(); !sent)
                return sent.error().code == EPIPE ? Result<>() : sent;
        }
        return {};
    }

private:
    void readInput() {
        char buffer[64 * 1024];
        const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
        if (count > 0) return m_lines.feed({buffer, static_cast<std::size_t>(count)});
        if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
        m_lines.endLine();
        m_inputOpen = false;
    }

    void send(json::value message) {
        protocol::makePortable(message);
        m_output.add(json::serialize(message) + '\n');
    }

    protocol::Outbox m_output{STDOUT_FILENO};
    Server m_server;
    LineReader m_lines;
    bool m_inputOpen = true;
};

} // namespace

Result<> serveStdio(Identity identity, std::function<void(std::string_view)> tellPerson) {
    return StdioLoop(std::move(identity), std::move(tellPerson)).run();
}

} // namespace gatehouse::mcp
