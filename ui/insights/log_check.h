#pragma once

#include "broker/audit/verify.h"
#include "ui/common/background.h"
#include "ui/common/phrase.h"

#include <QTimer>

namespace gatehouse::ui {

/// Verifies the log in the background: at the start, on demand, and now and then while it grows. Each
/// round must also agree with the checkpoint of the one before, which catches a log that was rolled back.
class LogCheck : public QObject {
    Q_OBJECT

public:
    enum class State { Checking, Cancelled, Empty, Whole, Broken, Failed };

    struct Summary {
        Tone tone = Tone::Muted;
        QString icon;
        QString brief; ///< For a status bar.
        QString title;
        QString detail;
    };

    explicit LogCheck(protocol::Home home);
    ~LogCheck() override;

    State state() const { return m_state; }
    Summary summary() const;
    bool vouchesFor(audit::Seq event) const { return m_state == State::Whole && event < m_result.events; }

    void start();
    void cancel();
    /// Plans another round, which shows nothing until it is done.
    void logGrew();

Q_SIGNALS:
    void changed();

private:
    struct Round {
        audit::Verification result;
        std::optional<std::string> checkpoint;
    };

    void runRound();
    void finishRound(Result<Round> round);
    void setState(State state);

    protocol::Home m_home;
    State m_state = State::Checking;
    int m_percent = 0;
    audit::Verification m_result;
    std::string m_problem;
    Time m_started;
    std::optional<std::string> m_checkpoint; ///< Of the last round that found the log whole.

    bool m_running = false;
    bool m_stale = false;
    QTimer m_pause;
    std::stop_source m_stop;
    Background m_background;
};

} // namespace gatehouse::ui
