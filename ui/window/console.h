#pragma once

#include "ui/consent/consent_dialog.h"
#include "ui/link/broker_link.h"
#include "ui/link/single_instance.h"
#include "ui/overview/overview_page.h"

class QDBusConnection;

namespace gatehouse::ui {

class MainWindow;
class Notifier;
class Tray;

/// The whole application: one link to the broker, the consent dialog, and the window while it is open.
class Console : public QObject {
    Q_OBJECT

public:
    explicit Console(const protocol::Home& home, const Clock& clock = std::chrono::steady_clock::now,
                     Standing standing = Standing::Resident);
    ~Console() override;

    /// Adds the tray icon, and notifications on that session bus. Call it after the first open().
    void joinDesktop(const QDBusConnection& bus);

    /// Does what a launch was for.
    void open(Purpose purpose);

    BrokerLink& link() { return m_link; }
    ConsentDialog& dialog() { return m_dialog; }
    MainWindow* window() const { return m_window.get(); }

Q_SIGNALS:
    /// Nothing is on view, and the broker knows that it must start a console for the next request.
    void finished();

private:
    AlertFeed& alerts();
    void showTray();
    void showWindow();
    void windowClosed();
    void quit();
    bool isIdle() const;
    void finishIfIdle();

    protocol::Home m_home;
    Clock m_clock;
    Standing m_standing;
    BrokerLink m_link;
    RequestQueue m_queue;
    ConsentDialog m_dialog;
    std::unique_ptr<AlertFeed> m_alerts;
    std::unique_ptr<Notifier> m_notifier;
    std::unique_ptr<Tray> m_tray;
    std::unique_ptr<MainWindow> m_window;
    bool m_opened = false;
    bool m_stays = false; ///< With nothing on view: the person started it, and has not ended it.
    bool m_finishing = false;
};

} // namespace gatehouse::ui
