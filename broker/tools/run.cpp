#include "broker/tools/run.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/execution.h"
#include "broker/mediation/obstacles.h"
#include "broker/net/gate.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/text.h"
#include "broker/tools/built_in.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

using mediation::Stream;

constexpr std::int64_t kRunOutputLimit = std::int64_t{4} << 30;
/// A full-screen agent redraws itself all day.
constexpr std::int64_t kTerminalOutputLimit = 64 * kRunOutputLimit;

class PassThrough : public mediation::Streams {
public:
    explicit PassThrough(Call& call) : m_call(call) {}

    std::optional<std::string> nextInput() override { return next(Stream::Stdin, m_call.input); }
    std::optional<std::string> nextKeys() override { return next(Stream::Terminal, m_call.keys); }

    bool hasRoom() const override { return m_call.caller->hasRoom(); }
    void takeOutput(Stream stream, std::string_view bytes) override { m_call.caller->write(stream, bytes); }

private:
    std::optional<std::string> next(Stream stream, std::optional<std::string>& arrived) {
        if (m_asked.insert(stream).second) m_call.caller->askForInput(stream);
        if (arrived) m_asked.erase(stream);
        return std::exchange(arrived, std::nullopt);
    }

    Call& m_call;
    std::set<Stream> m_asked;
};

Result<std::set<Port>> portsOf(const Call& call) {
    std::set<Port> ports;
    for (const std::string& text : textsAt(call.arguments(), "listen"))
        ports.insert(TRY(protocol::parsePort(text)));
    return ports;
}

class Run : public mediation::Tool {
public:
    explicit Run(net::Gate& gate) : m_gate(gate) {}

    std::string_view name() const override { return mediation::kRunTool; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Run; }
    json::object definition() const override { return {}; }

    Task<Result<std::optional<Need>>> plan(Call& call) override {
        const std::vector<std::string> words = textsAt(call.arguments(), "arguments");
        if (words.empty() ||
            std::ranges::any_of(words, [](const std::string& word) { return word.contains('\0'); }))
            co_return badInput("A command is one or more words, with no NUL character.");
        const auto ports = portsOf(call);
        CO_CHECK(ports);
        Need need{Capability::Exec, protocol::shellLine(words)};
        if (const std::string folder = folderOf(call); folder != call.session.subject().workspace)
            need.details = "cwd: " + folder;
        co_return need;
    }

    Task<Result<Output>> run(Call& call) override {
        const std::set<Port> ports = portsOf(call).value();
        for (const Port port : ports) {
            const auto published = co_await publish(call, port);
            CO_CHECK(published);
        }
        const auto terminal = terminalIn(call.arguments());
        const mediation::Job job{.command = {textsAt(call.arguments(), "arguments"), folderOf(call)},
                                 .recording = mediation::Recording::All,
                                 .timeout = call.session.settings().timeout,
                                 .outputLimit = terminal ? kTerminalOutputLimit : kRunOutputLimit,
                                 .terminal = terminal};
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

    Task<Result<>> publish(Call& call, Port port) {
        const Need need{Capability::NetListen, std::to_string(port)};
        const auto ruling = co_await mediation::clear(call, need);
        CO_CHECK(ruling);
        if (ruling->allows()) co_return m_gate.publish(call, port, *ruling);
        mediation::noteObstacle(call, {}, mediation::obstacleTo(call, need, ruling->verdict));
        co_return call.refuse(ruling->verdict.rule,
                              fmt::format("Port {} may not be opened. {}", port, ruling->verdict.reason));
    }

    net::Gate& m_gate;
};

} // namespace

void addRun(mediation::Tools& tools, net::Gate& gate) {
    tools.push_back(std::make_unique<Run>(gate));
}

} // namespace gatehouse::tools
