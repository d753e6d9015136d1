#include "ui/window/console.h"

#include "ui/window/main_window.h"

namespace gatehouse::ui {

Console::Console(const protocol::Home& home, const Clock& clock)
    : m_home(home), m_clock(clock), m_link(home), m_queue(m_link, clock), m_dialog(m_queue, clock) {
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

void Console::open(Purpose purpose) {
    m_opened = true;
    if (purpose == Purpose::Window) showWindow();
    finishIfIdle(); // for requests there is nothing to do: the dialog shows itself
}

void Console::showWindow() {
    if (!m_window) {
        m_window = std::make_unique<MainWindow>(m_home, m_link, m_queue, m_clock);
        connect(m_window.get(), &MainWindow::requestsWanted, &m_dialog, &ConsentDialog::review);
        connect(m_window.get(), &MainWindow::closed, this, &Console::finishIfIdle, Qt::QueuedConnection);
    }
    m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
}

bool Console::isIdle() const {
    return m_opened && m_link.state() != BrokerLink::State::Connecting && !m_dialog.isVisible() &&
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
