#include "broker/gateway/peer.h"

#include "broker/gateway/messages.h"
#include "broker/protocol/message.h"
#include "broker/protocol/relayable.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::gateway {
namespace {

constexpr std::string_view kNewestHandshake = "2025-11-25";
constexpr auto kHandshakeRevisions =
    names("2024-10-07", "2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");
constexpr std::string_view kStatelessRevision = "2026-07-28";
constexpr std::string_view kCancelledMethod = "notifications/cancelled";

constexpr std::size_t kMaxOpenInquiries = 16;
constexpr int kMaxInputRounds = 32;

json::object ourClientInfo() {
    return {{"name", "gatehouse"}, {"version", protocol::productVersion()}};
}

std::string reservedMetaKey(std::string_view name) {
    return fmt::format("io.modelcontextprotocol/{}", name);
}

} // namespace

/// The tool whose one call is the server's life.
class Peer::Life : public mediation::Tool {
public:
    explicit Life(std::shared_ptr<Peer> peer) : m_peer(std::move(peer)) {}

    std::string_view name() const override { return "server"; }
    mediation::Entrance entrance() const override { return mediation::Entrance::Server; }
    json::object definition() const override { return {}; }
    Task<Result<std::optional<mediation::Need>>> plan(Call&) override { co_return std::nullopt; }
    Task<Result<mediation::Output>> run(Call& call) override { return m_peer->m_link->run(call); }

private:
    std::shared_ptr<Peer> m_peer;
};

/// Hears of that call's end.
class Peer::Mourner : public mediation::Caller {
public:
    explicit Mourner(std::shared_ptr<Peer> peer) : m_peer(std::move(peer)) {}

    void reply(mediation::Reply reply) override { m_peer->end(std::move(reply.output.text)); }

    void showWaiting(const protocol::ConsentRequest& request) override {
        m_peer->m_hasAskedPerson = true;
        for (const auto& [id, pending] : m_peer->m_pending)
            if (pending->call) pending->call->caller->showWaiting(request);
    }

private:
    std::shared_ptr<Peer> m_peer;
};

Peer::Peer(Context& context, std::string server, std::shared_ptr<Chatter> chatter, std::unique_ptr<Link> link)
    : m_context(context),
      m_server(std::move(server)),
      m_chatter(std::move(chatter)),
      m_clients(context, m_server, m_chatter),
      m_link(std::move(link)) {
    m_link->onMessage = [this](json::object message) { take(std::move(message)); };
}

void Peer::launch(const std::shared_ptr<mediation::Session>& session,
                  const policy::ServerSettings& settings) {
    json::object arguments;
    if (settings.command.empty())
        arguments["url"] = settings.url;
    else
        arguments["command"] = protocol::shellLine(settings.command);
    const auto tool = std::make_shared<Life>(shared_from_this());
    Call::Request asked{.entrance = tool->entrance(),
                        .tool = std::string(tool->name()),
                        .arguments = std::move(arguments),
                        .handler = tool};
    const auto started =
        m_context.mediator.start(session, std::move(asked), std::make_unique<Mourner>(shared_from_this()));
    if (started)
        m_life = *started;
    else
        end(started.error().message);
}

void Peer::stop(mediation::Stop why) {
    if (const auto call = life()) call->stop(std::move(why));
}

bool Peer::isAlive() const {
    const auto call = life();
    return !m_ending && call && !call->stopped && !call->isWindingUp;
}

void Peer::end(std::string why) {
    m_ending = std::move(why);
    onListChanged = nullptr;
    for (const auto& [id, pending] : m_pending)
        pending->changed.notify();
    for (auto& [id, asked] : m_asked)
        asked.changed.notify();
    m_context.wake();
}

