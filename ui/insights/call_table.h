#pragma once

#include <QTableView>

namespace gatehouse::ui {

class CallModel;

/// The list of calls. At its end it follows new ones; anywhere else it stays where it is.
class CallTable : public QTableView {
    Q_OBJECT

public:
    explicit CallTable(CallModel& model);

    bool isFollowing() const { return m_following; }
    void follow();

Q_SIGNALS:
    void followingChanged();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void sizeColumns();
    void setFollowing(bool following);

    int m_fixedWidth = 0; ///< Of all columns but the action's.
    bool m_following = true;
};

} // namespace gatehouse::ui
