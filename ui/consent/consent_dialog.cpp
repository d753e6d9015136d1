#include "ui/consent/consent_dialog.h"

#include "ui/common/label.h"
#include "ui/common/pager.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/answer_form.h"
#include "ui/consent/danger_band.h"
#include "ui/consent/guarded_button.h"
#include "ui/consent/request_view.h"
#include "ui/consent/request_words.h"
#include "ui/look/colors.h"
#include "ui/look/icons.h"
#include "ui/look/wayland.h"

#include <QAccessible>
#include <QComboBox>
#include <QKeyEvent>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

namespace gatehouse::ui {
namespace {

void reserveWidth(QPushButton* button, const QStringList& texts) {
    for (const QString& text : texts) {
        button->setText(text);
        button->setMinimumWidth(std::max({button->minimumWidth(), button->sizeHint().width(), 110}));
    }
}

} // namespace

ConsentDialog::ConsentDialog(RequestQueue& queue, Clock clock)
    : QDialog(nullptr, Qt::WindowStaysOnTopHint),
      m_queue(queue),
      m_clock(std::move(clock)),
      m_pager(new Pager(tr("Previous request"), tr("Next request"))),
      m_scroller(makeScroller(new QWidget, tr("The request"))),
      m_fold(makeRule(Qt::Horizontal)),
      m_notice(new Banner),
      m_showCall(m_notice->addButton(tr("Show in Insights"))),
      m_form(new AnswerForm),
      m_countdown(new Label),
      m_allow(new GuardedButton(m_clock, kAllowDelay)),
      m_deny(new GuardedButton(m_clock, kDenyDelay)) {
    setWindowTitle(tr("Gatehouse needs your answer"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_notice->setObjectName("notice");
    m_showCall->setObjectName("showCall");
    m_fold->hide();

    QVBoxLayout* answer = makeColumn(nullptr, 12, {24, 8, 24, 22});
    answer->addWidget(m_notice);
    answer->addWidget(m_form);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(m_scroller, 1);
    column->addWidget(m_fold);
    column->addLayout(answer);
    column->addWidget(makeFooter());
    m_deny->setDefault(true); // only now that it has a dialog; otherwise Qt picks a default of its own

    connect(&queue, &RequestQueue::changed, this, &ConsentDialog::queueChanged);
    connect(&queue, &RequestQueue::ended, this, &ConsentDialog::requestEnded);
    connect(&queue, &RequestQueue::answerFailed, this, &ConsentDialog::answerFailed);
    connect(m_pager, &Pager::turned, this, [this](int place) {
        // A request that has ended keeps the first place while it is on view.
        display(m_visible->endedAt ? place - 1 : place);
    });
    connect(m_form, &AnswerForm::scopeChanged, this, [this] { m_allow->setText(m_form->allowText()); });
    connect(m_allow, &GuardedButton::chosen, this, [this] {
        if (!m_visible || m_visible->request.capability != Capability::ChangesApply)
            return send(m_form->answer(Decision::Allow));
        // Nobody can say yes to changes that they have not seen.
        Q_EMIT reviewWanted(protocol::ConsentRequest(m_visible->request));
    });
    connect(&queue, &RequestQueue::takenForReview, this, [this](const std::string& id) {
        if (m_visible && m_visible->request.id == id) advance();
    });
    connect(m_deny, &GuardedButton::chosen, this, [this] { send(m_form->answer(Decision::Deny)); });
    connect(m_showCall, &QPushButton::clicked, this, [this] {
        Q_EMIT callWanted(m_visible->request.call);
        if (m_visible->endedAt) advance();
    });
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, m_fold,
            [this](int /*least*/, int most) { m_fold->setVisible(most > 0); });
    connect(&m_ticker, &QTimer::timeout, this, &ConsentDialog::tick);
    m_ticker.setInterval(100);
    qApp->installEventFilter(this);
    queueChanged();
}

QWidget* ConsentDialog::makeHeader() {
    auto* title = new Label(fill(tr("%1  needs your answer"), {strong(tr("Gatehouse"))}, Tone::Muted));
    title->setIcon(iconOf("gatehouse", Tone::Accent));
    QFrame* header = makeFrame("header");
    QHBoxLayout* row = makeRow(header, 8, {24, 10, 24, 10});
    row->addWidget(title, 1);
    row->addWidget(m_pager);
    return header;
}

QWidget* ConsentDialog::makeFooter() {
    m_countdown->setObjectName("countdown");
    m_allow->setObjectName("allow");
    m_deny->setObjectName("deny");
    setRole(m_deny, "primary");
    // Whatever they come to say, the buttons stay where they are.
    reserveWidth(m_allow, m_form->allowTexts() << tr("Read to its end"));
    reserveWidth(m_deny, {tr("Deny"), tr("Next"), tr("Close")});
    QFrame* footer = makeFrame("footer");
    QHBoxLayout* row = makeRow(footer, 10, {24, 12, 24, 12});
    row->addWidget(m_countdown, 1);
    row->addWidget(m_allow);
    row->addWidget(m_deny);
    return footer;
}

void ConsentDialog::review() {
    if (m_visible) bringForward(*this);
}

void ConsentDialog::reviewRequest(const std::string& id) {
    if (const auto index = m_queue.indexOf(id); index && m_visible && m_visible->request.id != id)
        display(*index);
    review();
}

void ConsentDialog::denyRequest(const std::string& id) {
    const protocol::ConsentAnswer denial{.id = id, .by = AnsweredBy::Console};
    if (!m_queue.indexOf(id)) return;
    m_visible && m_visible->request.id == id ? send(denial) : m_queue.answer(denial);
}

void ConsentDialog::display(int index) {
    if (m_visible && m_queue.indexOf(m_visible->request.id))
        m_drafts[m_visible->request.id] = m_form->message();
    m_visible = Visible{m_queue.at(index)};
    const protocol::ConsentRequest& request = m_visible->request;
    if (!m_pager->isAncestorOf(focusWidget())) m_deny->setFocus();

    showBandFor(request);
    m_view = new RequestView(request);
    setRole(m_view, "clear");
    m_scroller->setWidget(m_view);
    m_form->reset(request, m_drafts[request.id]);
    setRole(m_allow, request.capability == Capability::HostExec ? "risky" : "plain");
    m_form->show();
    m_notice->hide();
    orderTabsByLayout(this);
    if (isVisible()) m_deny->restartDelay();
    restartAllowDelay();
    fitToRequest();
    show();
    m_ticker.start();

    setAccessibleDescription(plainText(RequestWords(request).headline()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void ConsentDialog::showBandFor(const protocol::ConsentRequest& request) {
    delete std::exchange(m_band, nullptr);
    if (!RequestWords(request).leavesSandbox()) return;
    m_band = new DangerBand(RequestWords(request));
    qobject_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_scroller), m_band);
    m_band->show(); // now, so that it is measured
}

void ConsentDialog::fitToRequest() {
    constexpr int kTitleBar = 48;
    ensurePolished();
    layout()->activate();
    const QRect room = screen()->availableGeometry().adjusted(0, kTitleBar, 0, 0);
    const int wide = isVisible() ? width() : std::max(minimumSizeHint().width(), 40 * fontMetrics().height());
    // As if beside a scroll bar: one that shows for a moment would otherwise make itself necessary.
    int needed = m_view->heightForWidth(wide - m_scroller->verticalScrollBar()->sizeHint().width()) +
                 2 * (m_scroller->frameWidth() + contentsMargins().top());
    for (int index = 0; index < layout()->count(); ++index) {
        const QLayoutItem* item = layout()->itemAt(index);
        if (item->widget() == m_scroller) continue;
        needed += item->hasHeightForWidth() ? item->heightForWidth(wide) : item->sizeHint().height();
    }
    const int tall = std::min(needed, room.height());
    if (!isVisible()) return resize(std::min(wide, room.width()), tall);
    // It never shrinks while on view, so most requests find the buttons where they were.
    if (tall <= height()) return;
    resize(wide, tall);
    if (const int over = frameGeometry().bottom() - room.bottom(); over > 0) move(x(), y() - over);
}

void ConsentDialog::advance() {
    if (m_queue.size() > 0) return display(0);
    m_visible.reset();
    m_lastUse.reset();
    m_queue.hold(false);
    m_ticker.stop();
    m_scroller->setWidget(new QWidget); // closes a viewer of its text
    hide();
    Q_EMIT dismissed();
}

void ConsentDialog::queueChanged() {
    std::erase_if(m_drafts, [this](const auto& draft) { return !m_queue.indexOf(draft.first); });
    if (!m_visible) {
        if (m_queue.size() > 0) display(0);
        return;
    }
    if (const auto index = m_queue.indexOf(m_visible->request.id)) {
        if (m_visible->endedAt) return display(*index); // the connection came back
        const std::int64_t count = m_queue.at(*index).count;
        if (std::exchange(m_visible->request.count, count) != count) {
            m_view->setCount(count);
            restartAllowDelay();
        }
    }
    refresh();
}

void ConsentDialog::requestEnded(const std::string& id, const Ending& ending) {
    if (!m_visible || m_visible->request.id != id) return;
    if (ending.by == AnsweredBy::Console && m_visible->sent == ending.decision) return advance();
    m_visible->endedAt = m_clock();
    m_deny->setFocus();
    m_deny->restartDelay();
    m_view->markEnded();
    if (m_band) m_band->markEnded();
    m_form->hide();
    m_notice->say(Tone::Caution, ending.by == AnsweredBy::Timeout ? "clock" : "info",
                  RequestWords::ending(ending));
    m_notice->show();
    refresh();
    QAccessibleEvent alert(m_notice, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void ConsentDialog::answerFailed(const std::string& id, const std::string& why) {
    if (!m_visible || m_visible->request.id != id || m_visible->endedAt) return;
    m_visible->sent.reset();
    m_notice->say(Tone::Bad, "warning",
                  {strong(tr("The broker did not take your answer"), Tone::Bad), {u'\n' + Words::line(why)}});
    m_notice->show();
    restartAllowDelay();
}

void ConsentDialog::send(const protocol::ConsentAnswer& answer) {
    if (!m_visible || m_visible->sent) return;
    if (m_visible->endedAt) return advance();
    m_visible->sent = answer.decision;
    refresh();
    m_queue.answer(answer);
}

void ConsentDialog::reject() {
    if (!m_deny->isReady()) return;
    protocol::ConsentAnswer answer = m_form->answer(Decision::Deny);
    answer.scope = Scope::Once;
    answer.lasts = {};
    answer.sameArguments.clear();
    send(answer);
}

void ConsentDialog::restartAllowDelay() {
    m_allow->restartDelay();
    refresh();
}

bool ConsentDialog::isInUse() const {
    return m_lastUse && m_clock() - *m_lastUse < kUseLasts;
}

void ConsentDialog::tick() {
    m_queue.hold(isInUse());
    const bool hasLingered = m_visible->endedAt && m_clock() - *m_visible->endedAt >= kEndingLingers;
    const bool wouldSwapUnderPointer = m_queue.size() > 0 && underMouse();
    if (hasLingered && !isInUse() && !wouldSwapUnderPointer) return advance();
    refresh();
}

void ConsentDialog::refresh() {
    if (!m_visible) return;
    const auto index = m_queue.indexOf(m_visible->request.id);
    if (m_allow->isReady() && m_view->showsAllToBeRead()) m_visible->isSeenToEnd = true;
    const bool mayAllow = index && !m_visible->sent && m_allow->isReady() && m_visible->isSeenToEnd;
    m_allow->setText(m_allow->isReady() && !m_visible->isSeenToEnd ? tr("Read to its end")
                                                                   : m_form->allowText());
    if (!mayAllow && focusWidget() == m_allow) m_deny->setFocus();
    m_allow->setEnabled(mayAllow);
    if (index) {
        m_pager->setPlace(*index, m_queue.size());
        m_deny->setText(tr("Deny"));
        return refreshCountdown(*index);
    }
    m_pager->setPlace(0, m_queue.size() + 1);
    m_deny->setText(m_queue.size() > 0 ? tr("Next") : tr("Close"));
    m_countdown->setIcon(iconOf("offline"));
    m_countdown->setPhrase({muted(tr("No longer waiting"))});
}

void ConsentDialog::refreshCountdown(int index) {
    const auto [remaining, held] = *m_queue.clockOf(m_queue.at(index).id);
    const QString time = RequestWords::countdown(remaining);
    const QString sentence = held ? tr("Clock stopped at %1") : tr("Denied automatically in %1");
    m_countdown->setIcon(iconOf(held ? "paused" : "clock"));
    m_countdown->setPhrase(fill(sentence, {strong(time)}, Tone::Muted));
}

bool ConsentDialog::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Show:
    case QEvent::WindowActivate:
    case QEvent::WindowUnblocked:
    case QEvent::Move:
    case QEvent::Resize: restartAllowDelay(); break;
    default: break;
    }
    return QDialog::event(event);
}

bool ConsentDialog::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type != QEvent::KeyPress && type != QEvent::MouseButtonPress && type != QEvent::Wheel) return false;
    // Through parents rather than isAncestorOf(), so that reading a text in its own window counts.
    for (const QObject* part = watched; part && m_visible; part = part->parent())
        if (part == this) m_lastUse = m_clock();
    return false;
}

void ConsentDialog::keyPressEvent(QKeyEvent* event) {
    // From wherever the focus is, since Allow may wait for the request's end.
    QScrollBar* bar = m_scroller->verticalScrollBar();
    if (event->key() == Qt::Key_PageDown) return bar->triggerAction(QScrollBar::SliderPageStepAdd);
    if (event->key() == Qt::Key_PageUp) return bar->triggerAction(QScrollBar::SliderPageStepSub);
    // Qt can pass on the Enter that chose a period from the list, which is not meant as an answer.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && qobject_cast<QComboBox*>(focusWidget())) return;
    if (!event->isAutoRepeat()) QDialog::keyPressEvent(event);
}

} // namespace gatehouse::ui

#include "moc_consent_dialog.cpp"
