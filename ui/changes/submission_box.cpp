#include "ui/changes/submission_box.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/answer_form.h"
#include "ui/consent/request_view.h"
#include "ui/consent/request_words.h"
#include "ui/look/icons.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>

namespace gatehouse::ui {

SubmissionBox::SubmissionBox(RequestQueue& queue, Clock clock)
    : m_queue(queue),
      m_clock(std::move(clock)),
      m_title(new Label),
      m_countdown((new Label)->unbroken()),
      m_column(makeColumn(this, 8, {14, 10, 14, 12})),
      m_message(new QLineEdit) {
    setRole(this, "card");
    setObjectName("submission");
    m_title->setIcon(iconOf("asked", Tone::Accent));
    m_message->setObjectName("message");
    m_message->setAccessibleName(tr("Message to the agent"));
    m_message->setMaxLength(AnswerForm::kLongestMessage);
    QPushButton* sendBack = makeButton(tr("Send back"));
    sendBack->setObjectName("sendBack");
    sendBack->setToolTip(tr("Applies nothing. The changes stay staged, and the agent gets your message."));

    QHBoxLayout* heading = makeRow();
    heading->addWidget(m_title, 1);
    heading->addWidget(m_countdown);
    QHBoxLayout* reply = makeRow();
    reply->addWidget(m_message, 1);
    reply->addWidget(sendBack);
    m_column->addLayout(heading);
    m_column->addLayout(reply);
    hide();

    connect(sendBack, &QPushButton::clicked, this, &SubmissionBox::sendBack);
    connect(&queue, &RequestQueue::changed, this, &SubmissionBox::refresh);
    connect(&queue, &RequestQueue::ended, this, [this](const std::string& id, const Ending& ending) {
        if (id != m_request) return;
        if (m_answering || m_sentBack) m_message->clear();
        if (!m_answering) Q_EMIT ended(m_agent, ending, m_sentBack);
    });
    connect(&queue, &RequestQueue::answerFailed, this, [this](const std::string& id, const std::string& why) {
        if (id == m_request && std::exchange(m_sentBack, false)) Q_EMIT failed(why);
    });
    connect(&m_ticker, &QTimer::timeout, this, &SubmissionBox::tick);
    m_ticker.setInterval(200);
    qApp->installEventFilter(this);
}

void SubmissionBox::follow(const std::optional<StageId>& stage) {
    m_stage = stage;
    refresh();
}

std::string SubmissionBox::message() const {
    return m_request.empty() ? std::string() : m_message->text().trimmed().toStdString();
}

void SubmissionBox::endAnswer(bool succeeded) {
    // The broker's notice may come after the receipt, and the dialog must not ask again meanwhile.
    if (succeeded && m_answering) m_queue.end(std::string(m_request), {AnsweredBy::Console});
    m_answering = false;
}

void SubmissionBox::refresh() {
    const protocol::ConsentRequest* request =
        m_stage ? m_queue.submission(m_stage->agent, m_stage->workspace) : nullptr;
    const std::string id = request ? request->id : std::string();
    if (std::exchange(m_request, id) == id) return;
    m_sentBack = m_answering = false;
    qDeleteAll(std::exchange(m_parts, {}));
    setVisible(request != nullptr);
    if (!request) return;

    // What was typed stays after a timeout, for the agent's next try.
    if (std::exchange(m_agent, Words::line(request->agent)) != Words::line(request->agent))
        m_message->clear();
    m_title->setPhrase(fill(tr("%1 is waiting for your review"), {strong(m_agent)}));
    m_message->setPlaceholderText(
        tr("Message to %1 (optional). It goes with Apply, Discard or Send back").arg(m_agent));
    for (const std::string& warning : request->warnings)
        m_parts.append(RequestView::makeWarning(warning));
    if (!request->reason.empty()) m_parts.append(RequestView::makeClaim(*request, 3));
    for (QWidget* each : std::as_const(m_parts))
        m_column->insertWidget(m_column->count() - 1, each);
    orderTabsByLayout(window());
    m_ticker.start();
    tick();
    Q_EMIT appeared();
}

void SubmissionBox::tick() {
    m_queue.holdReviews(m_lastUse && m_clock() - *m_lastUse < kUseLasts);
    const auto clock = m_queue.clockOf(m_request);
    if (!clock && m_queue.reviewCount() == 0) m_ticker.stop();
    if (!clock) return;
    m_countdown->setIcon(iconOf(clock->held ? "paused" : "clock"));
    m_countdown->setPhrase(fill(clock->held ? tr("Clock stopped at %1") : tr("Stops waiting in %1"),
                                {strong(RequestWords::countdown(clock->remaining))}, Tone::Muted));
}

void SubmissionBox::sendBack() {
    if (std::exchange(m_sentBack, true)) return;
    m_queue.answer(
        {.id = m_request, .decision = Decision::Deny, .message = message(), .by = AnsweredBy::Console});
}

bool SubmissionBox::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::MouseButtonPress && type != QEvent::Wheel) return false;
    // Anywhere in the window: looking up a call is part of a review.
    for (const QObject* part = watched; part; part = part->parent()) {
        if (part != window()) continue;
        noteUse();
        if (isVisible()) m_queue.takeForReview(m_request); // the dialog has no more to say
        break;
    }
    return false;
}

} // namespace gatehouse::ui

#include "moc_submission_box.cpp"
