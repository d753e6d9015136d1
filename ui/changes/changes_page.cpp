#include "ui/changes/changes_page.h"

#include "ui/changes/action_bar.h"
#include "ui/changes/call_list.h"
#include "ui/changes/change_view.h"
#include "ui/changes/diff_pane.h"
#include "ui/changes/discard_dialog.h"
#include "ui/changes/outcome_banner.h"
#include "ui/changes/stage_chooser.h"
#include "ui/changes/stage_list.h"
#include "ui/changes/submission_box.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_link.h"
#include "ui/wording/broker_words.h"

#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

namespace gatehouse::ui {

ChangesPage::ChangesPage(const protocol::Home& home, BrokerLink& link, RequestQueue& queue, StageList& stages,
                         const Clock& clock)
    : m_link(link),
      m_queue(queue),
      m_stages(stages),
      m_clock(clock),
      m_review(new StageReview(home, clock)),
      m_chooser(new StageChooser),
      m_submission(new SubmissionBox(queue, clock)),
      m_outcome(new OutcomeBanner),
      m_warning(new Banner),
      m_filter(new QLineEdit),
      m_files(new ChangeView(m_review->model())),
      m_noMatch(new EmptyState),
      m_diff(new DiffPane(home)),
      m_calls(new CallList(home)),
      m_emptyCard(makeFrame("card")),
      m_empty(new EmptyState),
      m_actions(new ActionBar(*m_review, clock)) {
    layOut();
    m_review->setParent(this); // last, so that it outlives the widgets that show it
    followBroker();
    followPerson();
    showState();
}

void ChangesPage::layOut() {
    QHBoxLayout* title = makeRow(nullptr, 14);
    title->addWidget((new Label({strong(tr("Changes"))}, "title"))->unbroken());
    title->addWidget(new Label({muted(tr("Your files stay as they are until you apply"))}), 2);
    title->addWidget(m_chooser, 3);
    title->addStrut(m_chooser->sizeHint().height());

    auto* reading = new QWidget;
    QVBoxLayout* cards = makeColumn(reading, 12);
    cards->addWidget(m_diff, 1);
    cards->addWidget(m_calls);
    auto* splitter = new QSplitter;
    setRole(splitter, "gap");
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeFiles());
    splitter->addWidget(reading);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({fontMetrics().height() * 23, fontMetrics().height() * 24});
    m_body = splitter;
    m_warning->setObjectName("stageWarning");
    m_empty->setObjectName("noChanges");
    makeColumn(m_emptyCard)->addWidget(m_empty);

    QVBoxLayout* content = makeColumn(nullptr, 10, {22, 14, 22, 14});
    content->addLayout(title);
    content->addWidget(m_submission);
    content->addWidget(m_outcome);
    content->addWidget(m_warning);
    content->addWidget(m_body, 1);
    content->addWidget(m_emptyCard, 1);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(content, 1);
    column->addWidget(m_actions);
}

QWidget* ChangesPage::makeFiles() {
    m_filter->setObjectName("fileFilter");
    m_filter->setAccessibleName(tr("Filter files"));
    m_filter->setPlaceholderText(tr("Filter files"));
    m_noMatch->say("search", tr("No file matches"),
                   tr("Ticked files stay ticked while the filter hides them."), tr("Clear the filter"));
    QHBoxLayout* search = makeRow(nullptr, 0, {8, 7, 8, 7});
    search->addWidget(m_filter);
    QFrame* card = makeFrame("card");
    card->setMinimumWidth(16 * fontMetrics().height());
    QVBoxLayout* column = makeColumn(card, 0, {0, 0, 0, 3});
    column->addLayout(search);
    column->addWidget(makeRule(Qt::Horizontal));
    column->addWidget(m_files, 1);
    column->addWidget(m_noMatch, 1);
    return card;
}

