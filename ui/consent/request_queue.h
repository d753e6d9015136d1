#pragma once

#include "broker/protocol/consent.h"
#include "ui/common/clock.h"

#include <QObject>

namespace gatehouse::ui {

class BrokerLink;

/// Why a request no longer waits.
struct Ending {
    std::optional<AnsweredBy> by; ///< Nothing if the broker went away.
    Decision decision = Decision::Deny;
};

/// The requests that wait for a person, oldest first, as the broker last told them. Those that the Changes
/// page has taken for review are set aside: they have no index, and their clocks are held apart.
class RequestQueue : public QObject {
    Q_OBJECT

public:
    RequestQueue(BrokerLink& link, Clock clock);

    int size() const { return static_cast<int>(m_entries.size()); }
    const protocol::ConsentRequest& at(int index) const;
    std::optional<int> indexOf(const std::string& id) const;

    struct Countdown {
        Duration remaining; ///< Until the broker denies it.
        bool held = false;
    };
    std::optional<Countdown> clockOf(const std::string& id) const;

    /// Stops or restarts the clock of every request, those still to come too.
    void hold(bool held);

    /// The oldest request to apply that stage's changes, set aside or not.
    const protocol::ConsentRequest* submission(const std::string& agent, const std::string& workspace) const;
    int reviewCount() const { return static_cast<int>(m_reviews.size()); }
    void takeForReview(const std::string& id);
    /// Puts them all back in the queue.
    void returnReviews();
    void holdReviews(bool held);

    /// Ends in ended() or answerFailed().
    void answer(const protocol::ConsentAnswer& answer);

    /// Drops a request that no longer waits.
    void end(const std::string& id, Ending ending);

Q_SIGNALS:
    void changed();
    /// Comes before its changed().
    void ended(const std::string& id, gatehouse::ui::Ending ending);
    /// Comes before its changed().
    void takenForReview(const std::string& id);
    void answerFailed(const std::string& id, const std::string& why);

private:
    struct Entry {
        protocol::ConsentRequest request;
        Instant heard;

        const std::string& id() const { return request.id; }
    };

    void update(const protocol::ConsentRequest& request);
    void sendHold(const std::string& id, bool held);

    BrokerLink& m_link;
    Clock m_clock;
    std::vector<Entry> m_entries;
    std::vector<Entry> m_reviews;
    bool m_held = false;
    bool m_reviewsHeld = false;
};

} // namespace gatehouse::ui
