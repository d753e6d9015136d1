#include "broker/gateway/stdio_link.h"

#include "broker/gateway/messages.h"
#include "broker/gateway/real_secrets.h"
#include "broker/mcp/lines.h"
#include "broker/mediation/execution.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <deque>
#include <limits>

namespace gatehouse::gateway {
namespace {

using mediation::Stream;

constexpr std::size_t kInputPiece = 64 * 1024;
constexpr std::size_t kMostUnread = 8 * kLargestMessage;
constexpr std::size_t kQuotedBytes = 2000;
constexpr std::size_t kRemarksPerEvent = 64 * 1024;
constexpr std::chrono::seconds kRemarksAge(1);

/// What a server writes that is no message: its stderr, and noise on its stdout.
class Remarks {
public:
    Remarks(Call& life, Chatter& chatter, net::Redactor redactor)
        : m_life(life),
          m_chatter(chatter),
          m_redactor(std::move(redactor)),
          m_age(life.session.services.loop) {}

    void addErrors(std::string_view bytes) { add(m_errors, m_redactor.pass(bytes)); }
    void addNoise(std::string_view line) { add(m_noise, m_redactor.redact(line) + '\n'); }

    /// Records the rest, and gives a sentence with the last of it, if there was any.
    std::string finish() {
        add(m_errors, m_redactor.finish());
        flush();
        const std::size_t end = m_tail.find_last_not_of(" \t\r\n");
        if (end == std::string::npos) return {};
        return "\nIts last output:\n" +
               protocol::printable(m_tail.substr(0, end + 1), protocol::Layout::Paragraph);
    }

private:
    void add(std::string& gathered, std::string_view bytes) {
        if (bytes.empty()) return;
        m_tail += bytes.substr(bytes.size() - std::min(bytes.size(), kQuotedBytes));
        m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), kQuotedBytes));
        gathered += bytes;
        if (gathered.size() >= kRemarksPerEvent) return flush();
        if (!m_age.isRunning()) m_age.start(kRemarksAge, [this] { flush(); });
    }

    void flush() {
        m_age.cancel();
        const std::size_t size = m_noise.size() + m_errors.size();
        audit::Draft event = m_life.event(audit::EventType::CallOutput);
        if (!m_noise.empty()) event.payloads.push_back({"stdout", std::exchange(m_noise, {})});
        if (!m_errors.empty()) event.payloads.push_back({"stderr", std::exchange(m_errors, {})});
        if (size > 0 && m_chatter.admit(m_life, size)) m_chatter.record(std::move(event));
    }

    Call& m_life;
    Chatter& m_chatter;
    net::Redactor m_redactor;
    Timer m_age;
    std::string m_errors;
    std::string m_noise;
    std::string m_tail;
};

bool isRpcMessage(const json::value& value) {
    const json::object* object = value.if_object();
    return object && (object->contains("jsonrpc") ||
                      (object->contains("id") && (object->contains("result") || object->contains("error"))));
}

class StdioLink : public Link, private mediation::Streams {
public:
    StdioLink(Context& context, policy::ServerSettings server, std::shared_ptr<Chatter> chatter)
        : m_context(context),
          m_server(std::move(server)),
          m_chatter(std::move(chatter)),
          m_lines(kLargestMessage, [this](const mcp::Line& line) { takeLine(line); }),
          m_nudge(context.loop()) {}

    Task<Result<mediation::Output>> run(Call& life) override {
        auto secrets = co_await obtainRealSecrets(life, m_context.facilities, m_server);
        CO_CHECK(secrets);
        m_censor = Censor(*secrets);
        m_remarks.emplace(life, *m_chatter, m_censor.redactor());
        const mediation::Job job{.command = {m_server.command, folderFor(life.session), std::move(*secrets)},
                                 .recording = mediation::Recording::None,
                                 .outputLimit = std::numeric_limits<std::int64_t>::max()};
        m_life = &life;
        const auto ending = co_await mediation::execute(life, job, *this);
        m_lines.endLine();
        m_nudge.cancel();
        m_life = nullptr;
        const std::string lastWords = m_remarks->finish();
        m_remarks.reset();
        CO_CHECK(ending);
        life.measures.report = ending->report;
        if (life.stopped) std::erase(life.notes, life.stopped->reason);
        mediation::Output output{.text = describe(life, *ending) + lastWords, .isError = true};
        output.facts["exit_code"] = ending->report.exitCode;
        output.facts["reason"] = output.text;
        co_return output;
    }

