#include "ui/changes/call_list.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QHeaderView>
#include <QTableWidget>

#include <set>

namespace gatehouse::ui {
namespace {

enum CallColumn { WhenColumn, WhatColumn, VerdictColumn, LinkColumn, CallColumnCount };

std::vector<std::string> latestCallsOf(const Choice& choice) {
    constexpr std::size_t kMostCalls = 30;
    std::set<std::string_view> calls; // ids sort by time
    for (const Item item : choice.items) {
        if (!choice.listing->change(item)) continue;
        for (const std::string& call : choice.listing->change(item)->calls)
            calls.insert(call);
        while (calls.size() > kMostCalls)
            calls.erase(calls.begin());
    }
    return {calls.begin(), calls.end()};
}

} // namespace

CallList::CallList(const protocol::Home& home)
    : m_title(new Label), m_table(new QTableWidget(0, CallColumnCount)), m_source(home) {
    setRole(this, "card");
    m_title->setContentsMargins(12, 6, 12, 6);
    m_table->setObjectName("calls");
    m_table->setAccessibleName(tr("Calls behind the selection"));
    m_table->setItemDelegate(new PhraseDelegate(m_table));
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setEditTriggers(QTableView::NoEditTriggers);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->viewport()->setCursor(Qt::PointingHandCursor);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(WhatColumn, QHeaderView::Stretch);
    QVBoxLayout* column = makeColumn(this, 0, {0, 0, 0, 2});
    column->addWidget(m_title);
    column->addWidget(makeRule(Qt::Horizontal));
    column->addWidget(m_table);
    hide();

    for (const auto chosen : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(m_table, chosen, this,
                [this](int row) { Q_EMIT callWanted(m_rows.at(static_cast<std::size_t>(row)).id); });
}

void CallList::present(const Choice& choice) {
    m_title->setPhrase({strong(choice.items.size() == 1 ? tr("Calls behind this file")
                                                        : tr("Latest calls behind these files"))});
    if (auto calls = latestCallsOf(choice); std::exchange(m_calls, calls) != calls) load();
}

void CallList::logGrew() {
    const bool isSettled = m_rows.size() == m_calls.size() && std::ranges::all_of(m_rows, &CallRow::hasEnded);
    if (isVisible() && !isSettled) load();
}

void CallList::load() {
    if (std::exchange(m_loading, true)) return;
    m_background.run([this, calls = m_calls] { return m_source.rowsOf(calls); },
                     [this, calls = m_calls](const Result<std::vector<CallRow>>& rows) {
                         m_loading = false;
                         if (calls != m_calls) return load();
                         fill(rows.value_or(std::vector<CallRow>()));
                     });
}

void CallList::fill(std::vector<CallRow> rows) {
    constexpr int kMostRowsOnView = 3;
    const bool isAnotherList = !std::ranges::equal(m_rows, rows, {}, &CallRow::id, &CallRow::id);
    m_rows = std::move(rows);
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    std::array<int, CallColumnCount> widths{};
    int row = 0;
    const auto put = [&](CallColumn column, const Phrase& phrase, const QIcon& icon = {}) {
        auto* cell = new QTableWidgetItem(icon, plainText(phrase));
        cell->setData(PhraseDelegate::kPhraseRole, QVariant::fromValue(phrase));
        m_table->setItem(row, column, cell);
        const int iconRoom = icon.isNull() ? 0 : fontMetrics().height() + PhraseDelegate::kIconGap;
        widths.at(column) =
            std::max(widths.at(column), fontMetrics().horizontalAdvance(cell->text()) + iconRoom);
    };
    for (const CallRow& call : m_rows) {
        const VerdictLook look = lookOf(call.verdict);
        put(WhenColumn, {muted(Words::moment(call.time))});
        put(WhatColumn, call.action, iconOf(call.icon));
        put(VerdictColumn, {{look.word, look.tone}}, iconOf(look.icon, look.tone));
        put(LinkColumn, {{tr("Show"), Tone::Accent}});
        ++row;
    }
    for (const CallColumn column : {WhenColumn, VerdictColumn, LinkColumn})
        m_table->setColumnWidth(column, widths.at(column) +
                                            PhraseDelegate::kPadding * (column == LinkColumn ? 2 : 1) + 4);
    m_table->setFixedHeight(std::min(row, kMostRowsOnView) * m_table->verticalHeader()->defaultSectionSize());
    setVisible(row > 0);
    if (!isAnotherList) return;
    m_table->clearSelection();
    m_table->scrollToBottom();
}

} // namespace gatehouse::ui

#include "moc_call_list.cpp"
