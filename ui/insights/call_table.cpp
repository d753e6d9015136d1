#include "ui/insights/call_table.h"

#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"
#include "ui/insights/call_model.h"

#include <QFocusEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace gatehouse::ui {

CallTable::CallTable(CallModel& model) {
    setModel(&model);
    setItemDelegate(new PhraseDelegate(this));
    setAccessibleName(tr("Calls"));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    sizeColumns();

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { setFollowing(value == bar->maximum()); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar](int /*least*/, int most) {
        if (m_following || bar->value() >= most) follow();
    });
}

void CallTable::sizeColumns() {
    const auto fit = [this](int column, const QStringList& texts, int extra) {
        int widest = 0;
        for (const QString& text : texts)
            widest = std::max(widest, fontMetrics().horizontalAdvance(text));
        setColumnWidth(column, widest + PhraseDelegate::kPadding + extra + 4);
    };
    QStringList verdicts;
    for (const Verdict verdict :
         {Verdict::Allowed, Verdict::Asked, Verdict::Approved, Verdict::Denied, Verdict::Withdrawn,
          Verdict::PartlyBlocked, Verdict::Blocked, Verdict::Recorded, Verdict::Alert})
        verdicts.append(lookOf(verdict).word);
    const Time yesterday = currentTime() - std::chrono::days(1);
    fit(CallModel::TimeColumn, {Words::moment(yesterday)}, 0);
    fit(CallModel::AgentColumn, {QString(8, u'n'), CallModel::tr("Agent")}, PhraseDelegate::kPadding);
    fit(CallModel::VerdictColumn, verdicts, fontMetrics().height() + PhraseDelegate::kIconGap);
    fit(CallModel::TookColumn,
        {QString(7, u'0'), CallModel::tr("Took"), CallRow::tr("waiting"), CallRow::tr("running")},
        PhraseDelegate::kPadding);
    horizontalHeader()->setSectionResizeMode(CallModel::ActionColumn, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    m_fixedWidth = horizontalHeader()->length() - columnWidth(CallModel::ActionColumn);
    setMinimumWidth(m_fixedWidth - columnWidth(CallModel::TookColumn) + 10 * fontMetrics().height());
}

void CallTable::resizeEvent(QResizeEvent* event) {
    // What happened matters more than how long it took, which the story tells too.
    setColumnHidden(CallModel::TookColumn, width() - m_fixedWidth < 13 * fontMetrics().height());
    QTableView::resizeEvent(event);
}

void CallTable::follow() {
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    setFollowing(true);
}

void CallTable::setFollowing(bool following) {
    if (std::exchange(m_following, following) != following) Q_EMIT followingChanged();
}

QModelIndex CallTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // A row is one thing here, so Home and End go to the first and last.
    if (action == MoveHome) return model()->index(0, CallModel::ActionColumn);
    if (action == MoveEnd || !currentIndex().isValid())
        return model()->index(model()->rowCount() - 1, CallModel::ActionColumn);
    return QTableView::moveCursor(action, modifiers);
}

void CallTable::rowsInserted(const QModelIndex& parent, int first, int last) {
    QTableView::rowsInserted(parent, first, last);
    const int top = verticalScrollBar()->value();
    if (m_following || first > top) return;
    updateGeometries();
    verticalScrollBar()->setValue(top + last - first + 1);
}

void CallTable::keyPressEvent(QKeyEvent* event) {
    // With the focus comes a current row that nobody sees, and the first arrow key would skip it.
    if (!selectionModel()->hasSelection()) selectionModel()->clearCurrentIndex();
    QTableView::keyPressEvent(event);
}

void CallTable::focusInEvent(QFocusEvent* event) {
    // Arriving by Tab picks a row, since only a selected row shows where the focus is.
    const bool byTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byTab && !selectionModel()->hasSelection())
        selectRow(m_following ? model()->rowCount() - 1 : rowAt(0));
    QTableView::focusInEvent(event);
}

} // namespace gatehouse::ui

#include "moc_call_table.cpp"
