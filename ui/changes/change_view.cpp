#include "ui/changes/change_view.h"

#include "ui/changes/change_delegate.h"
#include "ui/changes/change_model.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace gatehouse::ui {

ChangeView::ChangeView(ChangeModel& model) : m_model(model), m_delegate(new ChangeDelegate(model, this)) {
    // Before QTreeView hears of a reset, and forgets its rows.
    connect(&model, &ChangeModel::modelAboutToBeReset, this, &ChangeView::remember);
    setModel(&model);
    setItemDelegate(m_delegate);
    setAccessibleName(tr("Changed files"));
    setHeaderHidden(true);
    setIndentation(0);
    setRootIsDecorated(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem); // so that only the rows on view are measured

    const auto noteOpen = [this](const QModelIndex& index) {
        m_open[m_model.tree()->placeOf(ChangeModel::numberOf(index))] = isExpanded(index);
    };
    connect(this, &QTreeView::expanded, this, noteOpen);
    connect(this, &QTreeView::collapsed, this, noteOpen);
    connect(&model, &ChangeModel::modelReset, this, &ChangeView::restore);
    connect(&model, &ChangeModel::rowsChanged, viewport(), qOverload<>(&QWidget::update));
}

void ChangeView::remember() {
    const auto placeOf = [this](const QModelIndex& index) {
        return index.isValid() ? std::optional(m_model.tree()->placeOf(ChangeModel::numberOf(index)))
                               : std::nullopt;
    };
    m_restoring = true;
    if (m_model.rowCount() == 0) return;
    m_current = placeOf(currentIndex());
    m_top = placeOf(indexAt({1, 1}));
    m_scroll = verticalScrollBar()->value();
}

void ChangeView::restore() {
    if (const ChangeTree* tree = m_model.tree()) {
        if (const StageId& stage = tree->listing()->stage(); std::exchange(m_stage, stage) != stage) {
            m_open.clear();
            m_current = m_top = std::nullopt;
            m_scroll = 0;
        }
        for (std::size_t node = 1; node < tree->nodes().size(); ++node) {
            if (tree->nodes()[node].children.empty()) continue;
            const auto known = m_open.find(tree->placeOf(node));
            if (known == m_open.end() ? opensUnasked(node) : known->second) expand(m_model.indexOf(node));
        }
        const QModelIndex current = find(m_current);
        setAutoScroll(false);
        setCurrentIndex(current.isValid() ? current : firstItemOnView());
        setAutoScroll(true);
        executeDelayedItemsLayout();
        if (const QModelIndex top = find(m_top); top.isValid() && m_scroll > 0)
            scrollTo(top, PositionAtTop);
        else
            verticalScrollBar()->setValue(m_scroll);
    }
    m_restoring = false;
    Q_EMIT shownChanged();
}

bool ChangeView::opensUnasked(std::size_t node) const {
    constexpr std::size_t kMostRowsOpened = 500;
    constexpr std::size_t kMostCommitsOpened = 10;
    const auto& nodes = m_model.tree()->nodes();
    switch (nodes[node].kind) {
    case ChangeTree::Kind::Branch: return nodes[node].children.size() <= kMostCommitsOpened;
    // Ready comes first, so its rows end where the first node does.
    case ChangeTree::Kind::Folder:
        return nodes[node].group == Group::Ready && nodes[1].end <= kMostRowsOpened;
    default: return true;
    }
}

QModelIndex ChangeView::find(const std::optional<Place>& place) const {
    return m_model.indexOf(place ? m_model.tree()->find(*place).value_or(0) : 0);
}

QModelIndex ChangeView::firstItemOnView() const {
    QModelIndex index = m_model.index(0, 0);
    while (isExpanded(index) && !m_model.nodeAt(index).isItem())
        index = m_model.index(0, 0, index);
    return index;
}

void ChangeView::step(Qt::ArrowType direction) {
    if (!currentIndex().isValid()) return;
    const auto& nodes = m_model.tree()->nodes();
    std::size_t node = ChangeModel::numberOf(currentIndex());
    do
        direction == Qt::UpArrow ? --node : ++node;
    while (node > 0 && node < nodes.size() && !nodes[node].isItem());
    if (node == 0 || node == nodes.size()) return;
    setCurrentIndex(m_model.indexOf(node));
    scrollTo(currentIndex());
}

QRect ChangeView::boxOf(const QModelIndex& index) const {
    return m_delegate->partsOf(index, visualRect(index)).box;
}

void ChangeView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    if (!m_restoring) Q_EMIT shownChanged();
}

void ChangeView::toggle(const QModelIndex& index) {
    if (!index.isValid()) return;
    const int tickedBefore = m_model.tallyAt(index).ticked;
    m_model.setData(index, Qt::Checked, Qt::CheckStateRole);
    // All that can be ticked was, which may be less than all.
    if (m_model.tallyAt(index).ticked == tickedBefore)
        m_model.setData(index, Qt::Unchecked, Qt::CheckStateRole);
}

bool ChangeView::pressAt(const QPoint& point) {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) return false;
    const ChangeDelegate::Parts parts = m_delegate->partsOf(index, visualRect(index));
    if (parts.box.contains(point)) {
        // A risky file is on view by the time that it has its tick.
        if (m_model.nodeAt(index).isItem()) setCurrentIndex(index);
        toggle(index);
        return true;
    }
    if (!parts.arrow.contains(point) || !m_model.hasChildren(index)) return false;
    setExpanded(index, !isExpanded(index));
    return true;
}

void ChangeView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressAt(event->pos())) QTreeView::mousePressEvent(event);
}

void ChangeView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !pressAt(event->pos())) QTreeView::mouseDoubleClickEvent(event);
}

void ChangeView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Space:
        if (!event->isAutoRepeat()) toggle(currentIndex());
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT openWanted(); break;
    case Qt::Key_Delete: Q_EMIT discardWanted(); break;
    default: QTreeView::keyPressEvent(event);
    }
}

} // namespace gatehouse::ui

#include "moc_change_view.cpp"
