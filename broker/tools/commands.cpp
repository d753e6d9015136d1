#include "broker/tools/commands.h"

#include "broker/mediation/execution.h"
#include "broker/mediation/session.h"
#include "broker/tools/advice.h"
#include "broker/tools/built_in.h"
#include "broker/tools/history.h"

namespace gatehouse::tools {
namespace {

using mediation::Stream;
using namespace std::chrono_literals;

constexpr std::size_t kLongestCommand = 128 * 1024 - 1; // the kernel's limit for one argument
constexpr Duration kUsualTimeout = 10min;
constexpr Duration kLongestWait = 280s; // clients give up on a call after five minutes
constexpr std::int64_t kCommandOutputLimit = 64 * 1024 * 1024;
constexpr std::size_t kMaxInBackground = mediation::Sandboxes::kMaxAtOnce / 2;

constexpr Parameter kRunCommandParameters[] = {
    {"command", Type::Text, Presence::Required, "A bash command line or script."},
    {"cwd", Type::Path, Presence::Optional, "The folder to start in. Default: the workspace."},
    {"stdin", Type::Text, Presence::Optional, "Text for its standard input."},
    {"timeout_ms", Type::Integer, Presence::Optional, "Ends it after this long. Default: 10 minutes.", 1},
    {"background", Type::Flag, Presence::Optional, "Returns at once and keeps it running, as for a server."}};
constexpr Signature kRunCommand{
    "run_command", "Run a command",
    "Runs a bash command in a sandbox that has the workspace and the user's developer tools. Each call is a "
    "fresh shell, and whatever it starts ends with it, so use `background` rather than `&` for a server. "
    "Files, /tmp and localhost are shared between calls. Other folders need request_access.",
    kRunCommandParameters};

constexpr Parameter kReadOutputParameters[] = {
    {"call", Type::Text, Presence::Required, "The `call` of a run_command result."},
    {"offset", Type::Integer, Presence::Optional,
     "The byte to start at: the last `next_offset`. Default: 0."}};
constexpr Signature kReadOutput{"read_output", "Read a command's output",
                                "Reads the stdout and stderr, together, of a command that is still running "
                                "or whose result was truncated.",
                                kReadOutputParameters, Effect::Reads};

constexpr Parameter kStopProcessParameters[] = {
    {"call", Type::Text, Presence::Required, "The `call` of a run_command result."}};
constexpr Signature kStopProcess{"stop_process", "Stop a command",
                                 "Stops a running command and all that it started.", kStopProcessParameters};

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

    void checkIn() override { m_call.reply({Outcome::Ok, output()}); }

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
    Call& m_call;
    Command& m_command;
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

class RunCommand : public BuiltIn {
public:
    explicit RunCommand(std::shared_ptr<History> history)
        : BuiltIn(kRunCommand), m_history(std::move(history)) {}

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        const json::object& arguments = call.arguments();
        Need need{Capability::Exec, textAt(arguments, "command")};
        if (need.target.size() > kLongestCommand || need.target.contains('\0'))
            co_return badInput("The argument `command` must be under 128 KiB, with no NUL character. Write a "
                               "longer script to a file.");
        if (const std::string folder = textAt(arguments, "cwd"); !folder.empty())
            need.details = "cwd: " + absolutePath(call, folder);
        if (flagAt(arguments, "background")) appendLine(need.details, "background: true");
        if (const std::string input = textAt(arguments, "stdin"); !input.empty())
            appendLine(need.details, "stdin:\n" + input);
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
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
        m_inBackground += inBackground;
        const auto ending = co_await mediation::execute(call, job, collector);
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

private:
    static void conclude(Call& call, Command& command, const mediation::Ending& ending,
                         const Collector& collector) {
        call.measures.report = ending.report;
        command.exitCode = ending.report.exitCode;
        if (ending.report.exitCode != 0)
            for (std::string& advice :
                 adviceOn(collector.complaints(), *ending.files, call.session.subject().workspace))
                call.notes.push_back(std::move(advice));
        command.notes = call.notes;
    }

    std::shared_ptr<History> m_history;
    std::size_t m_inBackground = 0;
};

/// A tool about an earlier command of the same session.
class AboutCommand : public BuiltIn {
public:
    AboutCommand(const Signature& signature, std::shared_ptr<History> history)
        : BuiltIn(signature), m_history(std::move(history)) {}

    Task<Result<std::optional<Need>>> planChecked(Call&) override { co_return std::nullopt; }

protected:
    Result<std::shared_ptr<const Command>> commandOf(const Call& call) const {
        if (auto command = m_history->find(textAt(call.arguments(), "call"))) return command;
        return badInput("`call` names none of this session's recent commands.");
    }

private:
    std::shared_ptr<History> m_history;
};

class ReadOutput : public AboutCommand {
public:
    explicit ReadOutput(std::shared_ptr<History> history) : AboutCommand(kReadOutput, std::move(history)) {}

    Task<Result<Output>> run(Call& call) override {
        const auto found = commandOf(call);
        CO_CHECK(found);
        const Command& command = **found;
        const Window& window = command.output;
        const auto asked = static_cast<std::size_t>(integerAt(call.arguments(), "offset").value_or(0));
        const std::size_t offset = std::clamp(asked, window.start(), window.end());
        if (offset > asked)
            call.notes.push_back(fmt::format("Output before byte {} is no longer kept.", offset));
        const std::string_view bytes = window.read(offset, Excerpt::kBytes);
        const std::size_t next = offset + bytes.size();
        if (next == window.end()) std::ranges::copy(command.notes, std::back_inserter(call.notes));

        Output output{{{"output", bytes},
                       {"next_offset", next},
                       {"running", command.running},
                       {"exit_code", exitCodeOf(command)}},
                      std::string(bytes)};
        appendLine(output.text,
                   fmt::format("[{}; next_offset {} of {}]", describeState(command), next, window.end()));
        co_return output;
    }
};

class StopProcess : public AboutCommand {
public:
    explicit StopProcess(std::shared_ptr<History> history) : AboutCommand(kStopProcess, std::move(history)) {}

    Task<Result<Output>> run(Call& call) override {
        const auto found = commandOf(call);
        CO_CHECK(found);
        mediation::Session& session = call.session;
        const std::string id = textAt(call.arguments(), "call");
        const bool wasRunning = (*found)->running;
        if (wasRunning)
            session.calls.at(id)->stop({Outcome::Cancelled, "It was stopped with stop_process.", 2s});
        while (session.calls.contains(id))
            co_await session.callEnded.wait();
        Output output{
            {{"running", false}, {"exit_code", exitCodeOf(**found)}},
            fmt::format("{}: {}.", wasRunning ? "Stopped" : "It had ended already", describeState(**found))};
        co_return output;
    }
};

} // namespace

void addCommandTools(mediation::Tools& tools) {
    const auto history = std::make_shared<History>();
    tools.push_back(std::make_unique<RunCommand>(history));
    tools.push_back(std::make_unique<ReadOutput>(history));
    tools.push_back(std::make_unique<StopProcess>(history));
}

} // namespace gatehouse::tools
