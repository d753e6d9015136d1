#include "broker/tools/spawn.h"

#include "broker/policy/contents.h"
#include "broker/policy/obstacle.h"
#include "broker/protocol/text.h"
#include "broker/tools/shell.h"
#include "broker/tools/spawn_life.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::tools {
namespace {

using mediation::Session;
using namespace std::chrono_literals;

constexpr int kDeepestSpoke = 3;
constexpr int kMostSpokesAtOnce = 8;
constexpr int kMostSpokesInAll = 64;
constexpr std::size_t kLongestTask = 1024 * 1024;
constexpr Duration kSignOfLifeEvery = 20s;
constexpr Duration kLongestWaitForSpoke = 280s; // clients give up on a call after five minutes

constexpr Parameter kSpawnParameters[] = {
    {"agent", Type::Text, Presence::Required, "Which agent to start."},
    {"task", Type::Text, Presence::Required, "All that it needs to know: it sees none of your conversation."},
    {"paths", Type::TextList, Presence::Optional,
     "The files and folders that it gets, with your staged changes. \".\" is the workspace. Default: none."},
    {"tools", Type::TextList, Presence::Optional,
     "The tools that it gets, by name or glob. Default: your command and file tools."},
    {"hosts", Type::TextList, Presence::Optional,
     "The hosts that it may ask to reach, as \"example.com:443\" or a glob. Default: none."}};
constexpr Signature kSpawnAgent{
    "spawn_agent", "Hand a task to another agent",
    "Starts another agent in a fresh sandbox with only the paths, tools and hosts that you hand it, and "
    "returns what it prints. It keeps nothing afterwards. What it writes in the handed paths is staged with "
    "your own changes.",
    kSpawnParameters};

std::vector<std::string> spawnableAgents(const Session& session) {
    const auto& policy = session.services.policy.current();
    return policy ? policy->contents().spawnableAgents() : std::vector<std::string>();
}

std::string tailOf(const Excerpt& stream) {
    constexpr std::size_t kTailBytes = 4096;
    std::string text = stream.text();
    if (text.size() <= kTailBytes) return text;
    return "…" + text.substr(protocol::cutAtCharacter(text, text.size() - kTailBytes).size());
}

Output stillWorking(const Call& call, const Session& spoke) {
    return {{{"output", ""}, {"running", true}, {"session", spoke.id}},
            fmt::format("[{} is still working. read_output has its answer, and stop_process ends it, for "
                        "call {}]",
                        spoke.subject().agent, call.id)};
}

/// Waits until the spoke's command has ended or the call is stopped, and shows the client that it lives.
Task<> awaitSpoke(Call& call, const Session& spoke, const SpokeAnswer& answer) {
    Loop& loop = call.session.services.loop;
    Timer deadline(loop);
    if (const auto timeout = call.session.settings().timeout)
        deadline.start(*timeout, [&call, limit = timeout->count()] {
            call.stop({Outcome::Timeout, policy::reachedLimit(policy::Limit::Timeout, limit).reason});
        });
    Timer signOfLife(loop);
    std::int64_t signs = 0;
    while (!answer.reply && !call.stopped) {
        if (!signOfLife.isRunning() && !call.hasReplied())
            signOfLife.start(kSignOfLifeEvery, [&] {
                call.caller->showProgress(
                    {{"progress", ++signs}, {"message", spoke.subject().agent + " is working"}});
                if (std::chrono::steady_clock::now() - call.arrived + kSignOfLifeEvery > kLongestWaitForSpoke)
                    call.reply({Outcome::Ok, stillWorking(call, spoke)});
                call.changed.notify();
            });
        co_await call.changed.wait();
    }
}

Result<Output> outputOfSpoke(Call& call, const Session& spoke, const SpokeAnswer& answer) {
    const mediation::Reply& reply = *answer.reply;
    const json::object& facts = reply.output.facts;
    const std::string& agent = spoke.subject().agent;
    if (call.stopped && reply.outcome != Outcome::Ok)
        call.note(call.stopped->reason);
    else
        for (std::string& note : textsAt(facts, "notes"))
            call.note(fmt::format("For {}: {}", agent, note));
    if (reply.outcome == Outcome::Refused)
        return call.refuse(textAt(facts, "rule"),
                           fmt::format("{} could not start. {}", agent, textAt(facts, "reason")));
    const auto exitCode = integerAt(facts, "exit_code");
    if (!exitCode) return fail("{} gave no answer. {}", agent, textAt(facts, "error"));

    answer.command.exitCode = static_cast<int>(*exitCode);
    const std::string out = answer.out.text();
    Output output{
        {{"output", out}, {"truncated", answer.out.isCut()}, {"exit_code", *exitCode}, {"session", spoke.id}},
        out,
        *exitCode != 0 || reply.outcome != Outcome::Ok};
    if (answer.out.isCut())
        appendLine(output.text, fmt::format("[read_output has more, for call {}]", call.id));
    if (output.isError) {
        const std::string complaints = tailOf(answer.err);
        output.facts["stderr"] = complaints;
        if (!complaints.empty()) {
            appendLine(output.text, "[stderr]\n" + complaints);
            answer.command.output.add("\n[stderr]\n" + complaints);
        }
        appendLine(output.text, fmt::format("[{} failed with exit code {}]", agent, *exitCode));
    }
    for (const char* fate : {"staged", "applied"})
        if (const auto changes = integerAt(facts, fate)) {
            output.facts[fate] = *changes;
            appendLine(output.text,
                       fmt::format("[{} change{} {}]", *changes, *changes == 1 ? "" : "s", fate));
        }
    if (output.text.empty()) output.text = fmt::format("[{} printed nothing]", agent);
    call.measures.wasCutShort = call.stopped && reply.outcome != Outcome::Ok;
    return output;
}

class SpawnAgent : public BuiltIn {
public:
    SpawnAgent(Session& session, mediation::Mediator& mediator, std::shared_ptr<History> history)
        : BuiltIn(kSpawnAgent), m_session(session), m_mediator(mediator), m_history(std::move(history)) {}

