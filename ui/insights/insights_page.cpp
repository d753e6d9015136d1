#include "ui/insights/insights_page.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/insights/call_table.h"
#include "ui/insights/filter_bar.h"
#include "ui/insights/log_check.h"
#include "ui/insights/story_pane.h"

#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

namespace gatehouse::ui {

InsightsPage::InsightsPage(const protocol::Home& home, LogCheck& check)
    : m_check(check),
      m_model(new CallModel(home, {.hidesLists = true})),
      m_integrity(new Banner),
      m_verify(m_integrity->addButton({})),
      m_filters(new FilterBar),
      m_table(new CallTable(*m_model)),
      m_empty(new EmptyState),
      m_count(new Label({}, "small")),
      m_lists(makeButton({}, "link")),
      m_following((new Label({muted(tr("Following live"))}, "small"))->unbroken()),
      m_follow(makeButton(tr("Go to the newest"), "link")),
      m_story(new StoryPane(home, check)) {
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(makeList());
    splitter->addWidget(m_story);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({fontMetrics().height() * 30, fontMetrics().height() * 26});
    makeRow(this)->addWidget(splitter);
    m_model->setParent(this); // last, so that it outlives the table

    connect(&check, &LogCheck::changed, this, &InsightsPage::showIntegrity);
    connect(m_verify, &QPushButton::clicked, this, [this] {
        if (m_check.state() == LogCheck::State::Checking) return m_check.cancel();
        m_check.start();
        m_model->reload();
    });
    connect(m_filters, &FilterBar::changed, this, &InsightsPage::applyFilter);
    connect(m_lists, &QPushButton::clicked, this, [this] {
        m_showsLists = !m_showsLists;
        applyFilter();
    });
    connect(m_empty->button(), &QPushButton::clicked, this, [this] {
        m_filters->takeFocus();
        m_filters->clear();
        m_model->catchUp();
    });
    connect(m_model, &CallModel::updated, this, &InsightsPage::showList);
    connect(m_model, &CallModel::modelReset, m_table, &CallTable::follow);
    connect(m_model, &CallModel::callsChanged, this, [this](audit::Seq first, audit::Seq last) {
        if (m_selected >= first && m_selected <= last) m_story->refresh();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &InsightsPage::selectionChanged);
    connect(m_table, &CallTable::activated, m_story, &StoryPane::takeFocus);
    connect(m_table, &CallTable::followingChanged, this, &InsightsPage::showCount);
    connect(m_follow, &QPushButton::clicked, this, [this] {
        m_table->setFocus();
        m_table->follow();
    });
    new QShortcut(QKeySequence::Find, this, [this] { m_filters->takeFocus(); });
    new QShortcut(QKeySequence::Cancel, this, [this] { takeFocus(); });
    new QShortcut(QKeySequence(Qt::Key_F5), m_verify, [this] { m_verify->click(); });
    showIntegrity();
}

QWidget* InsightsPage::makeList() {
    m_integrity->setObjectName("integrity");
    m_verify->setObjectName("verify");
    m_empty->setObjectName("noCalls");
    m_count->setObjectName("count");
    m_follow->setObjectName("follow");
    m_empty->hide();
    m_follow->hide();
    m_lists->setObjectName("lists");
    m_lists->hide();

    QHBoxLayout* title = makeRow(nullptr, 14);
    title->addWidget((new Label({strong(tr("Sandbox Insights"))}, "title"))->unbroken());
    title->addWidget(new Label({muted(tr("What happened, and why"))}), 1);
    QFrame* card = makeFrame("card");
    QVBoxLayout* inside = makeColumn(card, 0, {0, 2, 0, 3});
    inside->addWidget(m_table);
    inside->addWidget(m_empty);
    QHBoxLayout* footer = makeRow();
    footer->addWidget(m_count, 1);
    footer->addWidget(m_lists);
    footer->addWidget(m_following);
    footer->addWidget(m_follow);
    footer->addStrut(m_follow->sizeHint().height());

    auto* list = new QWidget;
    QVBoxLayout* column = makeColumn(list, 10, {22, 16, 22, 10});
    column->addLayout(title);
    column->addWidget(m_integrity);
    column->addWidget(m_filters);
    column->addWidget(card, 1);
    column->addLayout(footer);
    return list;
}

void InsightsPage::takeFocus() {
    m_table->setFocus();
}

void InsightsPage::logGrew() {
    m_model->catchUp();
}

void InsightsPage::applyFilter() {
    audit::CallFilter filter = m_filters->filter();
    filter.hidesLists = !m_showsLists && !filter.tool;
    m_model->setFilter(filter);
}

void InsightsPage::showCall(const std::string& call) {
    m_filters->clear();
    m_model->find(call, [this](audit::Seq seq) { showRow(seq); });
}

void InsightsPage::showRow(audit::Seq seq) {
    m_filters->clear();
    m_table->clearSelection();
    m_selected = seq;
    m_table->setFocus();
    m_model->catchUp(); // which selects it, and tells its story
    m_story->tell(seq);
}

void InsightsPage::showIntegrity() {
    const LogCheck::Summary summary = m_check.summary();
    const Tone titleTone = summary.tone == Tone::Muted ? Tone::Plain : summary.tone;
    m_integrity->say(summary.tone, summary.icon, {strong(summary.title, titleTone), {u' ' + summary.detail}});
    m_verify->setText(m_check.state() == LogCheck::State::Checking ? tr("Cancel") : tr("Verify again"));
    m_verify->setVisible(m_check.state() != LogCheck::State::Empty);
}

void InsightsPage::showList() {
    m_filters->offer(m_model->agents(), m_model->tools());
    const bool failed = !m_model->problem().empty();
    if (!failed && !m_model->isLoaded()) return;
    if (failed)
        m_empty->say("warning", tr("The log cannot be read"), Words::line(m_model->problem()),
                     tr("Try again"));
    else if (m_model->totalCalls() > 0 && isNarrow(m_model->filter()))
        m_empty->say("search", tr("No call matches"), tr("Choose other filters, or clear them."),
                     tr("Clear the filters"));
    else
        m_empty->say(
            "insights", tr("No calls yet"),
            tr("Give your agent the MCP server “gatehouse mcp”, and its calls appear here as they happen.\n\n"
               "To see one now, run this in a project’s folder:\ngatehouse run -- ls"));
    const bool isEmpty = failed || m_model->rowCount() == 0;
    const bool isFirstCall = !m_filters->isEnabled() && !isEmpty;
    m_table->setVisible(!isEmpty);
    m_empty->setVisible(isEmpty);
    m_filters->setEnabled(m_model->totalCalls() > 0);
    if (isFirstCall && !isHidden()) takeFocus();
    restoreSelection();
    showCount();
}

void InsightsPage::showCount() {
    const QString total = Words::number(m_model->totalCalls());
    const bool filtered = isNarrow(m_model->filter());
    const QString all = m_model->totalCalls() == 1 ? tr("1 call") : tr("%1 calls").arg(total);
    m_count->setPhrase(
        {muted(filtered ? tr("Showing %1 of %2").arg(Words::number(m_model->rowCount()), all) : all)});
    m_lists->setText((m_showsLists ? tr("Hide list requests (%1)") : tr("Show list requests (%1)"))
                         .arg(Words::number(m_model->totalLists())));
    m_lists->setVisible(m_model->totalLists() > 0 && !m_model->filter().tool);
    m_following->setVisible(m_table->isFollowing());
    m_follow->setVisible(!m_table->isFollowing());
}

void InsightsPage::selectionChanged() {
    const QItemSelection selection = m_table->selectionModel()->selection();
    const auto selected =
        selection.isEmpty() ? std::nullopt : std::optional(m_model->seqAt(selection.first().top()));
    if (std::exchange(m_selected, selected) != selected) m_story->tell(selected);
}

void InsightsPage::restoreSelection() {
    if (!m_selected || m_table->selectionModel()->hasSelection()) return;
    if (const auto row = m_model->rowOf(*m_selected)) {
        const QModelIndex index = m_model->index(*row, CallModel::ActionColumn);
        m_table->doItemsLayout();
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index, QAbstractItemView::PositionAtCenter);
    } else if (isNarrow(m_model->filter())) {
        selectionChanged();
    }
}

} // namespace gatehouse::ui

#include "moc_insights_page.cpp"
