#include "ui/consent/request_queue.h"

#include "ui/link/broker_link.h"

#include <QPointer>

namespace gatehouse::ui {

RequestQueue::RequestQueue(BrokerLink& link, Clock clock) : m_link(link), m_clock(std::move(clock)) {
    connect(&link, &BrokerLink::requested, this, &RequestQueue::update);
    connect(&link, &BrokerLink::settled, this,
            [this](const std::string& id, AnsweredBy by, Decision decision) { end(id, {by, decision}); });
    connect(&link, &BrokerLink::lost, this, [this] {
        for (auto* entries : {&m_entries, &m_reviews})
            for (const Entry& entry : std::exchange(*entries, {}))
                Q_EMIT ended(entry.id(), {});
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

std::optional<RequestQueue::Countdown> RequestQueue::clockOf(const std::string& id) const {
    for (const auto* entries : {&m_entries, &m_reviews})
        for (const auto& [request, heard] : *entries) {
            if (request.id != id) continue;
            const Duration spent =
                request.held ? Duration() : std::chrono::floor<Duration>(m_clock() - heard);
            return Countdown{std::max(Duration::zero(), request.remaining - spent), request.held};
        }
    return std::nullopt;
}

void RequestQueue::hold(bool held) {
    if (std::exchange(m_held, held) == held) return;
    for (const Entry& entry : m_entries)
        sendHold(entry.id(), held);
}

const protocol::ConsentRequest* RequestQueue::submission(const std::string& agent,
                                                         const std::string& workspace) const {
    for (const auto* entries : {&m_reviews, &m_entries})
        for (const auto& [request, heard] : *entries)
            if (request.capability == Capability::ChangesApply && request.agent == agent &&
                request.workspace == workspace)
                return &request;
    return nullptr;
}

void RequestQueue::takeForReview(const std::string& id) {
    const auto entry = std::ranges::find(m_entries, id, &Entry::id);
    if (entry == m_entries.end()) return;
    m_reviews.push_back(*entry);
    m_entries.erase(entry);
    sendHold(m_reviews.back().id(), m_reviewsHeld);
    Q_EMIT takenForReview(m_reviews.back().id());
    Q_EMIT changed();
}

void RequestQueue::returnReviews() {
    for (const Entry& entry : m_reviews)
        sendHold(entry.id(), m_held);
    m_entries.insert(m_entries.begin(), m_reviews.begin(), m_reviews.end());
    m_reviews.clear();
    Q_EMIT changed();
}

void RequestQueue::holdReviews(bool held) {
    if (std::exchange(m_reviewsHeld, held) == held) return;
    for (const Entry& entry : m_reviews)
        sendHold(entry.id(), held);
}

void RequestQueue::sendHold(const std::string& id, bool held) {
    m_link.ask(protocol::ControlVerb::ConsentHold, {{"id", id}, {"held", held}});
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
    } else if (const auto review = std::ranges::find(m_reviews, request.id, &Entry::id);
               review != m_reviews.end()) {
        *review = {request, m_clock()};
    } else {
        m_entries.push_back({request, m_clock()});
        if (m_held) sendHold(request.id, true);
    }
    Q_EMIT changed();
}

void RequestQueue::end(const std::string& id, Ending ending) {
    const auto isIt = [&id](const Entry& entry) { return entry.id() == id; };
    if (std::erase_if(m_entries, isIt) + std::erase_if(m_reviews, isIt) == 0) return;
    Q_EMIT ended(id, ending);
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_request_queue.cpp"
