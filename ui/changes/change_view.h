#pragma once

#include "ui/changes/change_tree.h"

#include <QTreeView>

namespace gatehouse::ui {

class ChangeDelegate;
class ChangeModel;

/// The tree of changes. Through a refresh it keeps its open folders, its selection and its top row.
class ChangeView : public QTreeView {
    Q_OBJECT

public:
    explicit ChangeView(ChangeModel& model);

    /// Selects the next file or branch in that direction, and opens the folders around it.
    void step(Qt::ArrowType direction);

    /// Where a row's tick box is, in the viewport.
    QRect boxOf(const QModelIndex& index) const;

Q_SIGNALS:
    /// Another row is selected, or the rows were refreshed.
    void shownChanged();
    void openWanted();
    void discardWanted();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Place = ChangeTree::Place;

    void remember();
    void restore();
    bool opensUnasked(std::size_t node) const;
    QModelIndex find(const std::optional<Place>& place) const;
    QModelIndex firstItemOnView() const;
    /// Tells whether there was an arrow or a box at that point.
    bool pressAt(const QPoint& point);
    void toggle(const QModelIndex& index);

    ChangeModel& m_model;
    ChangeDelegate* m_delegate;
    StageId m_stage;
    std::map<Place, bool> m_open;
    std::optional<Place> m_current;
    std::optional<Place> m_top;
    int m_scroll = 0;
    bool m_restoring = false;
};

} // namespace gatehouse::ui
