#pragma once

#include "ui/overview/alert_feed.h"

#include <QDBusConnection>

#include <functional>

namespace gatehouse::ui {

class RequestQueue;

/// Desktop notifications for requests and alerts, where the desktop has a service for them. A request's
/// offers Review and Deny, and nothing that allows.
class Notifier : public QObject {
    Q_OBJECT

public:
    /// Of requests, at one time. The dialog has the rest.
    static constexpr std::size_t kMostShown = 3;

    Notifier(QDBusConnection bus, const RequestQueue& queue, const AlertFeed& alerts);
    ~Notifier() override;

Q_SIGNALS:
    void reviewWanted(const std::string& request);
    void denialWanted(const std::string& request);
    void alertWanted(gatehouse::audit::Seq seq);

private Q_SLOTS:
    void actionInvoked(uint id, const QString& action);
    void tokenGiven(uint id, const QString& token);

private:
    struct Message {
        QString summary; ///< Our own words alone.
        QString body;
        QStringList actions;
        uint replaces = 0;
    };

    void followQueue();
    void announceRequest(int index);
    void announceAlerts();
    /// `shown` gets the notification's id, or 0 if there is none.
    void post(const Message& message, const std::function<void(uint)>& shown);
    void withdraw(uint id);
    void call(const QString& method, const QVariantList& arguments,
              const std::function<void(QVariant)>& done);

    QDBusConnection m_bus;
    const RequestQueue& m_queue;
    std::map<std::string, uint> m_requests; ///< Each one's notification; 0 until the desktop has named it.
    std::optional<Alert> m_alert;           ///< The latest. Alerts share one notification.
    uint m_alertId = 0;
    bool m_postingAlert = false;
};

} // namespace gatehouse::ui
