#include "ui/insights/totals_table.h"

#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"

#include <QHeaderView>

#include <ranges>

namespace gatehouse::ui {
namespace {

constexpr std::size_t kMostAgentsTotalled = 200;

Qt::Alignment totalsAlignment(int column) {
    return Qt::AlignVCenter | (column == TotalsTable::AgentColumn ? Qt::AlignLeft : Qt::AlignRight);
}

std::optional<Decision> decisionTotalled(int column) {
    switch (column) {
    case TotalsTable::AllowedColumn: return Decision::Allow;
    case TotalsTable::AskedColumn: return Decision::Ask;
    case TotalsTable::BlockedColumn: return Decision::Deny;
    default: return std::nullopt;
    }
}

} // namespace

TotalsTable::TotalsTable() : QTableWidget(0, ColumnCount) {
    setObjectName("totals");
    setAccessibleName(tr("Totals for each agent"));
    setItemDelegate(new PhraseDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    setHorizontalHeaderLabels(
        {tr("Agent"), tr("Calls"), tr("Allowed"), tr("Asked"), tr("Blocked"), tr("Latest")});
    for (int column = 0; column < ColumnCount; ++column)
        horizontalHeaderItem(column)->setTextAlignment(totalsAlignment(column));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);

    for (const auto signal : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(this, signal, this, [this](int row, int column) {
            Q_EMIT chosen(m_agents.at(static_cast<std::size_t>(row)), decisionTotalled(column));
        });
}

void TotalsTable::present(const std::vector<audit::AgentTotals>& totals) {
    m_agents.resize(std::min(totals.size(), kMostAgentsTotalled));
    setRowCount(static_cast<int>(m_agents.size()));
    const auto count = [](std::int64_t calls, Tone tone) {
        return Span{Words::number(calls), calls == 0 ? Tone::Muted : tone};
    };
    int row = 0;
    for (const auto& [agent, tally, latest] : totals | std::views::take(kMostAgentsTotalled)) {
        m_agents[static_cast<std::size_t>(row)] = agent;
        put(row, AgentColumn, {Words::line(agent)});
        put(row, CallsColumn, count(tally.calls, Tone::Plain));
        put(row, AllowedColumn, count(tally.allowed, Tone::Plain));
        put(row, AskedColumn, count(tally.asked, Tone::Caution));
        put(row, BlockedColumn, count(tally.blocked, Tone::Bad));
        put(row, LatestColumn, muted(Words::moment(latest)));
        ++row;
    }
}

void TotalsTable::resizeEvent(QResizeEvent* event) {
    int widest = 0;
    for (int column = 0; column < LatestColumn; ++column)
        widest = std::max(widest, horizontalHeader()->sectionSizeHint(column));
    setColumnHidden(LatestColumn, viewport()->width() < ColumnCount * widest); // or the headings would be cut
    QTableWidget::resizeEvent(event);
}

void TotalsTable::put(int row, Column column, const Span& words) {
    auto* cell = new QTableWidgetItem(words.text);
    cell->setData(PhraseDelegate::kPhraseRole, QVariant::fromValue(Phrase{words}));
    cell->setData(Qt::TextAlignmentRole, totalsAlignment(column).toInt());
    if (column == AgentColumn) cell->setToolTip(Words::tooltip(words.text));
    setItem(row, column, cell);
}

} // namespace gatehouse::ui

#include "moc_totals_table.cpp"
