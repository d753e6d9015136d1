#include "broker/tools/commands.h"

#include "broker/mediation/inspection.h"
#include "broker/mediation/session.h"
#include "broker/tools/outside.h"
#include "broker/tools/shell.h"

namespace gatehouse::tools {
namespace {

using namespace std::chrono_literals;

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
    "Files, /tmp and localhost are shared between calls. Connect to hosts as usual: the user is asked about "
    "each new one. Other folders need request_access.",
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

class RunCommand : public ShellTool {
public:
    explicit RunCommand(std::shared_ptr<History> history) : ShellTool(kRunCommand, std::move(history)) {}

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        co_return needFor(call, Capability::Exec);
    }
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
        const std::size_t lead = std::min(offset - window.start(), mediation::LeadIn::kBytes);
        call.toolState = mediation::LeadIn{std::string(window.read(offset - lead, lead))};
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

void addCommandTools(mediation::Tools& tools, const std::shared_ptr<History>& history) {
    tools.push_back(std::make_unique<RunCommand>(history));
    tools.push_back(std::make_unique<ReadOutput>(history));
    tools.push_back(std::make_unique<StopProcess>(history));
    addRunOutside(tools, history);
}

} // namespace gatehouse::tools
