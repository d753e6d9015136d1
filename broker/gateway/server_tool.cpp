#include "broker/gateway/server_tool.h"

#include "broker/gateway/pins.h"
#include "broker/mediation/staging.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

/// Stands in for a tool that cannot be called, and says why.
class AbsentTool : public mediation::Tool {
public:
    AbsentTool(std::string name, std::string why, bool hadOutputSchema)
        : m_name(std::move(name)), m_why(std::move(why)), m_hadOutputSchema(hadOutputSchema) {}

    std::string_view name() const override { return m_name; }
    json::object definition() const override { return {}; }
    bool hasOutputSchema() const override { return m_hadOutputSchema; }
    Task<Result<std::optional<mediation::Need>>> plan(Call&) override { co_return std::nullopt; }
    Task<Result<mediation::Output>> run(Call&) override { co_return fail("{}", m_why); }

private:
    std::string m_name;
    std::string m_why;
    bool m_hadOutputSchema;
};

/// One call of a server's tool, as that was listed when the call came.
class ServerTool : public mediation::Tool {
public:
    ServerTool(Context& context, std::shared_ptr<Server> server, const Offer& tool)
        : m_context(context),
          m_server(std::move(server)),
          m_list(m_server->offers(ListKind::Tools)),
          m_tool(tool),
          m_pinned(pinnedForm(tool, m_server->prefix())) {}

    std::string_view name() const override { return m_tool.exposed; }
    json::object definition() const override { return m_tool.definition; }
    bool hasOutputSchema() const override { return m_tool.definition.contains("outputSchema"); }

    Task<Result<std::optional<mediation::Need>>> plan(Call& call) override {
        if (!call.request.arguments.is_object() && !call.request.arguments.is_null())
            co_return badInput("A tool's arguments must be an object.");
        const bool onlyReads = flagAt(objectAt(m_tool.definition, "annotations"), "readOnlyHint");
        mediation::Need need{.capability = Capability::ToolCall,
                             .target = m_tool.exposed,
                             .use = {call.arguments(), onlyReads && m_server->settings().trustsReadOnly},
                             .description = textAt(m_tool.definition, "description"),
                             .toolChange = m_context.pins.changeIn(m_server->name(), m_pinned)};
        co_return need;
    }

    Task<Result<mediation::Output>> run(Call& call) override {
        if (call.need->toolChange) {
            const auto accepted = co_await m_context.pins.accept(call, m_server->name(), m_pinned);
            CO_CHECK(accepted);
        }
        auto claims = co_await readyServer(call);
        CO_CHECK(claims);
        if (!isAsApproved())
            co_return call.refuse("tool_changed", "The server changed this tool while the call waited, so it "
                                                  "did not run. List the tools, and call it again.");
        json::object params{{"name", m_tool.own}};
        params["arguments"] = call.arguments();
        auto output = co_await m_server->forward(call, "tools/call", std::move(params));
        co_await mediation::accountForWrites(call, std::move(*claims));
        co_return output;
    }

private:
    /// Gives the call's hold on what the server may write for it.
    Task<Result<stage::Claims>> readyServer(Call& call) {
        constexpr int kTries = 2;
        for (int tries = 0; tries < kTries; ++tries) {
            const auto isUp = co_await m_server->awaitUp(&call);
            CO_CHECK(isUp);
            const std::shared_ptr<Call> life = m_server->life();
            if (!life || !mediation::canWrite(*life)) co_return stage::Claims();
            auto claims = co_await mediation::claimBeside(call, life);
            if (claims) co_return std::move(*claims);
            if (m_server->life() == life)
                m_server->restart("It was restarted, since the files that it may see have changed.");
        }
        co_return fail("The files that the server \"{}\" may see keep changing; try again.",
                       m_server->name());
    }

    bool isAsApproved() const {
        const auto& now = m_server->offers(ListKind::Tools);
        return now == m_list || std::ranges::count(*now, m_tool) > 0;
    }

    Context& m_context;
    const std::shared_ptr<Server> m_server;
    const std::shared_ptr<const Offers> m_list;
    const Offer& m_tool; ///< In that list.
    const json::object m_pinned;
};

} // namespace

Task<std::shared_ptr<mediation::Tool>> findServerTool(Context& context, Roster& roster, Call& call) {
    const std::string& name = call.request.tool;
    const bool hasOwnName = !call.request.only.empty();
    const std::shared_ptr<Server> server = roster.ownerOf(name, call.request.only);
    if (!server) co_return nullptr;
    const auto isUp = co_await server->awaitUp(&call);

    const Offers& tools = *server->offers(ListKind::Tools);
    const auto tool = std::ranges::find(tools, name, hasOwnName ? &Offer::own : &Offer::exposed);
    const bool isListed = tool != tools.end() && roster.ownerOf(tool->exposed, {}) == server;
    const std::string exposed = isListed ? tool->exposed : hasOwnName ? server->prefix() + name : name;
    if (!isUp)
        co_return std::make_shared<AbsentTool>(exposed, isUp.error().message,
                                               isListed && tool->definition.contains("outputSchema"));
    if (isListed) co_return std::make_shared<ServerTool>(context, server, *tool);
    // As the SDKs' servers answer. It is not passed on, since a tool that is not listed has no pin.
    co_return std::make_shared<AbsentTool>(
        exposed,
        fmt::format("The server \"{}\" has no tool named \"{}\"; tools/list names them all.", server->name(),
                    protocol::printable(protocol::cutAtCharacter(name, mediation::kLongestToolName))),
        false);
}

} // namespace gatehouse::gateway
