#include "broker/mediation/inspection.h"

#include "broker/mediation/session.h"

#include <fmt/format.h>

namespace gatehouse::mediation {

void warnAgent(Call& call, Reply& reply, std::string_view warning) {
    for (json::object* facts : {&reply.output.facts, &call.measures.facts}) {
        json::array warnings = arrayAt(*facts, "warnings");
        warnings.emplace_back(warning);
        (*facts)["warnings"] = std::move(warnings);
    }
}

Task<> replyEarly(Call& call, Reply reply) {
    co_await inspectReply(call, reply);
    Result<audit::Seq> recorded;
    if (!call.measures.events.empty())
        recorded = co_await call.session.services.log.record(std::exchange(call.measures.events, {}));
    if (!recorded) {
        const std::string message =
            fmt::format("The command's output is withheld, since Gatehouse cannot write its log: {}",
                        recorded.error().message);
        reply = {Outcome::Error, {{{"error", message}}, message, true}};
    }
    call.reply(std::move(reply));
}

Task<> inspectTools(Session& session, json::array& tools) {
    if (tools.empty()) co_return;
    for (const auto& guard : session.guards())
        co_await guard->inspectTools(tools);
}

Task<> inspectIntroduction(Session& session, std::string server, json::object& introduction) {
    if (!introduction.contains("instructions")) co_return;
    json::array described;
    described.push_back(
        json::object{{"name", server}, {"description", textAt(introduction, "instructions")}});
    co_await inspectTools(session, described);
    introduction["instructions"] = textAt(described.front().as_object(), "description");
}

} // namespace gatehouse::mediation
