#include "ui/overview/request_list.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/consent/consent_dialog.h"
#include "ui/consent/guarded_button.h"
#include "ui/consent/request_words.h"
#include "ui/look/icons.h"
#include "ui/overview/line.h"
#include "ui/wording/broker_words.h"

namespace gatehouse::ui {

RequestList::RequestList(const RequestQueue& queue, Clock clock)
    : Section(tr("Waiting for you")), m_queue(queue), m_clock(std::move(clock)) {
    setObjectName("waiting");
    m_ticker.setInterval(500);
    connect(&m_ticker, &QTimer::timeout, this, &RequestList::showCountdowns);
    connect(&queue, &RequestQueue::changed, this, &RequestList::refresh);
}

RequestList::Row RequestList::makeRequestRow(const protocol::ConsentRequest& request) {
    const RequestWords words(request);
    const Row row{new QFrame, (new Label)->unbroken(), new GuardedButton(m_clock, ConsentDialog::kDenyDelay)};
    const Span why = request.warnings.empty()
                         ? muted(words.cause())
                         : Span{BrokerWords::sentences(request.warnings.front()), Tone::Caution};
    QPushButton* review = makeButton(tr("Review…"), "primary");
    review->setObjectName("review");
    row.deny->setObjectName("deny");
    row.deny->setText(tr("Deny"));
    row.deny->setAutoDefault(true);
    for (QPushButton* button : {static_cast<QPushButton*>(row.deny), review})
        button->setAccessibleDescription(plainText(words.headline()));

    QHBoxLayout* cells = makeRow(row.frame, 8, kRowMargins);
    cells->addWidget(new Glyph(request.warnings.empty() ? iconOf(words.icon(), Tone::Accent)
                                                        : iconOf("warning", Tone::Caution),
                               1.25));
    cells->addSpacing(6);
    cells->addLayout(stacked(new Label(words.headline()),
                             new Line({muted(Words::path(request.workspace)), muted(" · "), why}, "small")),
                     1);
    cells->addWidget(row.countdown);
    cells->addSpacing(6);
    cells->addWidget(row.deny);
    cells->addWidget(review);
    connect(review, &QPushButton::clicked, this, [this, id = request.id] { Q_EMIT reviewWanted(id); });
    connect(row.deny, &GuardedButton::chosen, this, [this, id = request.id] { Q_EMIT denialWanted(id); });
    return row;
}

void RequestList::refresh() {
    constexpr int kMostRows = 5;
    if (!m_watched) return;
    auto before = std::exchange(m_shown, {});
    QList<QFrame*> rows;
    for (int index = 0; index < std::min(m_queue.size(), kMostRows); ++index) {
        const protocol::ConsentRequest& request = m_queue.at(index);
        const auto known = before.extract(request.id);
        rows.append((m_shown[request.id] = known ? known.mapped() : makeRequestRow(request)).frame);
    }
    if (const int rest = m_queue.size() - kMostRows; rest > 0)
        rows.append(makeRemark("asked", {muted(tr("%1 more in the dialog").arg(Words::number(rest)))}));
    if (rows.isEmpty())
        rows.append(makeRemark("allowed", {muted(tr("Nothing needs your answer."))}, Tone::Good));
    arrange(rows);
    // Another request's button has moved to where the pointer is.
    if (!before.empty())
        for (const auto& [id, row] : m_shown)
            row.deny->restartDelay();
    setNote(m_shown.empty() ? QString() : Words::number(m_queue.size()));
    m_shown.empty() ? m_ticker.stop() : m_ticker.start();
    showCountdowns();
}

void RequestList::showCountdowns() {
    for (const auto& [id, row] : m_shown)
        if (const auto clock = m_queue.clockOf(id)) {
            const QString sentence = clock->held ? tr("Stopped at %1") : tr("Denied in %1");
            row.countdown->setIcon(iconOf(clock->held ? "paused" : "clock"));
            row.countdown->setPhrase({muted(sentence.arg(RequestWords::countdown(clock->remaining)))});
        }
}

void RequestList::showEvent(QShowEvent* /*event*/) {
    m_watched = true;
    refresh();
}

void RequestList::hideEvent(QHideEvent* /*event*/) {
    m_watched = false; // a minimised window still counts as visible
    m_ticker.stop();
}

} // namespace gatehouse::ui

#include "moc_request_list.cpp"
