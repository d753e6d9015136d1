#pragma once

#include "ui/changes/change_tree.h"
#include "ui/changes/change_words.h"
#include "ui/changes/ticks.h"

#include <QAbstractItemModel>

namespace gatehouse::ui {

/// One stage's changes as a tree with tick boxes. It remembers the ticks of the stages that it showed before.
class ChangeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Of the items at or inside a node.
    struct Tally {
        int items = 0;
        int ticked = 0;
        int marked = 0;
        int shared = 0; ///< Those that a box above them may tick: never a risky one.
        int sharedTicked = 0;
    };

    explicit ChangeModel(Clock clock) : m_clock(std::move(clock)) {}

    /// Shows a tree, or none, and hands back the one before.
    std::shared_ptr<const ChangeTree> present(std::shared_ptr<const ChangeTree> tree);
    void addLineCounts(std::map<std::string, LineCount> byDigest);

    // Null while it shows none.
    const ChangeTree* tree() const { return m_tree.get(); }
    const Ticks* ticks() const { return m_ticks; }

    static std::size_t numberOf(const QModelIndex& index) { return index.internalId(); }
    const ChangeTree::Node& nodeAt(const QModelIndex& index) const {
        return m_tree->nodes()[numberOf(index)];
    }
    const Tally& tallyAt(const QModelIndex& index) const { return m_tallies[numberOf(index)]; }
    QModelIndex indexOf(std::size_t node) const;
    std::optional<LineCount> lineCountOf(Item item) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// Any row may look different. dataChanged() names only the row that was set and those above it, since a
    /// view measures every row in its range.
    void rowsChanged();
    /// What is chosen has changed without the person's doing.
    void choiceShifted();

private:
    void count();
    QVariant checkStateAt(const QModelIndex& index) const;

    Clock m_clock;
    std::shared_ptr<const ChangeTree> m_tree;
    std::map<StageId, Ticks> m_ticksByStage;
    Ticks* m_ticks = nullptr;
    std::vector<Tally> m_tallies;
    std::map<std::string, LineCount> m_lineCounts;
};

} // namespace gatehouse::ui