Task<Result<>> Peer::shakeHands(Duration limit) {
    json::object hello{{"protocolVersion", kNewestHandshake}};
    hello["capabilities"] = m_clients.capabilities();
    hello["clientInfo"] = ourClientInfo();
    auto response = co_await exchange("initialize", std::move(hello), limit, nullptr);
    CO_CHECK(response);
    const auto code = integerAt(objectAt(*response, "error"), "code");
    auto result = resultOf(std::move(response));
    if (!result) {
        // That code comes of a link that could not deliver, which a second try would not mend.
        if (code != std::to_underlying(RpcCode::Internal)) {
            const auto discovered = co_await discover(limit);
            if (discovered) co_return discovered;
        }
        co_return fail("Its handshake failed: {}", result.error().message);
    }
    const std::string revision = textAt(*result, "protocolVersion");
    if (std::ranges::count(kHandshakeRevisions, revision) == 0)
        co_return fail("It speaks revision \"{}\" of MCP, which this Gatehouse does not know.",
                       protocol::printable(protocol::cutAtCharacter(revision, mediation::kLongestToolName)));
    m_introduction = std::move(*result);
    m_link->settleOn(revision);
    m_link->send(rpcNotification("notifications/initialized"));
    co_return Result<>();
}

Task<Result<>> Peer::discover(Duration limit) {
    m_isStateless = true;
    m_link->settleOn(kStatelessRevision);
    auto response = co_await exchange("server/discover", json::object(), limit, nullptr);
    auto result = resultOf(std::move(response));
    CO_CHECK(result);
    if (std::ranges::count(textsAt(*result, "supportedVersions"), kStatelessRevision) == 0)
        co_return fail("It has no revision in common with Gatehouse.");
    m_introduction = std::move(*result);
    m_introduction["serverInfo"] =
        json::object(objectAt(objectAt(m_introduction, "_meta"), reservedMetaKey("serverInfo")));
    listen();
    co_return Result<>();
}

/// This request stays open, and the server's notifications come under it.
void Peer::listen() {
    if (m_listening) cancel(*m_listening, "The subscriptions have changed.");
    json::object params;
    json::object& wanted = objectIn(params, "notifications");
    for (const std::string_view list : {"tools", "prompts", "resources"})
        if (flagAt(objectAt(objectAt(m_introduction, "capabilities"), list), "listChanged"))
            wanted[fmt::format("{}ListChanged", list)] = true;
    if (!m_subscriptions.empty())
        wanted["resourceSubscriptions"] = json::array(m_subscriptions.begin(), m_subscriptions.end());
    m_listening.reset();
    if (wanted.empty()) return;
    addRevision(params);
    m_listening = ++m_lastId;
    m_link->send(rpcRequest(*m_listening, "subscriptions/listen", std::move(params)));
}

void Peer::addRevision(json::object& params) const {
    json::object& meta = objectIn(params, "_meta");
    meta[reservedMetaKey("protocolVersion")] = kStatelessRevision;
    meta[reservedMetaKey("clientCapabilities")] = m_clients.capabilities();
    meta[reservedMetaKey("clientInfo")] = ourClientInfo();
    if (!m_logLevel.empty()) meta[reservedMetaKey("logLevel")] = m_logLevel;
}

/// Takes the place of the requests that the stateless revision no longer has.
std::optional<json::object> Peer::keepForStateless(std::string_view method, const json::object& params) {
    if (method == "logging/setLevel")
        m_logLevel = textAt(params, "level");
    else if (method == "resources/subscribe")
        m_subscriptions.insert(textAt(params, "uri"));
    else if (method == "resources/unsubscribe")
        m_subscriptions.erase(textAt(params, "uri"));
    else if (method != "ping")
        return std::nullopt;
    if (method.starts_with("resources/")) listen();
    return resultResponse({});
}

Task<Result<json::object>> Peer::request(std::string method, json::object params, Duration limit,
                                         Call* call) {
    if (call && !call->request.meta.empty()) params["_meta"] = call->request.meta;
    if (!m_isStateless) co_return co_await exchange(method, std::move(params), limit, call);
    if (auto kept = keepForStateless(method, params)) co_return std::move(*kept);
    co_return co_await converse(std::move(method), std::move(params), limit, call);
}

/// A stateless server asks by its result, and gets the request again with the answers.
Task<Result<json::object>> Peer::converse(std::string method, json::object params, Duration limit,
                                          Call* call) {
    for (int round = 0; round < kMaxInputRounds; ++round) {
        auto response = co_await exchange(method, params, limit, call);
        if (!response || !response->contains("result")) co_return response;
        json::object& result = objectIn(*response, "result");
        if (const std::string type = textAt(result, "resultType"); type != "input_required") {
            if (!type.empty() && type != "complete")
                co_return fail("Its result is of a type that Gatehouse does not know.");
            result.erase("resultType");
            co_return response;
        }
        if (!call) break;
        auto answers = co_await gatherInput(objectAt(result, "inputRequests"), *call);
        CO_CHECK(answers);
        params["inputResponses"] = std::move(*answers);
        params.erase("requestState");
        if (const json::value* state = result.if_contains("requestState")) params["requestState"] = *state;
    }
    co_return fail("It kept asking for more input, and gave no result.");
}