void ChangesPage::followBroker() {
    connect(&m_link, &BrokerLink::changed, this, &ChangesPage::showState);
    connect(&m_link, &BrokerLink::found, this, &ChangesPage::refresh);
    connect(&m_link, &BrokerLink::logGrew, m_calls, &CallList::logGrew);
    connect(&m_link, &BrokerLink::stageChanged, this,
            [this](const std::string& agent, const std::string& workspace) {
                if (m_review->stage() == StageId{agent, workspace}) m_review->reload();
            });
    connect(&m_stages, &StageList::changed, this, [this] {
        if (isVisible() && !m_review->stage()) moveOnIfDone();
        showState();
    });
    connect(m_review, &StageReview::changed, this, &ChangesPage::showState);
    connect(&m_queue, &RequestQueue::changed, this, &ChangesPage::showWarning);
    connect(m_review, &StageReview::started, this, [this](Deed deed) {
        m_outcome->tellStart(deed);
        if (deed != Deed::Undo) m_submission->beginAnswer();
    });
    connect(m_review, &StageReview::finished, this, [this](const DeedReport& report) {
        m_outcome->tellReceipt(report);
        m_submission->endAnswer(report.receipt.has_value());
        m_stages.refresh();
        Q_EMIT settled(report.receipt.has_value());
    });
    connect(m_diff, &DiffPane::refused, m_review, &StageReview::reload);
    connect(m_submission, &SubmissionBox::appeared, m_actions, &ActionBar::restartDelay);
    connect(m_submission, &SubmissionBox::appeared, m_outcome, &QWidget::hide);
    connect(m_submission, &SubmissionBox::ended, m_outcome, &OutcomeBanner::tellEnding);
    connect(m_submission, &SubmissionBox::failed, this,
            [this](const std::string& why) { m_outcome->tellFailure(tr("Not sent back."), why); });
}

void ChangesPage::followPerson() {
    const auto discardSelection = [this] {
        if (const QModelIndex row = m_files->currentIndex(); row.isValid())
            confirmDiscard(m_review->model().tree()->choiceAt(ChangeModel::numberOf(row)));
    };
    connect(m_chooser, &StageChooser::chosen, this, &ChangesPage::open);
    connect(m_filter, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_review->setFilter(text.trimmed()); });
    connect(m_filter, &QLineEdit::returnPressed, this, &ChangesPage::takeFocus);
    connect(m_noMatch->button(), &QPushButton::clicked, this, [this] {
        m_filter->setFocus();
        m_filter->clear();
    });
    connect(m_empty->button(), &QPushButton::clicked, this, [this] {
        const auto step = m_nextStep; // taking it sets the next
        step();
    });
    connect(m_files, &ChangeView::shownChanged, this, &ChangesPage::showSelection);
    connect(m_files, &ChangeView::openWanted, m_diff, &DiffPane::takeFocus);
    connect(m_files, &ChangeView::discardWanted, this, discardSelection);
    connect(m_diff, &DiffPane::discardWanted, this, discardSelection);
    connect(m_diff, &DiffPane::stepWanted, m_files, &ChangeView::step);
    connect(m_calls, &CallList::callWanted, this, &ChangesPage::callWanted);
    connect(m_actions, &ActionBar::wanted, this, &ChangesPage::carryOut);
    new QShortcut(QKeySequence::Find, this, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    new QShortcut(QKeySequence::Cancel, this, [this] { takeFocus(); });
    new QShortcut(QKeySequence(Qt::Key_F5), this, [this] { refresh(); });
    new QShortcut(QKeySequence(Qt::ALT | Qt::Key_Up), this, [this] { m_files->step(Qt::UpArrow); });
    new QShortcut(QKeySequence(Qt::ALT | Qt::Key_Down), this, [this] { m_files->step(Qt::DownArrow); });
}

void ChangesPage::review(const StageId& stage) {
    m_submission->noteUse();
    open(stage);
}

void ChangesPage::open(const StageId& stage) {
    if (m_review->stage() == stage) return;
    m_outcome->hide();
    m_filter->clear();
    m_review->open(stage);
    m_submission->follow(stage);
}

void ChangesPage::takeFocus() {
    (m_files->isVisibleTo(this) ? static_cast<QWidget*>(m_files) : this)->setFocus();
}

std::optional<StageId> ChangesPage::nextStage() const {
    std::optional<StageId> next;
    for (const protocol::StageSummary& summary : m_stages.all()) {
        StageId stage = StageList::idOf(summary);
        if (stage == m_review->stage() || (m_review->stage() && !StageList::hasWork(summary))) continue;
        if (m_queue.submission(stage.agent, stage.workspace)) return stage;
        if (!next) next = stage;
    }
    return next;
}

void ChangesPage::moveOnIfDone() {
    if (const auto& stage = m_review->stage()) {
        const protocol::StageSummary* summary = m_stages.find(*stage);
        if ((summary && StageList::hasWork(*summary)) || m_queue.submission(stage->agent, stage->workspace))
            return;
    }
    if (const auto next = nextStage()) open(*next);
}

