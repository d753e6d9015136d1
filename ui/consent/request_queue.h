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

/// The requests that wait for a person, oldest first, as the broker last told them.
class RequestQueue : public QObject {
    Q_OBJECT

public:
    RequestQueue(BrokerLink& link, Clock clock);

    int size() const { return static_cast<int>(m_entries.size()); }
    const protocol::ConsentRequest& at(int index) const;
    std::optional<int> indexOf(const std::string& id) const;

    /// Until the broker denies it.
    Duration remaining(int index) const;

    /// Stops or restarts the clock of every request, those still to come too.
    void hold(bool held);

    /// Ends in ended() or answerFailed().
    void answer(const protocol::ConsentAnswer& answer);

Q_SIGNALS:
    void changed();
    /// Comes before its changed().
    void ended(const std::string& id, gatehouse::ui::Ending ending);
    void answerFailed(const std::string& id, const std::string& why);

private:
    struct Entry {
        protocol::ConsentRequest request;
        Instant heard;
    };

    void update(const protocol::ConsentRequest& request);
    void end(const std::string& id, Ending ending);
    void sendHold(const std::string& id);

    BrokerLink& m_link;
    Clock m_clock;
    std::vector<Entry> m_entries;
    bool m_held = false;
};

} // namespace gatehouse::ui
