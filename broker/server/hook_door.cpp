#include "broker/server/hook_door.h"

#include "broker/hooks/client_tool.h"
#include "broker/protocol/relayable.h"

#include "broker/server/tokens_door.h"
#include <fmt/format.h>

namespace gatehouse::server {
namespace {

using clients::HookEvent;
using clients::HookVerdict;
using clients::Moment;

json::object hookResult(HookVerdict verdict, std::string_view reason = {}) {
    return {{"verdict", nameOf(verdict)}, {"reason", reason}};
}

/// For an event from after a tool, with what the guards have to tell the model about its output.
json::object reportResult(const json::object& facts) {
    json::object result = hookResult(HookVerdict::Pass);
    if (const auto warnings = textsAt(facts, "warnings"); !warnings.empty())
        result["warning"] = fmt::format("{}", fmt::join(warnings, "\n"));
    return result;
}

/// The hook's request behind one call.
class HookCaller : public mediation::Caller {
public:
    HookCaller(std::weak_ptr<Connection> connection, std::int64_t request, Moment moment,
               std::weak_ptr<Connection> onlooker)
        : m_connection(std::move(connection)),
          m_onlooker(std::move(onlooker)),
          m_request(request),
          m_moment(moment) {}

    void reply(mediation::Reply reply) override {
        if (const auto connection = m_connection.lock()) connection->reply(m_request, resultOf(reply));
    }

    void showWaiting(const protocol::ConsentRequest& request) override {
        const json::object details{{"request", m_request},
                                   {"consent", request.id},
                                   {"capability", nameOf(request.capability)},
                                   {"target", request.target}};
        for (const auto& listener : {m_connection.lock(), m_onlooker.lock()})
            if (listener) listener->notify(protocol::Notice::Waiting, details);
    }

private:
    json::object resultOf(const mediation::Reply& reply) const {
        const json::object& facts = reply.output.facts;
        if (m_moment == Moment::After && facts.contains("response")) return reportResult(facts);
        if (flagAt(facts, "refused")) {
            std::string reason = fmt::format("{} (rule: {})", textAt(facts, "reason"), textAt(facts, "rule"));
            for (const std::string& note : textsAt(facts, "notes"))
                reason += '\n' + note;
            return hookResult(HookVerdict::Deny, reason);
        }
        if (reply.outcome != Outcome::Ok) return hookResult(HookVerdict::Deny, reply.output.text);
        return hookResult(flagAt(facts, "approved") ? HookVerdict::Approve : HookVerdict::Pass);
    }

    std::weak_ptr<Connection> m_connection; ///< The call outlives it, and must not keep its descriptor.
    std::weak_ptr<Connection> m_onlooker;
    std::int64_t m_request;
    Moment m_moment;
};

/// Takes one event to its session.
struct HookVisit {
    std::shared_ptr<Connection> connection;
    Request& request;
    std::size_t size;
    mediation::Mediator& mediator;
    std::weak_ptr<Connection> onlooker;

    Result<HookEvent> read() const {
        const auto client = enumAt<clients::HookClient>(request.with, "client");
        json::object* event = request.with["event"].if_object();
        if (!client || !event) return badInput("a hook sends the name of its client, and an event");
        return clients::readHookEvent(*client, std::move(*event));
    }

    void answer(Result<json::value> result) const { connection->reply(request.id, std::move(result)); }

    Task<> awaitLeaving() const {
        for (auto frame = co_await connection->receive(); frame;)
            frame = co_await connection->receive();
    }

    Task<> mediate(HookEvent& event, const hooks::HookedSessions::Hooked& hooked) const {
        mediation::Session& session = *hooked.session;
        const Moment moment = event.moment;
        if (moment != Moment::Before && moment != Moment::After)
            co_return answer(hookResult(HookVerdict::Pass));
        if (const auto id =
                moment == Moment::After ? hooks::ClientTool::report(session, event) : std::nullopt) {
            const std::shared_ptr<mediation::Call> reported = session.calls.at(*id);
            while (session.calls.contains(*id))
                co_await session.callEnded.wait();
            co_return answer(reportResult(reported->measures.facts));
        }
        // One that was stopped takes calls still, to record that it refuses them.
        if (session.ended && session.ended != mediation::SessionEnd::Stopped)
            co_return answer(fail("the session has ended"));

        mediation::Call::Request asked{.entrance = mediation::Entrance::Hook,
                                       .tool = event.tool,
                                       .arguments = event.input,
                                       .size = size};
        // It may go into a request for consent, which must stay readable.
        if (moment == Moment::Before && !protocol::isRelayable(asked.arguments))
            asked.malformed =
                fmt::format("The tool's input may nest {} levels deep, and hold only finite numbers.",
                            protocol::kDeepestRelayed);
        asked.handler = std::make_shared<hooks::ClientTool>(std::move(event), hooked.hazards);
        const auto call =
            mediator.start(hooked.session, std::move(asked),
                           std::make_unique<HookCaller>(connection, request.id, moment, onlooker));
        if (!call) co_return answer(Failure(call.error()));
        co_await awaitLeaving();
        if (!(*call)->hasReplied() && moment == Moment::Before)
            (*call)->stop({Outcome::Cancelled, "The client's hook ended before there was a decision."});
    }
};

} // namespace

Task<> serveHookOutside(std::shared_ptr<Connection> connection, Request& request, std::size_t size,
                        mediation::Mediator& mediator, hooks::HookedSessions& sessions, Desktop& desktop,
                        const guard::TokenBook& tokens) {
    const HookVisit visit{std::move(connection), request, size, mediator};
    auto event = visit.read();
    if (!event) co_return visit.answer(Failure(event.error()));
    const std::string client(nameOf(event->client));
    mediation::Hello hello{textAt(request.with, "agent"), textAt(request.with, "workspace"), Mode::Hooked,
                           client, textMapAt(request.with, "environment")};
    // The session of a token that is no longer good has ended already.
    if (const auto taken = takeToken(tokens, request.with, hello); !taken && event->moment != Moment::End)
        co_return visit.answer(Failure(taken.error()));
    const hooks::HookedSessions::Key key{client, hello.agent, event->session,
                                         hello.warrant ? hello.warrant->token : ""};
    if (event->moment == Moment::End) co_await sessions.end(key);
    if (event->moment == Moment::End || event->moment == Moment::Other)
        co_return visit.answer(hookResult(HookVerdict::Pass));

    desktop.learnFrom(hello.environment);
    const auto hooked = co_await sessions.join(key, hello, objectAt(request.with, "process"));
    if (!hooked) co_return visit.answer(Failure(hooked.error()));
    co_await visit.mediate(*event, *hooked);
}

Task<> serveHookInside(std::shared_ptr<Connection> connection, Request& request, std::size_t size,
                       mediation::Mediator& mediator, std::shared_ptr<mediation::Session> host,
                       std::weak_ptr<Connection> onlooker) {
    const HookVisit visit{std::move(connection), request, size, mediator, std::move(onlooker)};
    auto event = visit.read();
    if (!event) co_return visit.answer(Failure(event.error()));
    const hooks::HookedSessions::Hooked sandboxed{std::move(host)};
    co_await visit.mediate(*event, sandboxed);
}

} // namespace gatehouse::server
