#include "ui/changes/action_bar.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/guarded_button.h"
#include "ui/look/icons.h"

#include <QEvent>

namespace gatehouse::ui {

ActionBar::ActionBar(StageReview& review, const Clock& clock)
    : m_review(review),
      m_undo(new GuardedButton(clock, kDelay)),
      m_lastApply(new Label),
      m_rest(new Label),
      m_discard(makeButton(tr("Discard ticked…"))),
      m_apply(new GuardedButton(clock, kDelay)) {
    setRole(this, "footer");
    setRole(m_apply, "primary");
    m_undo->setObjectName("undo");
    m_discard->setObjectName("discard");
    m_apply->setObjectName("apply");
    m_undo->setIcon(iconOf("undo", Tone::Plain));
    m_undo->setText(u' ' + tr("Undo last apply"));
    m_undo->setAutoDefault(true);
    m_apply->setAutoDefault(true);
    QHBoxLayout* row = makeRow(this, 10, {22, 10, 22, 10});
    row->addWidget(m_undo);
    row->addWidget(m_lastApply);
    row->addStretch();
    row->addWidget(m_rest);
    row->addSpacing(6);
    row->addWidget(m_discard);
    row->addWidget(m_apply);

    connect(m_undo, &GuardedButton::chosen, this, [this] { Q_EMIT wanted(Deed::Undo); });
    connect(m_discard, &QPushButton::clicked, this, [this] { Q_EMIT wanted(Deed::Discard); });
    connect(m_apply, &GuardedButton::chosen, this, [this] { Q_EMIT wanted(Deed::Apply); });
    connect(&review.model(), &ChangeModel::choiceShifted, this, &ActionBar::restartDelay);
    connect(&review.model(), &ChangeModel::rowsChanged, this, &ActionBar::describe);
    connect(&review, &StageReview::started, this, &ActionBar::enable);
    connect(&review, &StageReview::finished, this, [this] {
        m_undo->restartDelay(); // a second click would take back the apply before
        restartDelay();
    });
    connect(&m_ticker, &QTimer::timeout, this, &ActionBar::enable);
    m_ticker.setInterval(50);
    describe();
}

void ActionBar::restartDelay() {
    m_apply->restartDelay();
    enable();
}

void ActionBar::describe() {
    const Ticks* ticks = m_review.model().ticks();
    const Choice choice = ticks ? ticks->chosen() : Choice();
    const QString amount = ChangeWords::amount(choice.files(), choice.commits());
    m_hasChoice = !choice.items.empty();
    m_apply->setText(m_hasChoice ? tr("Apply %1").arg(amount) : tr("Apply"));
    m_rest->setPhrase(ticks ? describeRest(*ticks) : Phrase());

    const auto last = ticks ? ticks->listing()->lastApply() : std::nullopt;
    m_undo->setVisible(last.has_value());
    m_lastApply->setVisible(last.has_value());
    if (last)
        m_lastApply->setPhrase(
            {muted(tr("%1, at %2").arg(ChangeWords::files(last->files), Words::moment(last->time)))});
    enable();
}

Phrase ActionBar::describeRest(const Ticks& ticks) const {
    const Listing& listing = *ticks.listing();
    std::int64_t marked = 0;
    Choice left{ticks.listing()};
    for (Item item = 0; item < listing.size(); ++item) {
        if (listing.group(item) == Group::Ignored) continue;
        marked += ticks.markOf(item) != Mark::None;
        if (!ticks.isChosen(item)) left.items.push_back(item);
    }
    if (marked > 0)
        return {strong(
            tr("%Ln changes came during your review, and are not ticked", nullptr, static_cast<int>(marked)),
            Tone::Caution)};
    if (left.items.empty()) return {};
    return {muted(tr("Leaves %1 staged").arg(ChangeWords::amount(left.files(), left.commits())))};
}

void ActionBar::enable() {
    const bool isIdle = !m_review.isBusy();
    m_undo->setEnabled(isIdle && m_undo->isReady());
    m_discard->setEnabled(isIdle && m_hasChoice);
    m_apply->setEnabled(isIdle && m_hasChoice && m_apply->isReady());
    if (m_apply->isReady() && m_undo->isReady())
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
}

bool ActionBar::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) restartDelay();
    return QFrame::event(event);
}

} // namespace gatehouse::ui

#include "moc_action_bar.cpp"
