#include "ui/changes/change_model.h"

#include "ui/changes/change_row.h"
#include "ui/common/words.h"

namespace gatehouse::ui {

std::shared_ptr<const ChangeTree> ChangeModel::present(std::shared_ptr<const ChangeTree> tree) {
    beginResetModel();
    const Ticks* before = std::exchange(m_ticks, nullptr);
    bool shifted = false;
    m_tree.swap(tree);
    if (m_tree) {
        const auto& listing = m_tree->listing();
        m_ticks = &m_ticksByStage.try_emplace(listing->stage(), listing).first->second;
        if (m_ticks->listing() != listing) shifted = m_ticks->carryOver(listing, m_clock());
        count();
    }
    endResetModel();
    if (shifted || m_ticks != before) Q_EMIT choiceShifted();
    Q_EMIT rowsChanged();
    return tree;
}

void ChangeModel::addLineCounts(std::map<std::string, LineCount> byDigest) {
    constexpr std::size_t kMostKept = 10'000;
    if (m_lineCounts.size() > kMostKept) m_lineCounts.clear();
    m_lineCounts.merge(byDigest);
    Q_EMIT rowsChanged();
}

std::optional<LineCount> ChangeModel::lineCountOf(Item item) const {
    const auto found = m_lineCounts.find(m_tree->listing()->digest(item));
    return found == m_lineCounts.end() ? std::nullopt : std::optional(found->second);
}

void ChangeModel::count() {
    const auto& nodes = m_tree->nodes();
    const Listing& listing = *m_tree->listing();
    m_tallies.assign(nodes.size(), {});
    for (std::size_t number = nodes.size() - 1; number > 0; --number) {
        const ChangeTree::Node& node = nodes[number];
        Tally& own = m_tallies[number];
        if (node.isItem()) {
            const bool ticked = m_ticks->isTicked(node.item);
            const bool shared = listing.canApply(node.item) && !listing.isRisky(node.item);
            own = {1, ticked, m_ticks->markOf(node.item) != Mark::None, shared, shared && ticked};
        }
        Tally& above = m_tallies[node.parent];
        above = {above.items + own.items, above.ticked + own.ticked, above.marked + own.marked,
                 above.shared + own.shared, above.sharedTicked + own.sharedTicked};
    }
}

QModelIndex ChangeModel::indexOf(std::size_t node) const {
    return node == 0 ? QModelIndex() : createIndex(m_tree->nodes()[node].row, 0, node);
}

QModelIndex ChangeModel::index(int row, int column, const QModelIndex& parent) const {
    if (row < 0 || row >= rowCount(parent) || column != 0) return {};
    return createIndex(row, 0, nodeAt(parent).children[static_cast<std::size_t>(row)]);
}

QModelIndex ChangeModel::parent(const QModelIndex& index) const {
    return index.isValid() ? indexOf(nodeAt(index).parent) : QModelIndex();
}

int ChangeModel::rowCount(const QModelIndex& parent) const {
    return m_tree ? static_cast<int>(nodeAt(parent).children.size()) : 0;
}

Qt::ItemFlags ChangeModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const ChangeTree::Node& node = nodeAt(index);
    const bool tickable = node.isItem() ? m_tree->listing()->canApply(node.item) : tallyAt(index).shared > 0;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | (tickable ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

QVariant ChangeModel::checkStateAt(const QModelIndex& index) const {
    if (!(flags(index) & Qt::ItemIsUserCheckable)) return {};
    const Tally& tally = tallyAt(index);
    if (tally.ticked == 0) return Qt::Unchecked;
    return tally.sharedTicked == tally.shared ? Qt::Checked : Qt::PartiallyChecked;
}

QVariant ChangeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    switch (role) {
    case Qt::CheckStateRole: return checkStateAt(index);
    case Qt::DisplayRole: return ChangeRow(*this, index).name.first().text;
    case Qt::AccessibleTextRole: return ChangeRow(*this, index).inWords();
    case Qt::ToolTipRole: return Words::tooltip(ChangeRow(*this, index).inWords());
    default: return {};
    }
}

bool ChangeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !(flags(index) & Qt::ItemIsUserCheckable)) return false;
    const bool ticked = value.toInt() != Qt::Unchecked;
    const bool isOwnBox = nodeAt(index).isItem();
    const Instant now = m_clock();
    for (const Item item : m_tree->choiceAt(numberOf(index)).items)
        if (isOwnBox || !ticked || !m_tree->listing()->isRisky(item)) m_ticks->set(item, ticked, now);
    count();
    for (QModelIndex row = index; row.isValid(); row = row.parent())
        Q_EMIT dataChanged(row, row, {Qt::CheckStateRole});
    Q_EMIT rowsChanged();
    return true;
}

} // namespace gatehouse::ui

#include "moc_change_model.cpp"
