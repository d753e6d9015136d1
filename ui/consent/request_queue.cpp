#include "ui/consent/request_queue.h"

#include "ui/link/broker_link.h"

#include <QPointer>

namespace gatehouse::ui {

RequestQueue::RequestQueue(BrokerLink& link, Clock clock) : m_link(link), m_clock(std::move(clock)) {
    connect(&link, &BrokerLink::requested, this, &RequestQueue::update);
    connect(&link, &BrokerLink::settled, this,
            [this](const std::string& id, AnsweredBy by, Decision decision) { end(id, {by, decision}); });
    connect(&link, &BrokerLink::lost, this, [this] {
        for (const Entry& entry : std::exchange(m_entries, {}))
            Q_EMIT ended(entry.request.id, {});
        Q_EMIT changed();
    });
}

const protocol::ConsentRequest& RequestQueue::at(int index) const {
    return m_entries[static_cast<std::size_t>(index)].request;
}

std::optional<int> RequestQueue::indexOf(const std::string& id) const {
    for (int index = 0; index < size(); ++index)
        if (at(index).id == id) return index;
    return std::nullopt;
}

Duration RequestQueue::remaining(int index) const {
    const auto& [request, heard] = m_entries[static_cast<std::size_t>(index)];
    if (request.held) return request.remaining;
    return std::max(Duration::zero(), request.remaining - std::chrono::floor<Duration>(m_clock() - heard));
}

void RequestQueue::hold(bool held) {
    if (std::exchange(m_held, held) == held) return;
    for (const Entry& entry : m_entries)
        sendHold(entry.request.id);
}

void RequestQueue::sendHold(const std::string& id) {
    m_link.ask(protocol::ControlVerb::ConsentHold, {{"id", id}, {"held", m_held}});
}

void RequestQueue::answer(const protocol::ConsentAnswer& answer) {
    m_link.ask(protocol::ControlVerb::ConsentAnswer, toJson(answer),
               [self = QPointer(this), id = answer.id](const Result<json::value>& reply) {
                   if (self && !reply) Q_EMIT self->answerFailed(id, reply.error().message);
               });
}

void RequestQueue::update(const protocol::ConsentRequest& request) {
    if (const auto index = indexOf(request.id)) {
        m_entries[static_cast<std::size_t>(*index)] = {request, m_clock()};
    } else {
        m_entries.push_back({request, m_clock()});
        if (m_held) sendHold(request.id);
    }
    Q_EMIT changed();
}

void RequestQueue::end(const std::string& id, Ending ending) {
    const auto index = indexOf(id);
    if (!index) return;
    m_entries.erase(m_entries.begin() + *index);
    Q_EMIT ended(id, ending);
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_request_queue.cpp"