void ChangesPage::refresh() {
    if (!isVisible()) return;
    m_stages.refresh();
    m_review->reload();
    m_diff->reload();
}

void ChangesPage::showState() {
    const Listing* listing = m_review->listing();
    const bool isEmpty = explainEmptiness();
    const bool hasRows = m_review->model().rowCount() > 0;
    m_chooser->offer(m_stages, m_review->stage());
    if (isEmpty && m_body->isAncestorOf(window()->focusWidget())) setFocus();
    m_body->setVisible(!isEmpty);
    m_emptyCard->setVisible(isEmpty);
    m_files->setVisible(hasRows);
    m_noMatch->setVisible(!hasRows);
    m_actions->setVisible(!isEmpty || (listing && listing->size() == 0 && listing->lastApply() &&
                                       m_link.state() == BrokerLink::State::Online));
    showWarning();
    if (window()->focusWidget() == this) takeFocus();
}

void ChangesPage::showWarning() {
    const Listing* listing = m_review->listing();
    const QString warning = listing ? BrokerWords::sentences(listing->warning()) : QString();
    m_warning->say(Tone::Caution, "warning",
                   {strong(tr("Read these with care."), Tone::Caution), {u' ' + warning}});
    // A waiting agent's box has the same warning.
    m_warning->setVisible(!warning.isEmpty() && !m_body->isHidden() && m_submission->isHidden());
}

bool ChangesPage::explainEmptiness() {
    const auto say = [this](const QString& icon, const QString& title, const QString& advice = {},
                            const QString& action = {}, std::function<void()> step = {}) {
        m_empty->say(icon, title, advice, action);
        m_nextStep = std::move(step);
        return true;
    };
    const auto& stage = m_review->stage();
    const std::string& problem = stage ? m_review->problem() : m_stages.problem();
    if (m_link.state() == BrokerLink::State::Offline)
        return say("offline", tr("The broker is not running"),
                   tr("Staged changes are kept meanwhile. Start it to review them."), tr("Start the broker"),
                   [this] { m_link.startBroker(); });
    if (!problem.empty())
        return say("warning", tr("The changes cannot be read"), ChangeWords::sentence(problem),
                   tr("Try again"), [this] { refresh(); });
    if (stage ? !m_review->listing() : !m_stages.isLoaded()) return say("clock", tr("Reading the changes…"));
    if (!stage)
        return say("changes", tr("No changes to review"),
                   tr("What an agent writes waits here until you apply it.\n\nTo try it, run this in a "
                      "project’s folder:\ngatehouse run -- touch hello.txt"));
    if (m_review->listing()->size() > 0) return false;
    if (const auto next = nextStage())
        return say("allowed", tr("Nothing left to review here"),
                   tr("%1 has unreviewed work.").arg(ChangeWords::stage(*next)), tr("Review it"),
                   [this, next] { open(*next); });
    return say("allowed", tr("Nothing left to review"),
               tr("Give %1 its next task. What it changes will appear here.").arg(Words::line(stage->agent)));
}

void ChangesPage::showSelection() {
    const QModelIndex row = m_files->currentIndex();
    const ChangeTree* tree = m_review->model().tree();
    m_calls->present(row.isValid() ? tree->choiceAt(ChangeModel::numberOf(row)) : Choice());
    row.isValid() ? m_diff->present(*tree, ChangeModel::numberOf(row)) : m_diff->clear();
}

void ChangesPage::carryOut(Deed deed) {
    const Choice choice = m_review->model().ticks()->chosen();
    takeFocus(); // or it would move on from the disabled button to another
    switch (deed) {
    case Deed::Apply: m_review->apply(choice, m_submission->message()); break;
    case Deed::Discard: confirmDiscard(choice); break;
    case Deed::Undo: m_review->undo(); break;
    }
}

void ChangesPage::confirmDiscard(const Choice& choice) {
    if (isBusy()) return;
    auto* dialog = new DiscardDialog(choice, m_clock, this);
    connect(dialog, &QDialog::accepted, this,
            [this, choice] { m_review->discard(choice, m_submission->message()); });
    dialog->open();
}

bool ChangesPage::event(QEvent* event) {
    if (event->type() == QEvent::Show && !event->spontaneous()) moveOnIfDone();
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        m_review->setWatched(event->type() == QEvent::Show);
    // The person may have been editing their own files.
    if (event->type() == QEvent::WindowActivate) refresh();
    return QWidget::event(event);
}

} // namespace gatehouse::ui

#include "moc_changes_page.cpp"
