#include "broker/tools/run.h"

#include "broker/mediation/execution.h"
#include "broker/mediation/session.h"
#include "broker/protocol/text.h"
#include "broker/tools/built_in.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

constexpr std::int64_t kRunOutputLimit = std::int64_t{4} << 30;

class PassThrough : public mediation::Streams {
public:
    explicit PassThrough(Call& call) : m_call(call) {}

    std::optional<std::string> nextInput() override {
        if (!std::exchange(m_asked, true)) m_call.caller->askForInput();
        if (!m_call.input) return std::nullopt;
        m_asked = false;
        return std::exchange(m_call.input, std::nullopt);
    }

    bool hasRoom() const override { return m_call.caller->hasRoom(); }
    void takeOutput(mediation::Stream stream, std::string_view bytes) override {
        m_call.caller->write(stream, bytes);
    }

private:
    Call& m_call;
    bool m_asked = false;
};

class Run : public mediation::Tool {
public:
    std::string_view name() const override { return mediation::kRunTool; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Run; }
    json::object definition() const override { return {}; }

    Task<Result<std::optional<Need>>> plan(Call& call) override {
        const std::vector<std::string> words = textsAt(call.arguments(), "arguments");
        if (words.empty() ||
            std::ranges::any_of(words, [](const std::string& word) { return word.contains('\0'); }))
            co_return badInput("A command is one or more words, with no NUL character.");
        Need need{Capability::Exec, protocol::shellLine(words)};
        if (const std::string folder = folderOf(call); folder != call.session.subject().workspace)
            need.details = "cwd: " + folder;
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        const mediation::Job job{.command = {textsAt(call.arguments(), "arguments"), folderOf(call)},
                                 .recording = mediation::Recording::All,
                                 .timeout = call.session.settings().timeout,
                                 .outputLimit = kRunOutputLimit};
        PassThrough streams(call);
        const auto ending = co_await mediation::execute(call, job, streams);
        CO_CHECK(ending);
        call.measures.report = ending->report;
        Output output;
        output.facts["exit_code"] = ending->report.exitCode;
        output.isError = !ending->startFailure.empty();
        if (output.isError) output.facts["reason"] = ending->startFailure;
        co_return output;
    }

private:
    static std::string folderOf(const Call& call) {
        return absolutePath(call, textAt(call.arguments(), "cwd"));
    }
};

} // namespace

void addRun(mediation::Tools& tools) {
    tools.push_back(std::make_unique<Run>());
}

} // namespace gatehouse::tools
