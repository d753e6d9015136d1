#pragma once

#include "broker/protocol/time.h"
#include "broker/protocol/vocabulary.h"
#include "sandbox/isolation.h"
#include "ui/link/broker_line.h"

#include <QTimer>

namespace gatehouse::ui {

class BrokerLink;

/// One session of the broker's status. Its texts are the agent's own bytes.
struct LiveSession {
    struct Call {
        std::string id;
        std::string tool;
        std::string target;
        Duration elapsed{};
        bool waiting = false;
    };

    std::string id;
    std::string agent;
    std::string workspace;
    std::string parent;
    std::string parentsAgent;
    std::vector<std::string> lineage; ///< Names each session from the top one down to this one.
    std::string server;
    Mode mode = Mode::Connected;
    Isolation isolation = Isolation::Namespace;
    bool isCut = false;
    Time started;
    std::int64_t calls = 0;
    std::optional<Call> call;
    std::optional<std::int64_t> cpuPercent;
    std::optional<std::int64_t> memory;

    static LiveSession read(const json::object& report);
};

/// The live sessions, while somebody watches. It follows the broker's notices, and has a timer only while a
/// call is under way.
class SessionFeed : public QObject {
    Q_OBJECT

public:
    SessionFeed(const protocol::Home& home, BrokerLink& link, QObject* parent);

    void setWatched(bool watched);

    /// Oldest first, each followed by its servers and the agents that it spawned.
    const std::vector<LiveSession>& sessions() const { return m_sessions; }

Q_SIGNALS:
    void changed();

private:
    void list();
    void measure();
    void publish();

    BrokerLink& m_link;
    std::vector<LiveSession> m_sessions;
    std::map<std::string, LiveSession> m_measured;
    bool m_watched = false;
    bool m_listing = false;
    bool m_stale = false;
    bool m_measuring = false;
    QTimer m_pause{this};
    BrokerLine m_line; ///< Measuring takes a moment, which an answer to a request must not wait for.
};

} // namespace gatehouse::ui
