#include "broker/gateway/relay.h"

#include "broker/gateway/messages.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

constexpr std::size_t kMaxSubscriptions = 1024;

mediation::Output relayedError(RpcCode code, std::string_view message) {
    mediation::Output output{.isError = true, .relayed = json::object()};
    (*output.relayed)["rpc_error"] = errorResponse(code, message).at("error");
    return output;
}

class RelayTool : public mediation::Tool {
public:
    RelayTool(Roster& roster, std::string_view method) : m_roster(roster), m_method(method) {}

    std::string_view name() const override { return m_method; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Relay; }
    json::object definition() const override { return {}; }
    Task<Result<std::optional<mediation::Need>>> plan(Call&) override { co_return std::nullopt; }

protected:
    Roster& m_roster;
    const std::string m_method;
};

/// Gives the whole list as one page, since not every client follows a cursor.
class ListRelay : public RelayTool {
public:
    ListRelay(Roster& roster, const ListForm& form) : RelayTool(roster, form.method), m_form(form) {}

    Task<Result<mediation::Output>> run(Call& call) override {
        if (!textAt(call.arguments(), "cursor").empty())
            co_return relayedError(RpcCode::InvalidParams, "There is no such cursor: the list has one page.");
        json::array items = co_await m_roster.list(m_form.kind, call.request.only, &call);
        mediation::Output output{.relayed = json::object()};
        (*output.relayed)[m_form.field] = std::move(items);
        co_return output;
    }

private:
    const ListForm& m_form;
};

class LevelRelay : public RelayTool {
public:
    using RelayTool::RelayTool;

    Task<Result<mediation::Output>> run(Call& call) override {
        constexpr auto kLevels =
            names("debug", "info", "notice", "warning", "error", "critical", "alert", "emergency");
        const std::string level = textAt(call.arguments(), "level");
        if (std::ranges::count(kLevels, level) == 0)
            co_return relayedError(RpcCode::InvalidParams,
                                   "`level` must be one from \"debug\" to \"emergency\".");
        for (const auto& server : m_roster.servers(call.request.only))
            server->setLogLevel(level);
        mediation::Output output{.relayed = json::object()};
        co_return output;
    }
};

/// A request about one prompt or resource, for the server that has it.
class ItemRelay : public RelayTool {
public:
    using RelayTool::RelayTool;

    Task<Result<std::optional<mediation::Need>>> plan(Call& call) override {
        m_params = call.arguments();
        json::object& item = m_method == "completion/complete" ? objectIn(m_params, "ref") : m_params;
        m_isPrompt =
            m_method == "prompts/get" || (&item != &m_params && textAt(item, "type") == "ref/prompt");
        const std::string_view key = m_isPrompt ? "name" : "uri";
        m_item = textAt(item, key);
        if (m_item.empty()) co_return badInput("The request needs a `{}`.", key);
        if (m_isPrompt)
            m_server = m_roster.ownerOf(m_item, call.request.only);
        else
            m_server = co_await m_roster.holderOf(m_item, call);
        if (!m_server || m_method == "resources/unsubscribe") co_return std::nullopt;

        if (m_isPrompt && call.request.only.empty()) item[key] = m_item.substr(m_server->prefix().size());
        mediation::Need need{.capability = Capability::ToolCall,
                             .target = m_server->prefix() + m_method,
                             .use = {m_params, true}};
        if (const policy::Verdict verdict = m_roster.verdictOn(need.target);
            verdict.decision == Decision::Deny)
            co_return call.refuse(verdict.rule, verdict.reason);
        co_return need;
    }

    Task<Result<mediation::Output>> run(Call& call) override {
        if (!m_server && m_isPrompt)
            co_return relayedError(RpcCode::InvalidParams,
                                   "There is no such prompt; prompts/list names them all.");
        if (!m_server) co_return relayedError(RpcCode::UnknownResource, "No server has this resource.");
        std::set<std::string>& subscriptions = m_server->subscriptions;
        const bool subscribes = m_method == "resources/subscribe";
        if (subscribes && subscriptions.size() >= kMaxSubscriptions)
            co_return fail("A server may have {} subscriptions; end some first.", kMaxSubscriptions);
        // This is asked of nobody, so it takes to the server only what the server has had already.
        if (m_method == "resources/unsubscribe") {
            mediation::Output nothing{.relayed = json::object()};
            if (subscriptions.erase(m_item) == 0) co_return nothing;
            m_params.clear();
            m_params["uri"] = m_item;
        }
        const auto isUp = co_await m_server->awaitUp(&call);
        CO_CHECK(isUp);
        auto output = co_await m_server->forward(call, m_method, std::move(m_params));
        if (subscribes && output && !output->isError) subscriptions.insert(m_item);
        co_return output;
    }

private:
    json::object m_params;
    std::string m_item;
    bool m_isPrompt = false;
    std::shared_ptr<Server> m_server;
};

} // namespace

std::shared_ptr<mediation::Tool> findRelay(Roster& roster, std::string_view method) {
    constexpr auto kAboutItem = names("resources/read", "resources/subscribe", "resources/unsubscribe",
                                      "prompts/get", "completion/complete");
    for (const ListForm& form : kListForms)
        if (form.method == method && form.kind != ListKind::Tools)
            return std::make_shared<ListRelay>(roster, form);
    if (std::ranges::count(kAboutItem, method) > 0) return std::make_shared<ItemRelay>(roster, method);
    if (method == "logging/setLevel") return std::make_shared<LevelRelay>(roster, method);
    return nullptr;
}

} // namespace gatehouse::gateway
