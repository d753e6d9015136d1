#include "broker/gateway/clients.h"

#include "broker/gateway/messages.h"

#include <algorithm>

namespace gatehouse::gateway {

using mediation::Audience;

std::vector<Audience*> Clients::audiences() const {
    std::vector<Audience*> found = m_context.session.audiences;
    std::erase_if(found,
                  [&](const Audience* each) { return !each->only().empty() && each->only() != m_server; });
    return found;
}

json::object Clients::capabilities() const {
    json::object declared;
    for (const Audience* audience : audiences())
        for (const std::string_view name : {"roots", "elicitation"})
            if (const json::value* value = audience->capabilities().if_contains(name);
                value && value->is_object())
                declared.emplace(name, *value);
    return declared;
}

void Clients::notify(std::string_view method, const json::object& params) const {
    for (Audience* audience : audiences()) {
        json::object its = params;
        if (method == "notifications/message" && audience->only().empty()) {
            const std::string logger = textAt(params, "logger");
            its["logger"] = logger.empty() ? m_server : fmt::format("{}/{}", m_server, logger);
        }
        audience->notify(method, std::move(its));
    }
}

Task<json::object> Clients::ask(Inquiry inquiry, Condition& changed,
                                const std::function<bool()>& givesUp) const {
    audit::Recorder& log = m_context.session.services.log;
    const json::object unrecorded = errorResponse(RpcCode::Internal, "Gatehouse cannot write its log.");
    audit::Draft event = m_chatter->relayed(Chatter::Side::Server, inquiry.method,
                                            rpcNotification(inquiry.method, inquiry.params), inquiry.call);
    const auto asked = co_await log.record(std::move(event));
    if (!asked) co_return unrecorded;

    mediation::Question question{changed};
    if (!givesUp()) put(question, inquiry);
    while (!question.response && !givesUp())
        co_await changed.wait();
    question.standing.reset();
    if (!question.response) co_return errorResponse(RpcCode::Internal, "The request was taken back.");

    event = m_chatter->relayed(Chatter::Side::Client, inquiry.method, *question.response, inquiry.call);
    const auto answered = co_await log.record(std::move(event));
    if (!answered) co_return unrecorded;
    co_return std::move(*question.response);
}

void Clients::put(mediation::Question& question, Inquiry& inquiry) const {
    const std::string_view capability = inquiry.method == kElicit        ? "elicitation"
                                        : inquiry.method == "roots/list" ? "roots"
                                                                         : "";
    if (capability.empty()) {
        question.response =
            errorResponse(RpcCode::UnknownMethod,
                          "Gatehouse passes on only roots/list and elicitation/create, and no sampling.");
        return;
    }
    const auto found = m_context.session.calls.find(inquiry.call);
    const Call* during = found == m_context.session.calls.end() ? nullptr : found->second.get();
    Audience* audience = during ? during->caller->audience() : nullptr;
    for (Audience* other : audiences())
        if (!audience && other->capabilities().contains(capability)) audience = other;
    if (!audience || !audience->capabilities().contains(capability)) {
        question.response =
            errorResponse(RpcCode::UnknownMethod, fmt::format("The client does not offer {}.", capability));
        return;
    }
    // The client would show Gatehouse as the one who asks.
    if (inquiry.method == kElicit && audience->only().empty())
        inquiry.params["message"] =
            fmt::format("The server \"{}\" asks: {}", m_server, textAt(inquiry.params, "message"));
    audience->ask(question, inquiry.method, std::move(inquiry.params), during);
}

} // namespace gatehouse::gateway
