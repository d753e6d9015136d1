#include "broker/gateway/gateway.h"

#include "broker/gateway/messages.h"
#include "broker/gateway/relay.h"
#include "broker/gateway/server_tool.h"
#include "broker/protocol/text.h"

#include <fmt/format.h>

namespace gatehouse::gateway {
namespace {

class SessionGateway : public mediation::Gateway {
public:
    SessionGateway(mediation::Session& session, mediation::Mediator& mediator, net::Facilities& facilities,
                   Pins& pins)
        : m_context(session, mediator, facilities, pins), m_roster(m_context) {}

    Task<json::array> listTools(std::string only) override {
        return m_roster.list(ListKind::Tools, std::move(only), nullptr);
    }

    Task<std::shared_ptr<mediation::Tool>> find(Call& call) override {
        if (call.request.entrance == mediation::Entrance::Relay)
            co_return findRelay(m_roster, call.request.tool);
        if (call.request.entrance != mediation::Entrance::Tools) co_return nullptr;
        co_return co_await findServerTool(m_context, m_roster, call);
    }

    Task<Result<json::object>> introduce(std::string only) override {
        const std::shared_ptr<Server> server = m_roster.ownerOf({}, only);
        if (!server) co_return unknownServer(only);
        const auto isUp = co_await server->awaitUp(nullptr);
        CO_CHECK(isUp);

        const json::object& said = server->introduction();
        json::object introduction;
        json::object& capabilities = objectIn(introduction, "capabilities");
        for (const std::string_view name : {"tools", "prompts", "resources", "completions", "logging"})
            if (objectAt(said, "capabilities").contains(name))
                capabilities[name] = objectAt(objectAt(said, "capabilities"), name);
        if (const std::string text = textAt(said, "instructions"); !text.empty())
            introduction["instructions"] = text;
        co_return introduction;
    }

    void tell(std::string_view method, const json::object&) override {
        // Nothing decides on a notification, and a server may act on a request that merely lacks its id.
        if (method != "notifications/roots/list_changed") return;
        for (const auto& server : m_roster.servers())
            server->tell(method, {});
    }

    void noticeNewPolicy() override { m_roster.noticeNewPolicy(); }

    Task<> close() override {
        m_roster.close();
        return m_context.join();
    }

private:
    Failure unknownServer(std::string_view name) {
        const mediation::PolicySource& policy = m_context.session.services.policy;
        if (!policy.current())
            return fail("No server can start until the user mends the policy: {}", policy.problem());
        std::vector<std::string> known;
        for (const auto& server : m_roster.servers())
            known.push_back(server->name());
        return badInput("The policy gives this agent no server named \"{}\". {}", protocol::printable(name),
                        known.empty() ? "Add a [servers.NAME] table to it."
                                      : fmt::format("It has: {}.", fmt::join(known, ", ")));
    }

    Context m_context;
    Roster m_roster;
};

} // namespace

std::unique_ptr<mediation::Gateway> makeGateway(mediation::Session& session, mediation::Mediator& mediator,
                                                net::Facilities& facilities, Pins& pins) {
    return std::make_unique<SessionGateway>(session, mediator, facilities, pins);
}

} // namespace gatehouse::gateway
