#include "broker/tools/shell.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/execution.h"
#include "broker/mediation/failed_opens.h"
#include "broker/mediation/inspection.h"
#include "broker/mediation/obstacles.h"
#include "broker/mediation/session.h"
#include "broker/protocol/text.h"
#include "broker/tools/advice.h"
#include "sandbox/os/paths.h"

namespace gatehouse::tools {
namespace {

using mediation::Stream;
using namespace std::chrono_literals;

constexpr std::size_t kLongestCommand = 128 * 1024 - 1; // the kernel's limit for one argument
constexpr Duration kUsualTimeout = 10min;
constexpr Duration kLongestWait = 280s; // clients give up on a call after five minutes
constexpr std::int64_t kCommandOutputLimit = 64 * 1024 * 1024;
constexpr std::size_t kMaxInBackground = mediation::Sandboxes::kMaxAtOnce / 2;

/// Gives a command its stdin, and keeps what the reply and read_output need of its output.
class Collector : public mediation::Streams {
public:
    Collector(Call& call, Command& command)
        : m_call(call), m_command(command), m_input(textAt(call.arguments(), "stdin")) {}

    std::optional<std::string> nextInput() override { return std::exchange(m_input, {}); }

    void takeOutput(Stream stream, std::string_view bytes) override {
        (stream == Stream::Stdout ? m_stdout : m_stderr).add(bytes);
        m_command.output.add(bytes);
    }

    /// The guards may take their time over the reply, and the command must not wait for them.
    void checkIn() override {
        m_isCheckingIn = true;
        m_call.session.services.loop.spawn(replyWith({Outcome::Ok, output()}));
    }

    Task<> awaitCheckIn() {
        while (m_isCheckingIn)
            co_await m_call.changed.wait();
    }

    bool isCut() const { return m_stdout.isCut() || m_stderr.isCut(); }
    std::string complaints() const { return m_stdout.text() + '\n' + m_stderr.text(); }

    Output output() const {
        const std::string out = m_stdout.text();
        const std::string err = m_stderr.text();
        const bool timedOut = m_call.measures.wasCutShort && m_call.stopped->outcome == Outcome::Timeout;
        Output output{{{"exit_code", exitCodeOf(m_command)},
                       {"stdout", out},
                       {"stderr", err},
                       {"truncated", isCut()},
                       {"timed_out", timedOut},
                       {"running", m_command.running}},
                      out};
        if (!err.empty()) appendLine(output.text, "[stderr]\n" + err);
        const std::string more =
            m_command.running || isCut() ? "; read_output has more, for call " + m_call.id : "";
        appendLine(output.text, fmt::format("[{}{}]", describeState(m_command), more));
        return output;
    }

private:
    Task<> replyWith(mediation::Reply reply) {
        co_await mediation::replyEarly(m_call, std::move(reply));
        m_isCheckingIn = false;
        m_call.changed.notify();
    }

    Call& m_call;
    Command& m_command;
    bool m_isCheckingIn = false;
    std::string m_input;
    Excerpt m_stdout;
    Excerpt m_stderr;
};

/// The policy's limit binds every command. The usual one does not bind those in the background.
std::optional<Duration> timeoutFor(const Call& call) {
    const auto limit = call.session.settings().timeout;
    if (const auto asked = integerAt(call.arguments(), "timeout_ms"))
        return std::min(Duration(*asked), limit.value_or(kLongestDuration));
    return limit || flagAt(call.arguments(), "background") ? limit : kUsualTimeout;
}

void noteAdvice(Call& call, Advice advice) {
    if (advice.path.empty()) return call.note(std::move(advice.text));
    const std::string shown = protocol::printable(advice.path) + ' ';
    if (std::ranges::any_of(call.notes, [&](const std::string& note) { return note.starts_with(shown); }))
        return; // tracing has told it
    const policy::Verdict verdict = mediation::decide(call.session, {advice.capability, advice.path}).verdict;
    if (verdict.decision == Decision::Allow) return call.note(std::move(advice.text));
    const policy::Obstacle obstacle = policy::hiddenPath(advice.capability, advice.path, verdict);
    // Asking would be in vain.
    if (verdict.decision == Decision::Deny && !isWithin(advice.path, call.session.subject().workspace))
        return mediation::noteHiddenPath(call, obstacle);
    mediation::noteObstacle(call, std::move(advice.text), obstacle);
}

void conclude(Call& call, Command& command, const mediation::Ending& ending, const Collector& collector) {
    call.measures.report = ending.report;
    command.exitCode = ending.report.exitCode;
    // A command can print any complaint, and must not learn by the answer whether a denied file exists.
    const auto withholds = [&](const std::string& path, bool forWriting) {
        return mediation::deniesByName(mediation::decide(call.session, {Capability::FsRead, path}).verdict) ||
               !policy::shows(*ending.files, path, forWriting);
    };
    if (ending.report.exitCode != 0 && ending.files)
        for (Advice& advice : adviceOn(collector.complaints(), withholds, call.session.subject().workspace))
            noteAdvice(call, std::move(advice));
    command.notes = call.notes;
}

} // namespace

void appendLine(std::string& text, std::string_view line) {
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    text += line;
}

std::string describeState(const Command& command) {
    return command.exitCode  ? fmt::format("exit code {}", *command.exitCode)
           : command.running ? "still running"
                             : "ended";
}

json::value exitCodeOf(const Command& command) {
    return command.exitCode ? json::value(*command.exitCode) : json::value();
}

Result<Need> ShellTool::needFor(const Call& call, Capability capability) {
    const json::object& arguments = call.arguments();
    Need need{capability, textAt(arguments, "command")};
    if (need.target.size() > kLongestCommand || need.target.contains('\0'))
        return badInput("The argument `command` must be under 128 KiB, with no NUL character. Write a "
                        "longer script to a file.");
    if (const std::string folder = textAt(arguments, "cwd"); !folder.empty())
        need.details = "cwd: " + absolutePath(call, folder);
    if (flagAt(arguments, "background")) appendLine(need.details, "background: true");
    if (const std::string input = textAt(arguments, "stdin"); !input.empty())
        appendLine(need.details, "stdin:\n" + input);
    return need;
}

Task<Result<Output>> ShellTool::run(Call& call) {
    const bool inBackground = flagAt(call.arguments(), "background");
    if (inBackground && m_inBackground >= kMaxInBackground)
        co_return call.refuse(
            "limits.background",
            fmt::format("{} commands run in the background already. End one with stop_process.",
                        kMaxInBackground));
    const mediation::Job job{.command = {{"/bin/bash", "-c", "--", call.need->target},
                                         absolutePath(call, textAt(call.arguments(), "cwd"))},
                             .timeout = timeoutFor(call),
                             .checkInAfter = inBackground ? Duration() : kLongestWait,
                             .outputLimit = kCommandOutputLimit};
    const std::shared_ptr<Command> command = m_history->begin(call.id);
    Collector collector(call, *command);
    const auto execute = isSandboxed() ? mediation::execute : mediation::executeOutside;
    m_inBackground += inBackground;
    const auto ending = co_await execute(call, job, collector);
    co_await collector.awaitCheckIn();
    m_inBackground -= inBackground;
    if (ending) conclude(call, *command, *ending, collector);
    m_history->end(command);
    CO_CHECK(ending);
    if (!ending->startFailure.empty())
        co_return badInput("The command could not start: {}", ending->startFailure);

    Output output = collector.output();
    output.isError = call.measures.wasCutShort;
    co_return output;
}

} // namespace gatehouse::tools
