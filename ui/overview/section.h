#pragma once

#include "ui/common/parts.h"

namespace gatehouse::ui {

/// A heading, and a card of rows below it.
class Section : public QWidget {
public:
    static constexpr QMargins kRowMargins{16, 9, 16, 9};

    explicit Section(const QString& title);

    /// Beside the heading.
    void setNote(const QString& note);

protected:
    /// Makes these the rows, in this order, and deletes the others.
    void arrange(const QList<QFrame*>& rows);

    /// Puts a link at the heading's far end.
    QPushButton* addLink(const QString& text);

    /// A row that only says something, such as what to do about an empty list.
    static QFrame* makeRemark(const QString& icon, const Phrase& words, Tone tone = Tone::Muted);

private:
    QHBoxLayout* m_heading;
    Label* m_note;
    QVBoxLayout* m_card;
    QList<QFrame*> m_rows;
};

/// Two lines, one above the other.
QVBoxLayout* stacked(QWidget* first, QWidget* second);

/// A bar for work of unknown length. It moves only while it is on view.
QWidget* makeBusyBar(const QString& accessibleName);

} // namespace gatehouse::ui