Task<Result<json::object>> Peer::gatherInput(json::object requests, Call& call) {
    if (requests.size() > kMaxOpenInquiries)
        co_return fail("It asked for more than {} things at once.", kMaxOpenInquiries);
    const std::function<bool()> givesUp = [&] { return call.stopped.has_value(); };
    json::object answers;
    for (const auto& entry : requests) {
        const json::object& asked = objectAt(requests, entry.key());
        if (const auto living = life(); !living || !m_chatter->admit(*living, json::serialize(asked).size()))
            co_return fail("It asked for more input than Gatehouse passes on.");
        Clients::Inquiry inquiry{textAt(asked, "method"), objectAt(asked, "params"), call.id};
        json::object response = co_await m_clients.ask(std::move(inquiry), call.changed, givesUp);
        auto result = resultOf(std::move(response));
        if (!result) co_return fail("It needs input that it cannot have: {}", result.error().message);
        answers[entry.key()] = std::move(*result);
    }
    co_return answers;
}

Task<bool> Peer::probe(Duration limit) {
    const std::string_view method = m_isStateless ? "server/discover" : "ping";
    const auto response = co_await exchange(method, json::object(), limit, nullptr);
    co_return response.has_value();
}

Task<Result<json::object>> Peer::exchange(std::string_view method, json::object params, Duration limit,
                                          Call* call) {
    constexpr Duration kTick(250);
    if (m_ending) co_return fail("{}", *m_ending);
    const std::int64_t id = ++m_lastId;
    if (objectAt(params, "_meta").contains("progressToken")) objectIn(params, "_meta")["progressToken"] = id;
    if (m_isStateless) addRevision(params);
    Condition own(m_context.loop());
    Pending pending{call ? call->changed : own, call};
    m_pending[id] = &pending;
    m_link->send(rpcRequest(id, method, std::move(params)));

    Timer tick(m_context.loop());
    Duration left = limit;
    while (!pending.response && !m_ending && !(call && call->stopped) && left > Duration::zero()) {
        if (!tick.isRunning())
            tick.start(std::min(left, kTick), [&] {
                if (!waitsForPerson(id)) left -= kTick;
                pending.changed.notify();
            });
        co_await pending.changed.wait();
    }
    m_pending.erase(id);
    if (pending.response) co_return std::move(*pending.response);
    if (m_ending) co_return fail("{}", *m_ending);
    const bool isStopped = call && call->stopped;
    const Error error{isStopped
                          ? call->stopped->reason
                          : fmt::format("It gave no answer to {} in {}.", method, formatDuration(limit)),
                      Fault::Failed, isStopped ? ECANCELED : ETIMEDOUT};
    if (method != "initialize") cancel(id, error.message);
    co_return Failure(error);
}

void Peer::cancel(std::int64_t id, std::string_view reason) {
    m_link->send(rpcNotification(kCancelledMethod, {{"requestId", id}, {"reason", reason}}));
}

bool Peer::waitsForPerson(std::int64_t id) const {
    if (std::ranges::any_of(m_asked, [&](const auto& entry) { return id <= entry.second.holdsUpTo; }))
        return true;
    const auto call = life();
    return m_hasAskedPerson && call &&
           std::ranges::count(m_context.session.services.desk.waiting(), call->id,
                              &protocol::ConsentRequest::call) > 0;
}

/// Nothing in a server's request says which of ours it came of.
std::string Peer::likeliestCall() const {
    for (const auto& [id, pending] : m_pending | std::views::reverse)
        if (pending->call && !pending->response) return pending->call->id;
    return {};
}

void Peer::tell(std::string_view method, const json::object& params) {
    if (m_isStateless || !flagAt(objectAt(m_clients.capabilities(), "roots"), "listChanged")) return;
    json::object message = rpcNotification(method, params);
    m_chatter->record(m_chatter->relayed(Chatter::Side::Client, method, message, {}));
    m_link->send(std::move(message));
}

