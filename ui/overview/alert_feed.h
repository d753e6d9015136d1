#pragma once

#include "broker/audit/reader.h"
#include "ui/common/background.h"
#include "ui/common/phrase.h"

#include <QCoreApplication>

namespace gatehouse::ui {

class BrokerLink;

/// An `alert.raised` event, in words.
struct Alert {
    Q_DECLARE_TR_FUNCTIONS(Alert)

public:
    struct Severity {
        QString name;
        QString icon;
        Tone tone = Tone::Muted;
    };

    Severity severity() const;
    Phrase headline() const;
    QString reason() const;

    /// Empty unless a guard raised it.
    Phrase headlineOfGuard() const;

    audit::Event event;
};

/// The log's latest alerts. It reads the log when the broker says that it has grown.
class AlertFeed : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostAlerts = 8;

    AlertFeed(const protocol::Home& home, const BrokerLink& link);

    /// Newest first.
    const std::vector<Alert>& alerts() const { return m_news.alerts; }
    const std::string& problem() const { return m_problem; }
    bool isLoaded() const { return m_loaded; }
    /// Whether any agent has ever had a session. Those in which Connect tried servers do not count.
    bool hasHistory() const { return m_news.hasHistory; }

Q_SIGNALS:
    void changed();
    /// Only for those that come after the first reading.
    void raised(const gatehouse::ui::Alert& alert);

private:
    struct News {
        std::vector<Alert> alerts;
        bool hasHistory = false;
    };

    void catchUp();
    void adopt(Result<News> news);
    Result<News> readNews();

    News m_news;
    std::string m_problem;
    bool m_loaded = false;
    bool m_reading = false;
    bool m_stale = false;
    audit::Reader m_reader;
    Background m_background;
};

} // namespace gatehouse::ui
