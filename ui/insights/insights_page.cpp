#include "ui/insights/insights_page.h"

#include "ui/common/label.h"
#include "ui/evidence/evidence_buttons.h"
#include "ui/evidence/integrity_banner.h"
#include "ui/insights/activity_card.h"
#include "ui/insights/call_model.h"
#include "ui/insights/call_panel.h"
#include "ui/insights/call_table.h"
#include "ui/insights/filter_bar.h"
#include "ui/insights/inquiry.h"
#include "ui/insights/path_note.h"
#include "ui/insights/story_pane.h"

#include <QMouseEvent>
#include <QShortcut>
#include <QSplitter>

namespace gatehouse::ui {
namespace {

/// Words that the page can do without. They show only where they fit on one line.
class Tagline : public Label {
public:
    explicit Tagline(const QString& words) : Label({muted(words)}) { unbroken(); }

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override {
        if (sizeHint().width() <= width()) Label::paintEvent(event);
    }
};

} // namespace

InsightsPage::InsightsPage(const protocol::Home& home, LogCheck& check)
    : m_inquiry(new Inquiry(home, {.filter = {.hidesLists = true}})),
      m_model(new CallModel(home, *m_inquiry)),
      m_activity(new ActivityCard),
      m_filters(new FilterBar(check.isOfBundle() ? SearchField::Paths::AsWritten
                                                 : SearchField::Paths::OfThisMachine)),
      m_pathNote(new PathNote),
      m_calls(new CallPanel(*m_inquiry, *m_model,
                            check.isOfBundle() ? CallPanel::Log::Closed : CallPanel::Log::Live)),
      m_story(new StoryPane(home, check)) {
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeList(home, check));
    splitter->addWidget(m_story);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({fontMetrics().height() * 30, fontMetrics().height() * 26});
    makeRow(this)->addWidget(splitter);
    // Last, so that they outlive the widgets that show them.
    m_model->setParent(this);
    m_inquiry->setParent(this);

    if (check.isOfBundle()) m_model->takeLogAsClosed();
    connectParts();
    new QShortcut(QKeySequence::Find, this, [this] { m_filters->takeFocus(); });
    new QShortcut(QKeySequence::Cancel, this, [this] {
        if (m_inquiry->isSlow()) m_inquiry->cancel();
        takeFocus();
    });
    m_filters->allowBack(false);
    ask({});
}

QWidget* InsightsPage::makeList(const protocol::Home& home, LogCheck& check) {
    QHBoxLayout* title = makeRow(nullptr, 14);
    title->addWidget((new Label({strong(tr("Sandbox Insights"))}, "title"))->unbroken());
    title->addWidget(new Tagline(tr("What happened, and why")), 1);
    if (!check.isOfBundle())
        title->addWidget(new EvidenceButtons(home, [this] { return question().filter; }));

    auto* integrity = new IntegrityBanner(check);
    connect(integrity, &IntegrityBanner::restarted, m_inquiry, &Inquiry::askAgain);
    connect(integrity, &IntegrityBanner::eventWanted, this, &InsightsPage::showRow);
    m_pathNote->setObjectName("blindSpots");
    m_pathNote->hide();

    auto* list = new QWidget;
    QVBoxLayout* column = makeColumn(list, 8, {22, 14, 22, 8});
    column->addLayout(title);
    column->addWidget(integrity);
    column->addWidget(m_activity);
    column->addWidget(m_filters);
    column->addWidget(m_pathNote);
    column->addWidget(m_calls, 1);
    return list;
}

void InsightsPage::connectParts() {
    connect(m_inquiry, &Inquiry::stateChanged, this, &InsightsPage::showState);
    connect(m_inquiry, &Inquiry::surveyed, this, &InsightsPage::showSurvey);
    connect(m_model, &CallModel::callsChanged, this, [this](audit::Seq first, audit::Seq last) {
        if (m_selected >= first && m_selected <= last) m_story->refresh();
    });

    connect(m_activity, &ActivityCard::asked, this, &InsightsPage::ask);
    connect(m_filters, &FilterBar::chosen, this, &InsightsPage::askFor);
    connect(m_filters, &FilterBar::searched, this, &InsightsPage::searchFor);
    connect(m_filters, &FilterBar::backWanted, this, &InsightsPage::goBack);
    connect(m_filters, &FilterBar::clearWanted, this, [this] { ask({}); });
    connect(m_calls, &CallPanel::clearWanted, this, [this] { ask({}); });
    connect(m_calls, &CallPanel::listsWanted, this, [this](bool shown) {
        m_showsLists = shown;
        pose(question());
    });

    CallTable* table = &m_calls->table();
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &InsightsPage::selectionChanged);
    connect(table, &CallTable::activated, m_story, &StoryPane::takeFocus);
    connect(m_story, &StoryPane::rowWanted, this, &InsightsPage::showRow);
    connect(m_story, &StoryPane::callsWanted, this, [this](const audit::CallFilter& filter) {
        ask({filter});
        takeFocus();
    });
}

void InsightsPage::takeFocus() {
    m_calls->table().setFocus();
}

void InsightsPage::logGrew() {
    m_isBehind = !isVisible(); // what nobody sees takes no time from the agents
    if (!m_isBehind) m_inquiry->catchUp();
}

