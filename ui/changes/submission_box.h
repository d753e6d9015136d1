#pragma once

#include "ui/changes/listing.h"
#include "ui/consent/request_queue.h"

#include <QFrame>
#include <QTimer>

class QLineEdit;
class QVBoxLayout;

namespace gatehouse::ui {

class Label;

/// Shows while an agent waits in submit_changes for the stage on view: its summary, its clock and a message
/// to it.
class SubmissionBox : public QFrame {
    Q_OBJECT

public:
    /// How long after a key or click the person still counts as reviewing. Reading a diff takes neither.
    static constexpr std::chrono::minutes kUseLasts{3};

    SubmissionBox(RequestQueue& queue, Clock clock);

    void follow(const std::optional<StageId>& stage);

    /// Counts as a key or a click.
    void noteUse() { m_lastUse = m_clock(); }

    /// While an apply or a discard is on its way, the request's end is no news.
    void beginAnswer() { m_answering = true; }
    void endAnswer(bool succeeded);

    /// Empty if nobody waits.
    std::string message() const;

Q_SIGNALS:
    void appeared();
    /// The agent no longer waits. Tells whether that was on Send back.
    void ended(const QString& agent, gatehouse::ui::Ending ending, bool sentBack);
    void failed(const std::string& why);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void tick();
    void sendBack();

    RequestQueue& m_queue;
    Clock m_clock;
    std::optional<StageId> m_stage;
    std::string m_request;
    QString m_agent;
    bool m_sentBack = false;
    bool m_answering = false;
    std::optional<Instant> m_lastUse;
    QTimer m_ticker;

    Label* m_title;
    Label* m_countdown;
    QVBoxLayout* m_column;
    QList<QWidget*> m_parts; ///< The request's warnings and claim.
    QLineEdit* m_message;
};

} // namespace gatehouse::ui
