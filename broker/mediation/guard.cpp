#include "broker/mediation/guard.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/outflow.h"
#include "broker/mediation/session.h"

#include <algorithm>

namespace gatehouse::mediation {

Task<Objections> Guard::examine(Call&, const Need&) {
    co_return Objections();
}

std::unique_ptr<Outflow> Guard::follow(Call&, const Need&) {
    return nullptr;
}

Task<> Guard::inspect(Call&, Reply&) {
    co_return;
}

Task<> Guard::inspectTools(json::array&) {
    co_return;
}

Task<> Guard::close() {
    co_return;
}

Ruling tighten(Ruling ruling, Need& need, const Objection& objection) {
    if (ruling.verdict.decision == Decision::Deny) return ruling;
    if (objection.decision == Decision::Deny) return denial(objection.rule, objection.reason);
    // An objection that allows is only a warning, for a dialog that is shown anyway.
    const bool onlyWarns = objection.decision == Decision::Allow;
    if (onlyWarns && ruling.allows()) return ruling;
    if (!objection.warning.empty() && std::ranges::count(need.warnings, objection.warning) == 0)
        need.warnings.push_back(objection.warning);
    if (onlyWarns) return ruling;
    if (ruling.allows())
        ruling = {{Decision::Ask, objection.rule, objection.reason, protocol::AskCause::Guard}};
    ruling.verdict.rememberable = false;
    return ruling;
}

Task<Ruling> consultGuards(Call& call, Need& need, Ruling ruling) {
    Objections warnings; // last, since any guard may yet bring a dialog about
    for (const auto& guard : call.session.guards()) {
        if (ruling.verdict.decision == Decision::Deny) break;
        const Objections objections = co_await guard->examine(call, need);
        for (const Objection& objection : objections)
            if (objection.decision == Decision::Allow)
                warnings.push_back(objection);
            else
                ruling = tighten(std::move(ruling), need, objection);
    }
    for (const Objection& warning : warnings)
        ruling = tighten(std::move(ruling), need, warning);
    co_return ruling;
}

Task<> inspectReply(Call& call, Reply& reply) {
    for (const auto& guard : call.session.guards())
        co_await guard->inspect(call, reply);
}

} // namespace gatehouse::mediation
