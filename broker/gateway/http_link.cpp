#include "broker/gateway/link.h"
#include "broker/gateway/remote/courier.h"
#include "broker/gateway/remote/routing_headers.h"
#include "broker/mcp/revisions.h"
#include "broker/protocol/rpc_codes.h"

#include <algorithm>
#include <deque>

namespace gatehouse::gateway {
namespace {

using net::Appetite;
using net::Ending;
using namespace std::chrono_literals;

constexpr std::size_t kMaxOpenRequests = 64;
constexpr std::size_t kMaxOpenNotices = 16;
constexpr std::size_t kMaxQueuedPosts = 4096;
constexpr std::size_t kLongestSessionId = 1024;
constexpr int kMaxFailedResumptions = 3;
constexpr Duration kUntilNoticeIsTaken = 30s;
constexpr Duration kUntilFarewellIsTaken = 2s;

bool expectsResponse(const json::object& message) {
    return message.contains("id") && message.contains("method");
}

json::object transportError(std::string message) {
    return {{"code", std::to_underlying(protocol::RpcCode::Internal)}, {"message", std::move(message)}};
}

/// Some servers end each stream at once, and would be called again and again.
bool hasLasted(std::chrono::steady_clock::time_point began) {
    return std::chrono::steady_clock::now() - began >= 10s;
}

/// What the server asked for, doubled for each attempt in a row that has failed.
Duration delayBeforeReconnecting(const Bookmark& bookmark, int failures) {
    constexpr int kMostDoublings = 10;
    const Duration asked = std::clamp<Duration>(bookmark.retry.value_or(1s), 100ms, 1min);
    return std::min<Duration>(asked * (1 << std::min(failures, kMostDoublings)), 1min);
}

/// One message on its way to the server, and for a request, the way back of its response.
struct Post : Trip {
    explicit Post(json::object sent)
        : message(std::move(sent)), method(textAt(message, "method")), isRequest(expectsResponse(message)) {}

    const json::object message;
    const std::string method;
    const bool isRequest;
    bool isAnswered = false;
    Bookmark bookmark;
};

/// MCP's Streamable HTTP, from the client's side.
class HttpLink : public Link {
public:
    HttpLink(net::Gate& gate, policy::ServerSettings server)
        : m_gate(gate), m_loop(gate.session.services.loop), m_server(std::move(server)) {}

    Task<Result<mediation::Output>> run(mediation::Call& life) override;
    void send(json::object message) override;
    void settleOn(std::string_view revision) override { m_revision = revision; }

private:
    void wake() const;
    void spawn(Task<> task);
    Task<> track(Task<> task);
    void dispatch();
    bool withdraw(const json::value& id);
    void answer(Post& post, json::object error);

    Task<> deliver(std::list<Post>::iterator post);
    Task<> postNotice(Post& post);
    Task<> postRequest(Post& post);
    Task<std::optional<json::object>> askOnce(Post& post, bool resumes, bool& wasStream);
    Appetite takeFromServer(Post& post, json::object message);
    void learnRouting(json::object& response);
    Task<> listen();
    Task<> pause(const Trip& trip, Duration delay);
    Task<> sayFarewell();

    std::string revisionOf(const json::object& message) const;
    bool isStateless(const json::object& message = {}) const;
    net::Headers sessionHeaders(const json::object& message = {}) const;
    net::Headers postHeaders(const json::object& message) const;
    net::Headers streamHeaders(const Bookmark& bookmark) const;

    net::Gate& m_gate;
    Loop& m_loop;
    const policy::ServerSettings m_server;
    mediation::Call* m_life = nullptr; ///< While it runs. All its tasks wait on that call's `changed`.
    std::optional<Courier> m_courier;
    RoutingHeaders m_routing;
    std::string m_revision;
    std::string m_sessionId;
    bool m_isSessionLost = false;
    bool m_isInitializing = false; ///< Nothing may overtake notifications/initialized.

