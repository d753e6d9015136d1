#pragma once

#include <QWidget>

class QPushButton;

namespace gatehouse::ui {

class Label;

/// "2 of 3" between two arrows. With one item it is hidden, and keeps its room.
class Pager : public QWidget {
    Q_OBJECT

public:
    Pager(const QString& previousName, const QString& nextName);

    void setPlace(int index, int count);

Q_SIGNALS:
    void turned(int index);

private:
    QPushButton* m_previous;
    Label* m_place;
    QPushButton* m_next;
    int m_index = 0;
};

} // namespace gatehouse::ui