void Peer::take(json::object message) {
    const bool hasMethod = message.contains("method");
    if (!hasMethod && takeResponse(message)) return;
    const auto call = life();
    if (!call || call->stopped) return;
    const std::size_t size = std::max(json::serialize(message).size(), Chatter::kLeastCost);
    if (!m_chatter->tolerate(*call, size) || !hasMethod) return;
    if (message.contains("id"))
        takeRequest(*call, std::move(message), size);
    else if (protocol::isRelayable(message))
        takeNotification(*call, std::move(message), size);
}

/// False if nothing waits for it.
bool Peer::takeResponse(json::object& message) {
    const auto found = m_pending.find(integerAt(message, "id").value_or(0));
    if (found == m_pending.end() || found->second->response) return false;
    const json::object& error = objectAt(message, "error");
    const std::string_view key = error.empty() ? "result" : "error";
    const bool isSound = error.empty() ? message[key].is_object()
                                       : integerAt(error, "code") && error.contains("message") &&
                                             error.at("message").is_string();
    json::object response;
    if (isSound && protocol::isRelayable(message))
        response[key] = std::move(message[key]);
    else
        response = errorResponse(
            RpcCode::Internal,
            fmt::format("The answer of the server \"{}\" is malformed, so it cannot be passed on.",
                        m_server));
    found->second->response = std::move(response);
    found->second->changed.notify();
    return true;
}

void Peer::takeRequest(Call& life, json::object message, std::size_t size) {
    const json::value id = message["id"];
    const std::string method = textAt(message, "method");
    if (!id.is_string() && !id.is_int64() && !id.is_uint64()) return;
    if (method == "ping") return m_link->send(rpcReply(id, resultResponse({})));
    if (!protocol::isRelayable(message) || m_asked.contains(json::serialize(id)))
        return m_link->send(
            rpcReply(id, errorResponse(RpcCode::InvalidRequest, "The request is malformed.")));
    if (m_asked.size() >= kMaxOpenInquiries || !m_chatter->admit(life, size))
        return m_link->send(rpcReply(
            id, errorResponse(RpcCode::Internal, "That is more than Gatehouse passes on; slow down.")));
    Asked& asked = m_asked.try_emplace(json::serialize(id), m_context.loop()).first->second;
    if (method == kElicit) asked.holdsUpTo = m_lastId;
    m_context.spawn(
        answer(shared_from_this(), id, {method, std::move(objectIn(message, "params")), likeliestCall()}));
}

Task<> Peer::answer([[maybe_unused]] std::shared_ptr<Peer> self, json::value id, Clients::Inquiry inquiry) {
    const auto place = m_asked.find(json::serialize(id));
    Asked& asked = place->second;
    const std::function<bool()> givesUp = [&] { return asked.isCancelled || m_ending; };
    json::object response = co_await m_clients.ask(std::move(inquiry), asked.changed, givesUp);
    if (!givesUp()) m_link->send(rpcReply(std::move(id), std::move(response)));
    m_asked.erase(place);
}

void Peer::takeNotification(Call& life, json::object message, std::size_t size) {
    const std::string method = textAt(message, "method");
    json::object params = objectAt(message, "params");
    const auto about = m_pending.find(integerAt(params, "progressToken").value_or(0));
    Call* const call = about == m_pending.end() || about->second->response ? nullptr : about->second->call;

    // These two are acted on even if the log has no room, since they pass on nothing of the server's.
    if (method.ends_with("/list_changed") && onListChanged) onListChanged(method);
    const auto asked =
        method == kCancelledMethod ? m_asked.find(json::serialize(params["requestId"])) : m_asked.end();
    if (asked != m_asked.end()) {
        asked->second.isCancelled = true;
        asked->second.changed.notify();
    }
    if (!m_chatter->admit(life, size)) return;
    m_chatter->record(
        m_chatter->relayed(Chatter::Side::Server, method, std::move(message), call ? call->id : ""));

    params.erase("progressToken");
    if (m_isStateless) params.erase("_meta");
    if (method == "notifications/progress" && call)
        call->caller->showProgress(params);
    else if (method == "notifications/message" || method == "notifications/resources/updated" ||
             method == "notifications/elicitation/complete")
        m_clients.notify(method, params);
}

} // namespace gatehouse::gateway
