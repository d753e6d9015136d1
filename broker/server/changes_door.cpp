#include "broker/server/changes_door.h"

#include "broker/mediation/stocktaking.h"

namespace gatehouse::server {
namespace {

using mediation::Services;
using protocol::ControlVerb;

AnsweredBy doorOf(const consent::Person& person) {
    return person.program == protocol::programPath(protocol::Program::Console) ? AnsweredBy::Console
                                                                               : AnsweredBy::Cli;
}

/// A person's own apply or discard is their answer to an agent that waits for a review.
Task<> answerSubmissions(Services& services, const protocol::Selection& selection, Decision decision,
                         const consent::Person& person) {
    const std::vector<protocol::ConsentRequest> waiting = services.desk.waiting();
    for (const protocol::ConsentRequest& request : waiting) {
        if (request.capability != Capability::ChangesApply || request.agent != selection.agent ||
            request.workspace != selection.workspace)
            continue;
        protocol::ConsentAnswer answer{
            .id = request.id, .decision = decision, .message = selection.message, .by = doorOf(person)};
        std::ignore = co_await services.desk.answer(std::move(answer), person);
    }
}

Task<Result<protocol::Receipt>> act(Services& services, ControlVerb verb,
                                    const protocol::Selection& selection, const consent::Person& person) {
    mediation::Reviews::Actor actor;
    actor["by"] = nameOf(doorOf(person));
    actor["user"] = person.user;
    actor["program"] = person.program;
    if (verb == ControlVerb::ChangesUndo) co_return co_await services.reviews.undo(selection, actor);

    Result<protocol::Receipt> receipt;
    if (verb == ControlVerb::ChangesApply) {
        const auto allowed = co_await checkMayAnswer(services, person);
        CO_CHECK(allowed);
        receipt = co_await services.reviews.apply(selection, stage::Chooser::Person, actor);
    } else {
        receipt = co_await services.reviews.discard(selection, actor);
    }
    if (receipt)
        co_await answerSubmissions(services, selection,
                                   verb == ControlVerb::ChangesApply ? Decision::Allow : Decision::Deny,
                                   person);
    co_return receipt;
}

} // namespace

Task<Result<>> checkMayAnswer(Services& services, const consent::Person& person) {
    const auto refreshed = co_await services.policy.refresh();
    CO_CHECK(refreshed);
    const auto& policy = services.policy.current();
    if (policy && !policy->consent().cli && doorOf(person) != AnsweredBy::Console)
        co_return refuse("the policy lets only the console answer and apply (consent.cli is false); open it "
                         "with `gatehouse`");
    co_return Result<>();
}

Task<Result<json::value>> serveChanges(Services& services, ControlVerb verb, const json::object& with,
                                       const consent::Person& person) {
    const protocol::Selection selection = protocol::readSelection(with);
    json::value reply;
    if (verb == ControlVerb::StagesList) {
        const auto listing =
            flagAt(with, "sizes") ? mediation::Listing::AllWithSizes : mediation::Listing::Reviewable;
        const auto summaries = co_await mediation::listStages(services, listing);
        json::array& stages = reply.emplace_array();
        for (const protocol::StageSummary& summary : summaries)
            stages.push_back(toJson(summary));
    } else if (verb == ControlVerb::StagesPrune) {
        const auto freed = co_await mediation::pruneStages(services);
        CO_CHECK(freed);
        reply.emplace_object()["freed"] = *freed;
    } else if (verb == ControlVerb::ChangesList) {
        const auto review = co_await services.reviews.list(selection);
        CO_CHECK(review);
        reply = co_await services.loop.offload([&] { return toJson(*review); });
    } else if (verb == ControlVerb::ChangesDiff) {
        auto diff = co_await services.reviews.diff(selection);
        CO_CHECK(diff);
        reply = std::move(*diff);
    } else {
        const auto receipt = co_await act(services, verb, selection, person);
        CO_CHECK(receipt);
        reply = toJson(*receipt);
    }
    co_return reply;
}

} // namespace gatehouse::server
