#include "ui/window/notifier.h"

#include "ui/common/words.h"
#include "ui/consent/request_queue.h"
#include "ui/consent/request_words.h"

#include <QDBusMessage>
#include <QDBusPendingCallWatcher>

#include <algorithm>
#include <ranges>

namespace gatehouse::ui {
namespace {

constexpr QLatin1StringView kNotifications("org.freedesktop.Notifications");
constexpr QLatin1StringView kNotificationsPath("/org/freedesktop/Notifications");

QDBusMessage notificationCall(const QString& method, const QVariantList& arguments) {
    QDBusMessage message =
        QDBusMessage::createMethodCall(kNotifications, kNotificationsPath, kNotifications, method);
    message.setArguments(arguments);
    return message;
}

} // namespace

Notifier::Notifier(QDBusConnection bus, const RequestQueue& queue, const AlertFeed& alerts)
    : m_bus(std::move(bus)), m_queue(queue) {
    // Qt D-Bus takes a receiver only by name.
    m_bus.connect(kNotifications, kNotificationsPath, kNotifications, "ActionInvoked", this,
                  SLOT(actionInvoked(uint, QString)));
    m_bus.connect(kNotifications, kNotificationsPath, kNotifications, "ActivationToken", this,
                  SLOT(tokenGiven(uint, QString)));
    connect(&queue, &RequestQueue::changed, this, &Notifier::followQueue);
    connect(&alerts, &AlertFeed::raised, this, [this](const Alert& alert) {
        m_alert = alert;
        announceAlerts();
    });
    followQueue();
}

Notifier::~Notifier() {
    // Their buttons would do nothing from now on. Waiting keeps the message from being lost at exit.
    constexpr int kPatienceMs = 200;
    for (const auto& [request, id] : m_requests)
        if (id != 0) m_bus.call(notificationCall("CloseNotification", {id}), QDBus::Block, kPatienceMs);
}

void Notifier::followQueue() {
    std::erase_if(m_requests, [this](const auto& entry) {
        if (m_queue.indexOf(entry.first)) return false;
        withdraw(entry.second);
        return true;
    });
    for (int index = 0; index < m_queue.size() && m_requests.size() < kMostShown; ++index)
        if (m_requests.emplace(m_queue.at(index).id, 0).second) announceRequest(index);
}

void Notifier::announceRequest(int index) {
    const protocol::ConsentRequest& request = m_queue.at(index);
    post({tr("Gatehouse needs your answer"),
          tr("%1\nIn %2").arg(plainText(RequestWords(request).headline()), Words::path(request.workspace)),
          {"default", tr("Review"), "review", tr("Review"), "deny", tr("Deny")}},
         [this, waiting = request.id](uint id) {
             const auto entry = m_requests.find(waiting);
             if (entry == m_requests.end() || entry->second != 0) return withdraw(id);
             entry->second = id;
         });
}

void Notifier::announceAlerts() {
    if (std::exchange(m_postingAlert, true)) return;
    post({tr("Gatehouse alert: %1").arg(m_alert->severity().name),
          plainText(m_alert->headline()) + u'\n' + m_alert->reason(),
          {"default", tr("Show")},
          m_alertId},
         [this, posted = m_alert->event.seq](uint id) {
             m_alertId = id;
             m_postingAlert = false;
             if (m_alert->event.seq != posted) announceAlerts();
         });
}

void Notifier::post(const Message& message, const std::function<void(uint)>& shown) {
    // Asked each time: the service may have been replaced by one that reads markup.
    call("GetCapabilities", {}, [this, message, shown](const QVariant& answer) {
        if (!answer.isValid()) return shown(0);
        const QStringList can = answer.toStringList();
        QString body = message.body;
        if (can.contains("body-markup"))
            body.replace(u'&', "&amp;").replace(u'<', "&lt;").replace(u'>', "&gt;");
        constexpr int kUsualTimeout = -1;
        call("Notify",
             {QString("Gatehouse"), message.replaces, QString("gatehouse"), message.summary, body,
              can.contains("actions") ? message.actions : QStringList(),
              QVariantMap{{"desktop-entry", QString("gatehouse")}}, kUsualTimeout},
             [shown](const QVariant& id) { shown(id.toUInt()); });
    });
}

void Notifier::withdraw(uint id) {
    if (id != 0) m_bus.send(notificationCall("CloseNotification", {id}));
}

void Notifier::call(const QString& method, const QVariantList& arguments,
                    const std::function<void(QVariant)>& done) {
    if (!m_bus.isConnected()) return done({});
    auto* watcher = new QDBusPendingCallWatcher(m_bus.asyncCall(notificationCall(method, arguments)), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, done] {
        watcher->deleteLater();
        done(watcher->isError() ? QVariant() : watcher->reply().arguments().value(0));
    });
}

void Notifier::actionInvoked(uint id, const QString& action) {
    if (id == 0) return;
    if (id == m_alertId) return Q_EMIT alertWanted(m_alert->event.seq);
    const auto entry = std::ranges::find(m_requests, id, [](const auto& each) { return each.second; });
    if (entry == m_requests.end()) return;
    const std::string request = entry->first;
    if (action == "deny") return Q_EMIT denialWanted(request);
    Q_EMIT reviewWanted(request);
}

/// It comes just before the action, and lets a window come forward on Wayland.
void Notifier::tokenGiven(uint id, const QString& token) {
    if (id == m_alertId || std::ranges::count(m_requests | std::views::values, id) > 0)
        qputenv("XDG_ACTIVATION_TOKEN", token.toUtf8());
}

} // namespace gatehouse::ui

#include "moc_notifier.cpp"
