#include "broker/tools/spawn_life.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/execution.h"
#include "broker/policy/warrant.h"
#include "broker/protocol/text.h"
#include "broker/tools/places.h"

namespace gatehouse::tools {
namespace {

constexpr std::int64_t kSpokeOutputLimit = 64 * 1024 * 1024;

class SpokeCaller : public mediation::Caller {
public:
    explicit SpokeCaller(SpokeAnswer& answer) : m_answer(answer) {}

    void reply(mediation::Reply reply) override {
        m_answer.reply = std::move(reply);
        m_answer.changed.notify();
    }

    /// Session::showWaitingAbove() tells the parent, of this call as of the spoke's others.
    void showWaiting(const protocol::ConsentRequest&) override {}

private:
    SpokeAnswer& m_answer;
};

class SpokeLife : public mediation::Tool, mediation::Streams {
public:
    SpokeLife(const Handover& handover, SpokeAnswer& answer)
        : m_command(handover.command), m_task(handover.task), m_answer(answer) {}

    std::string_view name() const override { return mediation::kRunTool; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Run; }
    json::object definition() const override { return {}; }

    Task<Result<std::optional<Need>>> plan(Call&) override {
        Need need{Capability::Exec, protocol::shellLine(m_command)};
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        const auto opened = co_await askForHandedPaths(call);
        CO_CHECK(opened);
        const mediation::Job job{.command = {m_command, call.session.subject().workspace},
                                 .recording = mediation::Recording::All,
                                 .timeout = call.session.settings().timeout,
                                 .outputLimit = kSpokeOutputLimit};
        const auto ending = co_await mediation::execute(call, job, *this);
        CO_CHECK(ending);
        if (!ending->startFailure.empty())
            co_return fail("Its command cannot run: {}. The user can mend `command`, or add the folder of "
                           "its program to `read`, in [agents.{}].",
                           ending->startFailure, call.session.subject().agent);
        call.measures.report = ending->report;
        Output output;
        output.facts["exit_code"] = ending->report.exitCode;
        co_return output;
    }

private:
    /// A command cannot ask for a path once it runs, since its mounts are fixed.
    static Task<Result<>> askForHandedPaths(Call& call) {
        for (const std::string& path : *call.session.subject().warrant->bounds.paths) {
            if (mediation::decide(call.session, {Capability::FsRead, path}).verdict.decision != Decision::Ask)
                continue;
            auto need = co_await needForPath(call, Use::Read, path);
            CO_CHECK(need);
            if (!*need) continue;
            const auto allowed = co_await mediation::authorize(call, std::move(**need));
            CO_CHECK(allowed);
        }
        co_return Result<>();
    }

    std::optional<std::string> nextInput() override { return std::exchange(m_task, {}); }

    void takeOutput(mediation::Stream stream, std::string_view bytes) override {
        if (stream != mediation::Stream::Stdout) return m_answer.err.add(bytes);
        m_answer.out.add(bytes);
        m_answer.command.output.add(bytes);
    }

    std::vector<std::string> m_command;
    std::string m_task;
    SpokeAnswer& m_answer;
};

} // namespace

Result<> startSpoke(mediation::Mediator& mediator, const std::shared_ptr<mediation::Session>& spoke,
                    const Handover& handover, SpokeAnswer& answer) {
    Call::Request request{.entrance = mediation::Entrance::Run,
                          .tool = std::string(mediation::kRunTool),
                          .arguments = json::object{{"arguments", toJson(handover.command)},
                                                    {"command", protocol::shellLine(handover.command)}},
                          .handler = std::make_shared<SpokeLife>(handover, answer)};
    TRY(mediator.start(spoke, std::move(request), std::make_unique<SpokeCaller>(answer)));
    return {};
}

} // namespace gatehouse::tools