    void send(json::object message) override {
        const std::string line = json::serialize(message) + '\n';
        for (std::size_t start = 0; start < line.size(); start += kInputPiece)
            m_input.push_back(line.substr(start, kInputPiece));
        m_unread += line.size();
        if (!m_life) return;
        if (m_unread > kMostUnread) m_life->stop({Outcome::Error, "It was ended, since it reads no input."});
        m_life->changed.notify();
    }

private:
    std::string folderFor(const mediation::Session& session) const {
        if (!m_server.cwd.empty()) return m_server.cwd;
        return m_server.seesWorkspace ? session.subject().workspace : session.around.account.home;
    }

    std::string describe(const Call& life, const mediation::Ending& ending) const {
        if (!ending.startFailure.empty())
            return fmt::format("Its command cannot run: {}. The user can mend `command`, or add the folder "
                               "that it needs to `read`, in [servers.{}].",
                               ending.startFailure, m_server.name);
        if (life.stopped) return life.stopped->reason;
        return fmt::format("It exited with status {}.", ending.report.exitCode);
    }

    std::optional<std::string> nextInput() override {
        if (m_life->stopped) return std::string();
        if (m_input.empty()) return std::nullopt;
        std::string piece = std::move(m_input.front());
        m_input.pop_front();
        m_unread -= piece.size();
        return piece;
    }

    void takeOutput(Stream stream, std::string_view bytes) override {
        if (stream == Stream::Stderr) {
            if (m_chatter->tolerate(*m_life, bytes.size())) m_remarks->addErrors(bytes);
            return;
        }
        // Blank lines, and a line that never ends, reach no other count.
        m_sinceLastLine += bytes.size();
        if (m_sinceLastLine <= kLargestMessage || m_chatter->tolerate(*m_life, bytes.size()))
            m_lines.feed(bytes);
        // What was sent just now woke nobody, since it is the call itself that reads.
        if (!m_input.empty()) m_nudge.start(Duration(), [this] { m_life->changed.notify(); });
    }

    void takeLine(const mcp::Line& line) {
        m_sinceLastLine = 0;
        Result<json::value> parsed = parseJson(line.text);
        json::array batch;
        if (parsed && parsed->is_array())
            batch = std::move(parsed->get_array());
        else if (parsed)
            batch.push_back(std::move(*parsed));

        if (batch.empty() || !std::ranges::all_of(batch, isRpcMessage)) return takeNoise(line);
        for (json::value& message : batch)
            if (line.tooLong)
                failRequest(message.get_object(), fmt::format("is over {} MiB", kLargestMessage >> 20));
            else
                deliver(std::move(message.get_object()));
    }

    /// It may be an answer that cannot be parsed, for which a call would wait in vain.
    void takeNoise(const mcp::Line& line) {
        if (!m_chatter->tolerate(*m_life, std::max(line.text.size(), Chatter::kLeastCost))) return;
        m_remarks->addNoise(line.text);
        if (!line.text.starts_with('{')) return;
        // Inside an array only its outer level is kept, and the flaw is most likely deeper.
        mcp::Outline outline;
        outline.feed(fmt::format("[{}]", line.text));
        const auto outer = parseJson(outline.text());
        if (outer && isRpcMessage(outer->at(0)))
            failRequest(outer->at(0).get_object(), "is not valid JSON, or nests too deeply");
    }

    void failRequest(const json::object& outline, std::string_view flaw) {
        if (const auto id = integerAt(outline, "id"); id && !outline.contains("method"))
            onMessage(rpcReply(
                *id, errorResponse(RpcCode::Internal, fmt::format("The answer of the server \"{}\" {}, so it "
                                                                  "cannot be passed on.",
                                                                  m_server.name, flaw))));
    }

    void deliver(json::object message) {
        m_censor.clean(message);
        onMessage(std::move(message));
    }

    Context& m_context;
    const policy::ServerSettings m_server;
    const std::shared_ptr<Chatter> m_chatter;
    mcp::LineReader m_lines;
    Timer m_nudge;
    Censor m_censor;

    Call* m_life = nullptr; ///< While the command runs.
    std::optional<Remarks> m_remarks;
    std::deque<std::string> m_input;
    std::size_t m_unread = 0;
    std::size_t m_sinceLastLine = 0;
};

} // namespace

std::unique_ptr<Link> linkByStdio(Context& context, const policy::ServerSettings& server,
                                  std::shared_ptr<Chatter> chatter) {
    return std::make_unique<StdioLink>(context, server, std::move(chatter));
}

} // namespace gatehouse::gateway
