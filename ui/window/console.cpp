#include "ui/window/console.h"

#include "ui/look/wayland.h"
#include "ui/window/main_window.h"
#include "ui/window/notifier.h"
#include "ui/window/tray.h"

#include <QApplication>
#include <QDBusConnectionInterface>
#include <QDBusServiceWatcher>

namespace gatehouse::ui {

Console::Console(const protocol::Home& home, const Clock& clock, Standing standing)
    : m_home(home),
      m_clock(clock),
      m_standing(standing),
      m_link(home),
      m_queue(m_link, clock),
      m_dialog(m_queue, clock) {
    connect(&m_dialog, &ConsentDialog::callWanted, this, [this](const std::string& call) {
        showWindow();
        m_window->showCall(call);
    });
    connect(&m_dialog, &ConsentDialog::reviewWanted, this, [this](const protocol::ConsentRequest& request) {
        showWindow();
        m_window->review(request);
    });
    connect(&m_dialog, &ConsentDialog::dismissed, this, &Console::finishIfIdle, Qt::QueuedConnection);
    connect(&m_link, &BrokerLink::changed, this, &Console::finishIfIdle, Qt::QueuedConnection);
}

Console::~Console() = default;

AlertFeed& Console::alerts() {
    if (!m_alerts) m_alerts = std::make_unique<AlertFeed>(m_home, m_link);
    return *m_alerts;
}

void Console::joinDesktop(const QDBusConnection& bus) {
    using namespace std::chrono_literals;
    m_notifier = std::make_unique<Notifier>(bus, m_queue, alerts());
    connect(m_notifier.get(), &Notifier::reviewWanted, &m_dialog, &ConsentDialog::reviewRequest);
    connect(m_notifier.get(), &Notifier::denialWanted, &m_dialog, &ConsentDialog::denyRequest);
    connect(m_notifier.get(), &Notifier::alertWanted, this, [this](audit::Seq seq) {
        showWindow();
        m_window->showAlert(seq);
    });

    const QString panel = "org.kde.StatusNotifierWatcher";
    const bool startedHidden = m_stays && !m_window;
    if (!startedHidden || !bus.isConnected() || bus.interface()->isServiceRegistered(panel))
        return showTray();
    // At login the panel may come after us, and Qt looks for one only once.
    const auto* arrival =
        new QDBusServiceWatcher(panel, bus, QDBusServiceWatcher::WatchForRegistration, this);
    connect(arrival, &QDBusServiceWatcher::serviceRegistered, this,
            [this] { QTimer::singleShot(1s, this, &Console::showTray); });
    QTimer::singleShot(20s, this, &Console::showTray);
}

void Console::showTray() {
    if (m_tray) return;
    m_tray = std::make_unique<Tray>(m_queue);
    connect(m_tray.get(), &Tray::windowWanted, this, [this] { open(Purpose::Window); });
    connect(m_tray.get(), &Tray::requestsWanted, &m_dialog, &ConsentDialog::review);
    connect(m_tray.get(), &Tray::quitWanted, this, &Console::quit);
}

void Console::open(Purpose purpose) {
    m_opened = true;
    m_stays = m_stays || purpose != Purpose::Requests;
    if (purpose == Purpose::Window) showWindow();
    finishIfIdle(); // for requests there is nothing to do: the dialog shows itself
}

void Console::showWindow() {
    if (!m_window) {
        m_window = std::make_unique<MainWindow>(m_home, m_link, m_queue, alerts(), m_clock, m_standing);
        connect(m_window.get(), &MainWindow::requestWanted, &m_dialog, &ConsentDialog::reviewRequest);
        connect(m_window.get(), &MainWindow::denialWanted, &m_dialog, &ConsentDialog::denyRequest);
        connect(m_window.get(), &MainWindow::quitWanted, this, &Console::quit);
        connect(m_window.get(), &MainWindow::closed, this, &Console::windowClosed, Qt::QueuedConnection);
    }
    bringForward(*m_window);
}

void Console::windowClosed() {
    // Without a tray, nothing would show that it still runs.
    m_stays = m_stays && m_tray && Tray::exists();
    finishIfIdle();
}

void Console::quit() {
    if (QApplication::activeModalWidget()) return showWindow(); // it may be changing a client's files
    m_stays = false;
    if (m_window && !m_window->close()) return; // it closes by itself, once the broker has answered it
    // Requests go on waiting, for `gatehouse consent` or the next console.
    if (m_dialog.isVisible()) return Q_EMIT finished();
    finishIfIdle();
}

bool Console::isIdle() const {
    return m_opened && !m_stays && m_link.state() != BrokerLink::State::Connecting && !m_dialog.isVisible() &&
           !(m_window && m_window->isVisible());
}

void Console::finishIfIdle() {
    if (!isIdle() || std::exchange(m_finishing, true)) return;
    // A request may be on its way to us, and the broker would start no other console for it.
    m_link.attend(false, [this](const Result<json::value>& /*reply*/) {
        m_finishing = false;
        if (isIdle()) return Q_EMIT finished();
        m_link.attend(true);
    });
}

} // namespace gatehouse::ui

#include "moc_console.cpp"
