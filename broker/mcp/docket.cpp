#include "broker/mcp/docket.h"

#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::mcp {
namespace {

/// What a request and its repeat have in common.
json::object essenceOf(json::object params) {
    for (const std::string_view key : {"_meta", "inputResponses", "requestState"})
        params.erase(key);
    return params;
}

/// For a key that pause() made.
std::int64_t questionNumbered(std::string_view key) {
    return std::stoll(std::string(key));
}

} // namespace

void Docket::add(RequestId request, Ticket ticket, std::optional<json::object> params) {
    m_entries.emplace(request,
                      Entry{.ticket = std::move(ticket), .params = std::move(params).transform(essenceOf)});
}

bool Docket::resume(Ticket& ticket, const json::object& params) {
    const std::string state = textAt(params, "requestState");
    const auto paused = std::ranges::find_if(
        m_paused, [&](RequestId request) { return m_entries.at(request).state == state; });
    if (paused == m_paused.end()) return false;
    const RequestId request = *paused;
    Entry& entry = m_entries.at(request);
    if (entry.ticket.method != ticket.method || entry.params != essenceOf(params)) return false;

    m_paused.erase(paused);
    entry.state.clear();
    entry.ticket = std::move(ticket);
    for (const auto& [key, result] : objectAt(params, "inputResponses")) {
        if (entry.questions.erase(key) == 0) continue;
        json::object response;
        response["result"] = result;
        respond(m_link, questionNumbered(key), response);
    }
    if (!entry.questions.empty())
        requireInput(request, entry);
    else if (entry.reply)
        settle(request, std::move(*entry.reply));
    return true;
}

void Docket::settle(RequestId request, Result<json::value> reply) {
    const auto found = m_entries.find(request);
    if (found == m_entries.end()) return;
    Entry& entry = found->second;
    if (!entry.state.empty()) {
        if (!entry.reply) entry.reply = std::move(reply);
        return;
    }
    entry.ticket.answer(m_send, entry.ticket.answerFrom(std::move(reply)));
    m_entries.erase(found);
}

void Docket::cancel(const json::value& id) {
    for (auto& [request, entry] : m_entries) {
        if (!entry.ticket.id || *entry.ticket.id != id) continue;
        entry.ticket.id.reset();
        m_link.ask(protocol::AgentVerb::Cancel, {{"request", request}});
    }
}

void Docket::failAll(std::string_view why) {
    for (auto next = m_entries.begin(); next != m_entries.end();) {
        next->second.questions.clear();
        settle((next++)->first, fail("{}", why));
    }
}

void Docket::showWaiting(RequestId request, std::string_view message) {
    if (Entry* entry = withProgressToken(request)) sendProgress(*entry, entry->progress.step(message));
}

void Docket::showProgress(RequestId request, const json::object& report) {
    Entry* entry = withProgressToken(request);
    if (auto shown = entry ? entry->progress.follow(report) : std::nullopt)
        sendProgress(*entry, std::move(*shown));
}

const json::object* Docket::capabilitiesForPause(RequestId request) const {
    const auto found = m_entries.find(request);
    if (found == m_entries.end()) return nullptr;
    const Entry& entry = found->second;
    return entry.params && (entry.ticket.id || !entry.state.empty()) ? &entry.ticket.capabilities : nullptr;
}

void Docket::pause(RequestId request, const Question& question) {
    Entry& entry = m_entries.at(request);
    json::object& asked = entry.questions[std::to_string(question.number)].emplace_object();
    asked["method"] = question.method;
    if (!question.params.empty()) asked["params"] = question.params;
    if (entry.state.empty()) requireInput(request, entry);
}

void Docket::retract(std::int64_t question) {
    for (auto& [request, entry] : m_entries)
        entry.questions.erase(std::to_string(question));
}

bool Docket::wantsLog(LogLevel level) const {
    return std::ranges::any_of(m_entries, [&](const auto& pair) {
        const Ticket& ticket = pair.second.ticket;
        return ticket.id && ticket.logLevel && *ticket.logLevel <= level;
    });
}

Docket::Entry* Docket::withProgressToken(RequestId request) {
    const auto found = m_entries.find(request);
    if (found == m_entries.end()) return nullptr;
    return found->second.ticket.id && found->second.ticket.progressToken ? &found->second : nullptr;
}

void Docket::sendProgress(const Entry& entry, json::object report) const {
    report["progressToken"] = *entry.ticket.progressToken;
    m_send(makeNotification("notifications/progress", std::move(report)));
}

void Docket::requireInput(RequestId request, Entry& entry) {
    entry.state = protocol::newId('q');
    json::object result{{"requestState", entry.state}};
    result["inputRequests"] = entry.questions;
    entry.ticket.answer(m_send, std::move(result), ResultType::InputRequired);
    m_paused.push_back(request);
    // A client need not come back, and does not say so.
    if (m_paused.size() > kMaxPaused) abandon(m_paused.front());
}

void Docket::abandon(RequestId request) {
    std::erase(m_paused, request);
    const Entry entry = std::move(m_entries.extract(request).mapped());
    if (!entry.reply) m_link.ask(protocol::AgentVerb::Cancel, {{"request", request}});
    for (const auto& question : entry.questions)
        decline(m_link, questionNumbered(question.key()), ErrorCode::Internal, "the client did not answer");
}

} // namespace gatehouse::mcp
