#pragma once

#include <QStyledItemDelegate>

namespace gatehouse::ui {

class ChangeModel;

/// Draws a whole row of the tree, with its arrow and its box.
class ChangeDelegate : public QStyledItemDelegate {
public:
    /// Where the parts of a row's first line are.
    struct Parts {
        QRect arrow;
        QRect box;
        QRect icon;
        QRect text;
    };

    ChangeDelegate(const ChangeModel& model, QWidget* view);

    Parts partsOf(const QModelIndex& index, const QRect& row) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    /// The view handles the boxes: they are not where a style would put them.
    bool editorEvent(QEvent* /*event*/, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& /*index*/) override {
        return false;
    }

private:
    int unit() const;
    int lineHeight() const;

    const ChangeModel& m_model;
    const QWidget& m_view;
};

} // namespace gatehouse::ui
