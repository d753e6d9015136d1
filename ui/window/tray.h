#pragma once

#include <QMenu>
#include <QSystemTrayIcon>

namespace gatehouse::ui {

class RequestQueue;

/// The tray icon: the number of waiting requests, and a menu.
class Tray : public QObject {
    Q_OBJECT

public:
    explicit Tray(const RequestQueue& queue);

    /// Whether the desktop shows it.
    static bool exists() { return QSystemTrayIcon::isSystemTrayAvailable(); }

Q_SIGNALS:
    void windowWanted();
    void requestsWanted();
    void quitWanted();

private:
    void showCount();

    const RequestQueue& m_queue;
    int m_count = -1;
    QMenu m_menu;
    QAction* m_requests = nullptr;
    QSystemTrayIcon m_icon;
};

} // namespace gatehouse::ui
