#include "broker/guard/screen/model.h"

#include "broker/net/fetch/url.h"
#include "broker/net/gate.h"
#include "broker/net/http/reader.h"
#include "broker/protocol/text.h"

namespace gatehouse::guard {
namespace {

constexpr std::size_t kJudgedPieceBytes = 12 * 1024;
constexpr std::size_t kJudgedPieceOverlap = 256;
constexpr std::size_t kMostJudgedBytes = 96 * 1024;
constexpr std::size_t kLargestModelReply = 256 * 1024;

Task<Result<std::string>> readModelReply(net::Wire& wire) {
    net::MessageReader reader(wire);
    auto head = co_await reader.readReply("POST");
    while (head && head->status / 100 == 1)
        head = co_await reader.readReply("POST");
    CO_CHECK(head);
    if (head->status != 200 || head->framing == net::Framing::None)
        co_return fail("it answered with status {}", head->status);
    std::string body;
    while (body.size() <= kLargestModelReply) {
        const auto piece = co_await reader.readBody();
        CO_CHECK(piece);
        if (piece->empty()) co_return body;
        body += *piece;
    }
    co_return fail("its reply is over {} KiB", kLargestModelReply >> 10);
}

/// One text before the model. It runs beside its call, which may call it off.
class ModelHearing {
public:
    ModelHearing(net::Facilities& network, Call& call, policy::GuardModel model, net::Url url)
        : errand(call.session.services.loop),
          m_network(network),
          m_call(call),
          m_policy(call.session.services.policy.current()),
          m_model(std::move(model)),
          m_url(std::move(url)),
          m_dialer(errand.loop, Environment()) {}

    Task<> hold(Direction direction, std::string_view text) {
        outcome = co_await judge(direction, text);
        m_call.changed.notify();
    }

    net::Errand errand;
    std::optional<Result<Judgement>> outcome;

private:
    Task<Result<Judgement>> judge(Direction direction, std::string_view text) {
        if (!m_model.bearer.empty()) {
            const auto token =
                co_await m_network.secrets.valueOf(m_model.bearer, m_call.session.around.caller, errand);
            if (!token)
                co_return fail("its secret {} cannot be read: {}", m_model.bearer, token.error().message);
            if (token->find_first_of("\r\n") != std::string::npos)
                co_return fail("its secret {} has a line break", m_model.bearer);
            m_token = *token;
        }
        for (std::size_t start = 0; start < kMostJudgedBytes; start += kJudgedPieceBytes) {
            const std::string_view piece = text.substr(start, kJudgedPieceBytes + kJudgedPieceOverlap);
            const std::string question = json::serialize(questionForModel(m_model.name, direction, piece));
            const auto body = co_await post(question);
            CO_CHECK(body);
            auto judgement = readJudgement(*body);
            if (!judgement || !judgement->isSafe || start + piece.size() == text.size()) co_return judgement;
        }
        co_return fail("it is given only the first {} KiB of a text", kMostJudgedBytes >> 10);
    }

    Task<Result<std::string>> post(const std::string& body) {
        auto route = co_await m_dialer.findRoute(m_url.endpoint, m_policy, errand);
        CO_CHECK(route);
        const auto dialed = co_await m_dialer.dial(m_url.endpoint, std::move(*route), errand);
        CO_CHECK(dialed);
        net::Wire wire(errand, dialed->socket.get());
        if (m_url.scheme == net::Scheme::Https) {
            const auto context = co_await m_network.trust.clientContext(m_policy);
            CO_CHECK(context);
            const auto shaken = co_await wire.connectTls(*context, m_url.endpoint.host);
            CO_CHECK(shaken);
        }
        const std::string message = headFor(body).text() + body;
        const auto written = co_await wire.write(message);
        CO_CHECK(written);
        co_return co_await readModelReply(wire);
    }

    net::Head headFor(std::string_view body) const {
        net::Head head{.method = "POST",
                       .target = m_url.target,
                       .headers = {{"Host", m_url.authority()},
                                   {"Content-Type", "application/json"},
                                   {"Content-Length", std::to_string(body.size())},
                                   {"Connection", "close"}}};
        if (!m_token.empty()) net::setHeader(head.headers, "Authorization", "Bearer " + m_token);
        return head;
    }

    net::Facilities& m_network;
    Call& m_call;
    const std::shared_ptr<const policy::Policy> m_policy;
    const policy::GuardModel m_model;
    const net::Url m_url;
    net::Dialer m_dialer;
    std::string m_token;
};

} // namespace

Task<Result<Judgement>> askGuardModel(net::Facilities& network, Call& call, policy::GuardModel model,
                                      Direction direction, std::string text) {
    if (model.url.ends_with('/')) model.url.pop_back();
    auto url = net::Url::parse(model.url + "/chat/completions");
    if (!url) co_return fail("its URL cannot be used: {}", url.error().message);
    Loop& loop = call.session.services.loop;
    ModelHearing hearing(network, call, model, std::move(*url));
    bool isLate = false;
    Timer deadline(loop);
    deadline.start(model.timeout, [&] {
        isLate = true;
        call.changed.notify();
    });
    loop.spawn(hearing.hold(direction, text));
    while (!hearing.outcome) {
        if ((isLate || call.stopped) && !hearing.errand.isCalledOff) hearing.errand.callOff();
        co_await call.changed.wait();
    }
    if (*hearing.outcome || !hearing.errand.isCalledOff) co_return std::move(*hearing.outcome);
    if (isLate) co_return fail("it did not answer within {} ms", model.timeout.count());
    co_return fail("the call was stopped");
}

} // namespace gatehouse::guard
