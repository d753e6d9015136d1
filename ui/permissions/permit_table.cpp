#include "ui/permissions/permit_table.h"

#include "ui/common/phrase_delegate.h"
#include "ui/look/colors.h"
#include "ui/look/icons.h"

#include <QFocusEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QSet>

#include <algorithm>

namespace gatehouse::ui {

class PermitModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole) return {};
        return at(index.row()).text();
    }

    const Permit& at(int row) const { return *m_rows.at(static_cast<std::size_t>(row)); }

    /// Invalid if it is not listed.
    const QSet<QString>& markWords() const { return m_markWords; }

    QModelIndex indexOf(const std::string& key) const {
        const auto found = std::ranges::find(m_rows, key, &Permit::key);
        return found == m_rows.end() ? QModelIndex() : index(static_cast<int>(found - m_rows.begin()));
    }

    void list(std::shared_ptr<const Permits> permits, const QStringList& words) {
        std::vector<const Permit*> rows;
        m_markWords.clear();
        for (const Permit& permit : *permits) {
            m_markWords.insert(permit.mark.word.text);
            const QString text = words.isEmpty() ? QString() : permit.text();
            const auto isInText = [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            };
            if (std::ranges::all_of(words, isInText)) rows.push_back(&permit);
        }
        // Most readings find the same rows, and a reset would interrupt a click or a screen reader.
        const bool isSame = std::ranges::equal(rows, m_rows, {}, &Permit::key, &Permit::key);
        if (!isSame) beginResetModel();
        m_rows = std::move(rows);
        m_permits = std::move(permits);
        if (!isSame) endResetModel();
    }

private:
    std::shared_ptr<const Permits> m_permits;
    std::vector<const Permit*> m_rows;
    QSet<QString> m_markWords;
};

namespace {

/// No row is wider than this, and a rule may list thousands of patterns.
Phrase abridged(Phrase phrase) {
    constexpr qsizetype kEnd = 300;
    for (Span& span : phrase)
        if (span.text.size() > 2 * kEnd) span.text = span.text.left(kEnd) + u'…' + span.text.right(kEnd);
    return phrase;
}

class PermitDelegate : public QStyledItemDelegate {
public:
    PermitDelegate(const PermitModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int kGap = 16;
        const Permit& permit = m_model.at(index.row());
        const QRect cell = option.rect;
        const int line = option.fontMetrics.height();
        painter->save();
        painter->setClipRect(cell);
        painter->setFont(option.font);
        paintSelection(painter, option);
        painter->fillRect(cell.x(), cell.bottom(), cell.width(), 1, tintOf(Tone::Plain, 0.07F));

        QRect room = cell.adjusted(kGap, 0, -kGap, -1);
        iconOf(permit.mark.icon, permit.mark.word.tone)
            .paint(painter, room.x(), room.y() + (room.height() - line) / 2, line, line);
        room.setLeft(room.left() + line + PhraseDelegate::kIconGap);
        int markWidth = 4 * line;
        for (const QString& word : m_model.markWords())
            markWidth = std::max(markWidth, option.fontMetrics.horizontalAdvance(word) + kGap);
        paintPhrase(painter, {room.topLeft(), QSize(markWidth, room.height())}, {permit.mark.word});
        room.setLeft(room.left() + markWidth);

        const QRect upper(room.x(), room.center().y() - line, room.width(), line + 1);
        const QRect lower = upper.translated(0, line + 2);
        const auto paintLine = [&](QRect place, const Phrase& start, const Span& end, Qt::TextElideMode cut) {
            const int taken =
                paintPhrase(painter, place.adjusted(place.width() * 3 / 5, 0, 0, 0), {end}, Qt::AlignRight);
            paintPhrase(painter, place.adjusted(0, 0, -taken - kGap, 0), abridged(start), Qt::AlignLeft, cut);
        };
        paintLine(upper, permit.headline, {permit.aside}, Qt::ElideMiddle); // a host's end says whose it is
        QFont small = option.font;
        if (small.pointSizeF() > 0) small.setPointSizeF(small.pointSizeF() * 0.92);
        painter->setFont(small);
        paintLine(lower, {muted(permit.terms)}, muted(permit.origin), Qt::ElideRight);
        painter->restore();
    }

private:
    const PermitModel& m_model;
};

} // namespace

PermitTable::PermitTable() : m_model(new PermitModel(this)) {
    setModel(m_model);
    setItemDelegate(new PermitDelegate(*m_model, this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 20);
}

void PermitTable::list(std::shared_ptr<const Permits> permits, const QString& filter) {
    const Permit* before = selected();
    const std::string key = before ? before->key : std::string();
    const int place = verticalScrollBar()->value();
    m_model->list(std::move(permits), filter.split(u' ', Qt::SkipEmptyParts));
    // Never a neighbour in its stead, which the next press would revoke unseen.
    if (!key.empty() && !selected()) setCurrentIndex(m_model->indexOf(key));
    updateGeometries();
    verticalScrollBar()->setValue(place);
    viewport()->update();
}

const Permit* PermitTable::selected() const {
    const QModelIndexList rows = selectionModel()->selectedIndexes();
    return rows.isEmpty() ? nullptr : &m_model->at(rows.first().row());
}

QModelIndex PermitTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action == MoveHome) return m_model->index(0);
    if (action == MoveEnd) return m_model->index(model()->rowCount() - 1);
    return QTableView::moveCursor(action, modifiers);
}

void PermitTable::keyPressEvent(QKeyEvent* event) {
    // With the focus comes a current row that nobody sees, and the first arrow key would skip it.
    if (!selected()) selectionModel()->clearCurrentIndex();
    QTableView::keyPressEvent(event);
}

void PermitTable::focusInEvent(QFocusEvent* event) {
    // Arriving by Tab picks a row, since only a selected row shows where the focus is.
    const bool byTab = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byTab && !selected()) selectRow(rowAt(0));
    QTableView::focusInEvent(event);
}

} // namespace gatehouse::ui
