#pragma once

#include "ui/common/clock.h"
#include "ui/overview/session_feed.h"

#include <QFrame>

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace gatehouse::ui {

class GuardedButton;
class Line;

/// One live session: who, how it is confined, what it is doing and what that takes.
class SessionRow : public QFrame {
    Q_OBJECT

public:
    SessionRow(const LiveSession& session, const Clock& clock);

    /// The row of column names, which lines up with the others.
    static QFrame* makeHeadings(bool narrow);

    /// In a `narrow` row the buttons are only icons, and the figures share a column.
    void present(const LiveSession& session, bool narrow);
    /// For when another session's buttons have come to be where this one's were.
    void guardButtons();
    /// It has moved on the screen, and a click that was meant for another row must not restore its network.
    void noteShift();

Q_SIGNALS:
    void networkWanted(const gatehouse::ui::LiveSession& session, gatehouse::NetworkState state);
    void stopWanted(const gatehouse::ui::LiveSession& session);

protected:
    void moveEvent(QMoveEvent* event) override;

private:
    struct Gauge {
        Line* figure = nullptr;
        QProgressBar* bar = nullptr;

        void show(const QString& text, double share, bool narrow) const;
    };
    struct Widths {
        int mode = 0;
        int usage = 0;
        int network = 0;
        int stop = 0;
    };

    static QWidget* makeGauge(Gauge& gauge, const QString& name);
    static Widths widths(bool narrow);
    QWidget* makeIdentity() const;
    QWidget* makeMode();
    void showConfinement();
    void showCall();
    void showButtons(bool narrow);

    LiveSession m_session;
    Line* m_confinement;
    Line* m_call;
    Line* m_state;
    QBoxLayout* m_usage = nullptr;
    Gauge m_cpu;
    Gauge m_memory;
    GuardedButton* m_network;
    QPushButton* m_stop;
};

} // namespace gatehouse::ui
