#include "broker/tools/outside.h"

#include "broker/mediation/session.h"
#include "broker/stage/review/upkeep.h"
#include "broker/tools/shell.h"

namespace gatehouse::tools {
namespace {

constexpr std::size_t kLongestExcuse = 4096;

constexpr Parameter kRunOutsideParameters[] = {
    {"command", Type::Text, Presence::Required, "A bash command line. Keep it short: the user reads it."},
    {"reason", Type::Text, Presence::Required, "One sentence for the user, on why no sandbox will do."},
    {"timeout_ms", Type::Integer, Presence::Optional, "Ends it after this long. Default: 10 minutes.", 1},
    {"background", Type::Flag, Presence::Optional, "Returns once it has started, and keeps it running."}};
constexpr Signature kRunOutside{
    "run_outside", "Run a command outside the sandbox",
    "A last resort for what run_command cannot do, such as docker or a signed commit. Asks the user every "
    "time, then runs a bash command as them, with no sandbox, in the real workspace. It does not see staged "
    "changes, so call submit_changes first. What it writes cannot be reviewed or undone.",
    kRunOutsideParameters};

Result<protocol::StageSummary> takeStock(stage::Project& project) {
    TRY(project.catchUp(stage::Care::Usual));
    return stage::summarise(project);
}

/// What the agent sees and the command will not. Empty if there is nothing.
std::string describeUnapplied(const protocol::StageSummary& staged) {
    const auto count = [](std::int64_t number, std::string_view noun) {
        return fmt::format("{} staged {}{}", number, noun, number == 1 ? "" : "s");
    };
    std::string what = staged.changes > 0 ? count(staged.changes, "change") : "";
    if (staged.commits > 0) what += (what.empty() ? "" : " and ") + count(staged.commits, "commit");
    if (what.empty()) return {};
    const bool isOne = staged.changes + staged.commits == 1;
    return fmt::format("{} {} not yet in the real files, so this command does not see {}.", what,
                       isOne ? "is" : "are", isOne ? "it" : "them");
}

class RunOutside : public ShellTool {
public:
    explicit RunOutside(std::shared_ptr<History> history) : ShellTool(kRunOutside, std::move(history)) {}

    bool isOffered(const policy::AgentSettings& settings) const override { return settings.outside; }
    bool isSandboxed() const override { return false; }

    json::object definition() const override {
        json::object definition = ShellTool::definition();
        definition["annotations"] = {
            {"readOnlyHint", false}, {"destructiveHint", true}, {"openWorldHint", true}};
        return definition;
    }

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        auto need = needFor(call, Capability::HostExec);
        CO_CHECK(need);
        need->reason = textAt(call.arguments(), "reason");
        if (need->reason.size() > kLongestExcuse)
            co_return badInput("The argument `reason` must be at most {} bytes; one sentence will do.",
                               kLongestExcuse);
        if (call.session.around.hasScratchWorkspace())
            co_return call.refuse("workspace.scratch", "This session has no real workspace to run in. The "
                                                       "user must start it in a project's folder.");
        if (std::string warning = co_await unapplied(call); !warning.empty())
            need->warnings.push_back(std::move(warning));
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        // The person may have applied the changes, or changed the policy, before they answered.
        if (std::string note = co_await unapplied(call); !note.empty()) call.note(std::move(note));
        if (!isOffered(call.session.settings()))
            co_return call.refuse("tool.off", "The user's policy no longer turns this tool on.");
        co_return co_await ShellTool::run(call);
    }

private:
    static Task<std::string> unapplied(Call& call) {
        const auto staged = co_await call.session.project->use(&takeStock);
        if (staged) co_return describeUnapplied(*staged);
        co_return "Some staged changes may not be in the real files yet: " + staged.error().message;
    }
};

} // namespace

void addRunOutside(mediation::Tools& tools, std::shared_ptr<History> history) {
    tools.push_back(std::make_unique<RunOutside>(std::move(history)));
}

} // namespace gatehouse::tools
