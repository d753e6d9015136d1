#pragma once

#include "ui/consent/consent_dialog.h"
#include "ui/link/broker_link.h"
#include "ui/link/single_instance.h"

namespace gatehouse::ui {

class MainWindow;

/// The whole application: one link to the broker, the consent dialog, and the window while it is open.
class Console : public QObject {
    Q_OBJECT

public:
    explicit Console(const protocol::Home& home, const Clock& clock = std::chrono::steady_clock::now);
    ~Console() override;

    /// Does what a launch was for.
    void open(Purpose purpose);

    BrokerLink& link() { return m_link; }
    ConsentDialog& dialog() { return m_dialog; }
    MainWindow* window() const { return m_window.get(); }

Q_SIGNALS:
    /// Nothing is on view, and the broker knows that it must start a console for the next request.
    void finished();

private:
    void showWindow();
    bool isIdle() const;
    void finishIfIdle();

    protocol::Home m_home;
    Clock m_clock;
    BrokerLink m_link;
    RequestQueue m_queue;
    ConsentDialog m_dialog;
    std::unique_ptr<MainWindow> m_window;
    bool m_opened = false;
    bool m_finishing = false;
};

} // namespace gatehouse::ui