    bool isOffered(const policy::AgentSettings&) const override {
        return !spawnableAgents(m_session).empty();
    }

    json::object definition() const override {
        json::object listed = BuiltIn::definition();
        listed["description"] = fmt::format("{} The agents are: {}.", kSpawnAgent.description,
                                            fmt::join(spawnableAgents(m_session), ", "));
        return listed;
    }

    Task<Result<std::optional<Need>>> planChecked(Call& call) override {
        const std::string agent = textAt(call.arguments(), "agent");
        if (const auto agents = spawnableAgents(m_session); std::ranges::count(agents, agent) == 0)
            co_return call.refuse("spawn.unknown",
                                  fmt::format("The policy gives no agent of that name a `command`. Those "
                                              "that can be started are: {}.",
                                              fmt::join(agents, ", ")));
        if (textAt(call.arguments(), "task").size() > kLongestTask)
            co_return badInput("The argument `task` must be at most 1 MiB. Hand over a file with the rest.");
        const auto hasRoom = checkRoom(call);
        CO_CHECK(hasRoom);
        std::vector<std::string> command = m_session.services.policy.current()->settingsFor(agent).command;
        auto handover = co_await planHandover(call, std::move(command));
        CO_CHECK(handover);
        Need need{.capability = Capability::AgentSpawn, .target = agent, .details = handover->describe()};
        call.toolState = std::move(*handover);
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        const auto hasRoom = checkRoom(call); // others may have started while this one waited for a person
        CO_CHECK(hasRoom);
        ++m_session.hub().spokesStarted;
        const Handover& handover = std::any_cast<Handover&>(call.toolState);
        const auto opened = co_await m_mediator.openSpoke(m_session, handover.around);
        CO_CHECK(opened);
        const std::shared_ptr<Session>& spoke = *opened;
        call.measures.fields["child"] = spoke->id;

        const std::shared_ptr<Command> command = m_history->begin(call.id);
        SpokeAnswer answer{*command, call.changed};
        const auto started = startSpoke(m_mediator, spoke, handover, answer);
        if (started) co_await awaitSpoke(call, *spoke, answer);
        co_await m_mediator.end(spoke, mediation::SessionEnd::Closed);

        Result<Output> output = started ? outputOfSpoke(call, *spoke, answer) : Failure(started.error());
        command->notes = call.notes;
        if (!output) command->notes.push_back(output.error().message);
        m_history->end(command);
        co_return output;
    }

private:
    Result<> checkRoom(Call& call) const {
        if (m_session.around.depth >= kDeepestSpoke)
            return call.refuse("spawn.depth",
                               fmt::format("Spawned agents may be nested {} deep, and this one is at that "
                                           "depth. Do the task here.",
                                           kDeepestSpoke));
        const Session& hub = m_session.hub();
        if (hub.spokesStarted >= kMostSpokesInAll)
            return call.refuse("spawn.count",
                               fmt::format("One session and those below it may spawn {} agents in all, and "
                                           "have done so. Do the task here.",
                                           kMostSpokesInAll));
        const auto running = std::ranges::count_if(m_mediator.sessions(), [&](const auto& entry) {
            return entry.second->isSpoke() && &entry.second->hub() == &hub;
        });
        if (running < kMostSpokesAtOnce) return {};
        return call.refuse("spawn.count", fmt::format("{} spawned agents run below one session already. Wait "
                                                      "for one to finish.",
                                                      kMostSpokesAtOnce));
    }

    Session& m_session;
    mediation::Mediator& m_mediator;
    std::shared_ptr<History> m_history;
};

} // namespace

void addSpawnAgent(mediation::Tools& tools, Session& session, mediation::Mediator& mediator,
                   std::shared_ptr<History> history) {
    tools.push_back(std::make_unique<SpawnAgent>(session, mediator, std::move(history)));
}

} // namespace gatehouse::tools