    // Notifications and responses have a queue of their own, since the open requests may be waiting for one.
    std::deque<json::object> m_requests;
    std::deque<json::object> m_notices;
    std::list<Post> m_posts;
    Trip m_listening;
    int m_tasks = 0;
};

Task<Result<mediation::Output>> HttpLink::run(mediation::Call& life) {
    auto url = net::Url::parse(m_server.url);
    if (!url) co_return fail("Its `url` cannot be used: {}.", url.error().message);
    m_courier.emplace(m_gate, life, std::move(*url), m_server);
    m_life = &life;
    while (!life.stopped && !m_isSessionLost) {
        dispatch();
        if (!life.stopped) co_await life.changed.wait();
    }

    m_listening.abandon(Ending::CallEnded);
    for (Post& post : m_posts)
        post.abandon(Ending::CallEnded);
    life.isWindingUp = true; // which withdraws the questions of their connections
    wake();
    while (m_tasks > 0)
        co_await life.changed.wait();
    life.isWindingUp = false;
    if (!m_sessionId.empty() && !m_isSessionLost) co_await sayFarewell();
    m_life = nullptr;
    if (life.stopped) co_return fail("{}", life.stopped->reason);
    co_return fail("The server at {} no longer knows its session.", m_courier->url().authority());
}

void HttpLink::send(json::object message) {
    if (textAt(message, "method") == "notifications/cancelled") {
        const json::value* id = objectAt(message, "params").if_contains("requestId");
        // In the stateless revision, closing the request's connection says it all.
        if ((id && withdraw(*id)) || isStateless()) return;
    }
    if (expectsResponse(message))
        m_requests.push_back(std::move(message));
    else if (m_notices.size() < kMaxQueuedPosts)
        m_notices.push_back(std::move(message));
    wake();
}

/// True if the server has not heard of that request.
bool HttpLink::withdraw(const json::value& id) {
    for (Post& post : m_posts)
        if (post.isRequest && post.message.at("id") == id) post.abandon(Ending::Closed);
    wake();
    return std::erase_if(m_requests, [&](const json::object& request) { return request.at("id") == id; }) > 0;
}

void HttpLink::wake() const {
    if (m_life) m_life->changed.notify();
}

void HttpLink::spawn(Task<> task) {
    ++m_tasks;
    m_loop.spawn(track(std::move(task)));
}

Task<> HttpLink::track(Task<> task) {
    co_await std::move(task);
    --m_tasks;
    wake();
}

void HttpLink::dispatch() {
    while (m_requests.size() > kMaxQueuedPosts) {
        Post surplus(std::move(m_requests.back()));
        m_requests.pop_back();
        answer(surplus, transportError(fmt::format(
                            "{} requests are waiting for this server already. Wait for some to finish.",
                            kMaxQueuedPosts)));
    }
    const auto startFrom = [&](std::deque<json::object>& queue, bool ofRequests, std::size_t most) {
        for (std::size_t open = std::ranges::count(m_posts, ofRequests, &Post::isRequest);
             open < most && !queue.empty() && !m_isInitializing; ++open) {
            const auto post = m_posts.emplace(m_posts.end(), std::move(queue.front()));
            queue.pop_front();
            m_isInitializing = post->method == "notifications/initialized";
            spawn(deliver(post));
        }
    };
    startFrom(m_notices, false, kMaxOpenNotices);
    startFrom(m_requests, true, kMaxOpenRequests);
}

void HttpLink::answer(Post& post, json::object error) {
    json::object response{{"jsonrpc", "2.0"}};
    response["id"] = post.message.at("id");
    response["error"] = std::move(error);
    post.isAnswered = true;
    onMessage(std::move(response));
}

Task<> HttpLink::deliver(std::list<Post>::iterator post) {
    if (post->isRequest)
        co_await postRequest(*post);
    else
        co_await postNotice(*post);
    if (post->method == "notifications/initialized") {
        m_isInitializing = false;
        spawn(listen());
    }
    m_posts.erase(post);
}

Task<> HttpLink::postNotice(Post& post) {
    Timer patience(m_loop);
    patience.start(kUntilNoticeIsTaken, [&] { post.abandon(Ending::Failed); });
    HttpReply reply(post.bookmark);
    reply.onHead = [&] { return reply.succeeded() ? Appetite::Enough : Appetite::More; };
    reply.onMessage = [](const json::object&) { return Appetite::Enough; };
    // Nobody waits to hear of a failure, and the next request will meet the same.
    std::ignore = co_await m_courier->carry(post, "POST", postHeaders(post.message),
                                            json::serialize(post.message), reply);
}

/// A stream that ends before its response is taken up again where the server allows that. A request is
/// never sent twice, unless it only listens.
Task<> HttpLink::postRequest(Post& post) {
    const bool listens = post.method == "subscriptions/listen";
    bool wasStream = false;
    std::optional<json::object> error = co_await askOnce(post, false, wasStream);
    const bool mayGoOn = wasStream && (listens || !isStateless(post.message));
    for (int failures = 0; error && mayGoOn && !m_isSessionLost;) {
        if (!listens && (post.bookmark.lastId.empty() || failures >= kMaxFailedResumptions)) break;
        co_await pause(post, delayBeforeReconnecting(post.bookmark, failures));
        const auto began = std::chrono::steady_clock::now();
        error = co_await askOnce(post, !listens, wasStream);
        failures = wasStream && (!listens || hasLasted(began)) ? 0 : failures + 1;
    }
    if (error) answer(post, std::move(*error));
}

/// Gives the error that the request is to get, unless it needs none any more. It clears the bookmark where
/// going on is of no use.
Task<std::optional<json::object>> HttpLink::askOnce(Post& post, bool resumes, bool& wasStream) {
    const bool namesSession = !m_sessionId.empty();
    HttpReply reply(post.bookmark);
    reply.onHead = [&] {
        const auto id = net::findHeader(reply.head.headers, "Mcp-Session-Id");
        if (id && id->size() <= kLongestSessionId && post.method == "initialize" && reply.succeeded())
            m_sessionId = *id;
        return Appetite::More;
    };
    reply.onMessage = [&](json::object message) { return takeFromServer(post, std::move(message)); };
    net::Headers headers = resumes ? streamHeaders(post.bookmark) : postHeaders(post.message);
    std::string body = resumes ? std::string() : json::serialize(post.message);
    const auto carried =
        co_await m_courier->carry(post, resumes ? "GET" : "POST", std::move(headers), std::move(body), reply);

    wasStream = reply.isStream();
    if (post.isAnswered || post.isAbandoned) co_return std::nullopt;
    if (!reply.problem.empty() || (!carried && carried.error().fault == Fault::Refused))
        post.bookmark.lastId.clear();
    if (!carried) co_return transportError(carried.error().message);
    if (!namesSession || !reply.disownsSession()) co_return reply.asError(m_courier->url());
    m_isSessionLost = true;
    co_return transportError(fmt::format(
        "The server at {} no longer knows its session, as after a restart. Gatehouse starts a new "
        "one; try again.",
        m_courier->url().authority()));
}

Appetite HttpLink::takeFromServer(Post& post, json::object message) {
    const json::value* id = message.if_contains("id");
    if (id && !message.contains("method") && *id == post.message.at("id")) {
        post.isAnswered = true;
        if (post.method == "tools/list" && isStateless(post.message)) learnRouting(message);
    }
    if (!post.isAbandoned) onMessage(std::move(message));
    return post.isAnswered || post.isAbandoned ? Appetite::Enough : Appetite::More;
}

void HttpLink::learnRouting(json::object& response) {
    if (arrayAt(objectAt(response, "result"), "tools").empty()) return;
    const auto rejected = m_routing.learn(response["result"].get_object()["tools"].get_array());
    if (!rejected.empty())
        m_life->note(fmt::format(
            R"({} of the tools of the server "{}" are not offered, since their schemas misuse x-mcp-header.)",
            rejected.size(), m_server.name));
}

/// The GET stream, for what the server says outside of any request.
Task<> HttpLink::listen() {
    constexpr int kRequestTimeout = 408;
    constexpr int kConflict = 409; // the server has not yet noticed that the last stream broke
    constexpr int kTooManyRequests = 429;
    Bookmark bookmark;
    bool hasListened = false;
    for (int failures = 0; !m_listening.isAbandoned; ++failures) {
        const auto began = std::chrono::steady_clock::now();
        HttpReply reply(bookmark);
        reply.onHead = [&] {
            return reply.succeeded() && !reply.isStream() ? Appetite::Enough : Appetite::More;
        };
        reply.onMessage = [&](json::object message) {
            failures = 0;
            onMessage(std::move(message));
            return Appetite::More;
        };
        std::ignore =
            co_await m_courier->carry(m_listening, "GET", streamHeaders(bookmark), std::string(), reply);

        const int status = reply.head.status;
        const bool mayPass = status == 0 || status / 100 == 5 || status == kRequestTimeout ||
                             status == kConflict || status == kTooManyRequests;
        if (!reply.isStream() && !mayPass) {
            // A server that has no such stream says 404 too, where it should say 405.
            if (hasListened && !m_sessionId.empty() && reply.disownsSession()) m_isSessionLost = true;
            if (m_isSessionLost || bookmark.lastId.empty()) co_return;
        }
        // The server has forgotten that place, or would send the same oversized message again.
        if (reply.isStream() ? !reply.problem.empty() : !mayPass) bookmark.lastId.clear();
        hasListened = hasListened || reply.isStream();
        if (reply.isStream() && hasLasted(began)) failures = 0;
        co_await pause(m_listening, delayBeforeReconnecting(bookmark, failures));
    }
}

Task<> HttpLink::pause(const Trip& trip, Duration delay) {
    Timer timer(m_loop);
    timer.start(delay, [this] { wake(); });
    while (timer.isRunning() && !trip.isAbandoned)
        co_await m_life->changed.wait();
}

Task<> HttpLink::sayFarewell() {
    Trip trip;
    Timer patience(m_loop);
    patience.start(kUntilFarewellIsTaken, [&] { trip.abandon(Ending::CallEnded); });
    Bookmark bookmark;
    HttpReply reply(bookmark);
    reply.onHead = [] { return Appetite::Enough; };
    reply.onMessage = [](const json::object&) { return Appetite::Enough; };
    // A server forgets a session in time anyway.
    std::ignore = co_await m_courier->carry(trip, "DELETE", sessionHeaders(), std::string(), reply);
}

std::string HttpLink::revisionOf(const json::object& message) const {
    if (textAt(message, "method") == "initialize") return {};
    const std::string own =
        textAt(objectAt(objectAt(message, "params"), "_meta"), "io.modelcontextprotocol/protocolVersion");
    return m_revision.empty() ? own : m_revision;
}

bool HttpLink::isStateless(const json::object& message) const {
    return revisionOf(message) == nameOf(mcp::Revision::Stateless);
}

net::Headers HttpLink::sessionHeaders(const json::object& message) const {
    net::Headers headers;
    if (std::string revision = revisionOf(message); !revision.empty())
        headers.push_back({"MCP-Protocol-Version", std::move(revision)});
    if (!m_sessionId.empty()) headers.push_back({"Mcp-Session-Id", m_sessionId});
    return headers;
}

net::Headers HttpLink::postHeaders(const json::object& message) const {
    net::Headers headers = sessionHeaders(message);
    headers.push_back({"Accept", "application/json, text/event-stream"});
    headers.push_back({"Content-Type", "application/json"});
    if (isStateless(message)) std::ranges::move(m_routing.of(message), std::back_inserter(headers));
    return headers;
}

net::Headers HttpLink::streamHeaders(const Bookmark& bookmark) const {
    net::Headers headers = sessionHeaders();
    headers.push_back({"Accept", "text/event-stream"});
    if (!bookmark.lastId.empty()) headers.push_back({"Last-Event-ID", bookmark.lastId});
    return headers;
}

} // namespace

std::unique_ptr<Link> linkByHttp(net::Gate& gate, const policy::ServerSettings& server) {
    return std::make_unique<HttpLink>(gate, server);
}

} // namespace gatehouse::gateway