void InsightsPage::showEvent(QShowEvent* /*event*/) {
    if (std::exchange(m_isBehind, false)) m_inquiry->catchUp();
}

void InsightsPage::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) goBack();
}

const Question& InsightsPage::question() const {
    return m_inquiry->question();
}

bool InsightsPage::isBusy() const {
    const Inquiry::State state = m_inquiry->state();
    return state == Inquiry::State::Searching ||
           (state == Inquiry::State::Answered && (!m_inquiry->isSettled() || m_model->isReading()));
}

void InsightsPage::ask(const Question& question) {
    const Visit before{this->question(), m_selected};
    m_filters->present(question.filter);
    pose(question);
    remember(before);
}

void InsightsPage::askFor(const audit::CallFilter& filter) {
    const Visit before{question(), m_selected};
    pose({filter, question().charted});
    remember(before);
}

void InsightsPage::searchFor(const audit::CallFilter& filter) {
    if (m_isTyping) return pose({filter, question().charted});
    const Question before = question();
    askFor(filter);
    m_isTyping = question() != before;
}

void InsightsPage::pose(Question question) {
    question.filter.hidesLists = !m_showsLists && !question.filter.tool;
    // To chart more time than the list has, a pattern would be scanned for twice.
    if (!question.filter.pattern.empty()) question.charted = question.times();
    m_activity->setQuestion(question);
    m_filters->allowClearing(question.isNarrow());
    if (question.filter.path != this->question().filter.path) m_pathNote->hide();
    m_inquiry->ask(question);
}

void InsightsPage::remember(const Visit& before) {
    m_isTyping = false;
    if (before.question != question()) keepStep(before);
}

void InsightsPage::keepStep(const Visit& visit) {
    constexpr std::size_t kStepsKept = 100;
    m_trail.push_back(visit);
    if (m_trail.size() > kStepsKept) m_trail.pop_front();
    m_filters->allowBack(true);
}

void InsightsPage::goBack() {
    if (m_trail.empty()) return;
    const Visit visit = std::move(m_trail.back());
    m_trail.pop_back();
    m_isTyping = false;
    m_filters->allowBack(!m_trail.empty());
    m_filters->present(visit.question.filter);
    pose(visit.question);
    select(visit.selected);
}

void InsightsPage::showCall(const std::string& call) {
    m_model->find(call, [this](audit::Seq row) { jumpTo(row); });
}

void InsightsPage::showRow(audit::Seq seq) {
    m_model->findRowWith(seq, [this](audit::Seq row) { jumpTo(row); });
}

void InsightsPage::jumpTo(audit::Seq row) {
    if (!question().isNarrow() && m_selected && m_selected != row) keepStep({question(), m_selected});
    ask({});
    select(row);
    takeFocus();
}

void InsightsPage::select(std::optional<audit::Seq> seq) {
    m_calls->table().clearSelection();
    m_selected = seq;
    m_seeksSelected = true;
    m_story->tell(seq);
    m_inquiry->catchUp(); // whose answer selects it
}

void InsightsPage::showState() {
    const Inquiry::State state = m_inquiry->state();
    if (state == Inquiry::State::Answered) return restoreSelection();
    if (state == Inquiry::State::Searching && !m_inquiry->isSlow()) return;
    // They are another question's.
    m_activity->present({});
    m_pathNote->hide();
}

void InsightsPage::showSurvey() {
    const Survey& survey = m_inquiry->survey();
    m_activity->present(survey);
    m_filters->offer(survey);
    if (survey.blindSpots) m_pathNote->present(*question().filter.path, *survey.blindSpots);
    m_pathNote->setVisible(survey.blindSpots.has_value());

    const bool hasCalls = survey.census.calls > 0 || m_model->rowCount() > 0 || question().isNarrow();
    const bool isFirstCall = hasCalls && !m_filters->isEnabled();
    m_activity->setVisible(hasCalls);
    m_filters->setEnabled(hasCalls);
    if (isFirstCall && isVisible()) takeFocus();
}

void InsightsPage::selectionChanged() {
    const QItemSelection selection = m_calls->table().selectionModel()->selection();
    const auto selected =
        selection.isEmpty() ? std::nullopt : std::optional(m_model->seqAt(selection.first().top()));
    if (std::exchange(m_selected, selected) != selected) m_story->tell(selected);
}

void InsightsPage::restoreSelection() {
    CallTable& table = m_calls->table();
    const bool seeks = std::exchange(m_seeksSelected, false);
    if (!m_selected || table.selectionModel()->hasSelection()) return;
    const auto row = m_model->rowOf(*m_selected);
    if (!row && question().isNarrow()) return selectionChanged();
    if (!row && !seeks) return;
    // An event without a row keeps its story, beside the rows of its time.
    const QModelIndex index = m_model->index(std::min(m_model->placeOf(*m_selected), m_model->rowCount() - 1),
                                             CallModel::ActionColumn);
    table.doItemsLayout();
    if (row) table.setCurrentIndex(index);
    table.scrollTo(index, QAbstractItemView::PositionAtCenter);
}

} // namespace gatehouse::ui

#include "moc_insights_page.cpp"
