#include "ui/insights/call_table.h"

#include "ui/common/words.h"
#include "ui/insights/call_model.h"
#include "ui/look/colors.h"

#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gatehouse::ui {
namespace {

constexpr int kCellPadding = 12;
constexpr int kIconGap = 8;

/// Draws a cell's Phrase. What does not fit is cut from its longest part, so an ending stays on view.
class CallDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setClipRect(option.rect);
        paintBackground(painter, option, index.column());
        QRect room = option.rect.adjusted(kCellPadding, 0, 0, -1);
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            const int side = option.fontMetrics.height();
            icon.paint(painter, room.x(), room.y() + (room.height() - side) / 2, side, side);
            room.setLeft(room.left() + side + kIconGap);
        }
        const bool alignRight = index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight;
        if (alignRight) room.setRight(room.right() - kCellPadding);
        painter->setFont(option.font);
        paintPhrase(painter, room, index.data(CallModel::kPhraseRole).value<Phrase>(), alignRight);
        painter->restore();
    }

private:
    static void paintBackground(QPainter* painter, const QStyleOptionViewItem& option, int column) {
        const QRect cell = option.rect;
        const bool selected = option.state & QStyle::State_Selected;
        const bool focused = selected && option.widget->hasFocus();
        painter->fillRect(cell,
                          focused ? tintOf(Tone::Accent, 0.16F) : tintOf(Tone::Plain, selected ? 0.07F : 0));
        painter->fillRect(cell.x(), cell.bottom(), cell.width(), 1, tintOf(Tone::Plain, 0.07F));
        if (selected && column == 0)
            painter->fillRect(cell.x(), cell.y(), 3, cell.height(),
                              colorOf(focused ? Tone::Accent : Tone::Muted));
    }

    static void paintPhrase(QPainter* painter, QRect room, Phrase phrase, bool alignRight) {
        if (phrase.isEmpty()) return;
        const QFontMetrics metrics = painter->fontMetrics();
        const auto widthOf = [&](const Span& span) { return metrics.horizontalAdvance(span.text); };
        int spare = room.width();
        for (const Span& span : phrase)
            spare -= widthOf(span);
        if (spare < 0) {
            Span& longest = *std::ranges::max_element(phrase, {}, widthOf);
            longest.text = metrics.elidedText(longest.text, Qt::ElideRight, widthOf(longest) + spare);
        } else if (alignRight) {
            room.setLeft(room.left() + spare);
        }
        for (const Span& span : phrase) {
            painter->setPen(colorOf(span.tone));
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextForceLeftToRight,
                              span.text);
            room.setLeft(room.left() + widthOf(span));
        }
    }
};

} // namespace

CallTable::CallTable(CallModel& model) {
    setModel(&model);
    setItemDelegate(new CallDelegate(this));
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
    const auto fit = [this](int column, const QString& text, int extra) {
        setColumnWidth(column, fontMetrics().horizontalAdvance(text) + kCellPadding + extra + 4);
    };
    const Time yesterday = currentTime() - std::chrono::days(1);
    fit(CallModel::TimeColumn, Words::moment(yesterday), 0);
    fit(CallModel::AgentColumn, QString(9, u'n'), 0);
    fit(CallModel::VerdictColumn, lookOf(Verdict::PartlyBlocked).word, fontMetrics().height() + kIconGap);
    fit(CallModel::TookColumn, QString(7, u'0'), kCellPadding);
    horizontalHeader()->setSectionResizeMode(CallModel::ActionColumn, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    setMinimumWidth(horizontalHeader()->length() + 4 * fontMetrics().height());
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
