#include "ui/overview/section.h"

#include "ui/common/label.h"
#include "ui/look/icons.h"

#include <QProgressBar>
#include <QPushButton>

namespace gatehouse::ui {

Section::Section(const QString& title) : m_heading(makeRow()), m_note(new Label) {
    setAccessibleName(title);
    m_heading->addWidget((new Label({strong(title)}, "large"))->unbroken());
    m_heading->addWidget(m_note, 1);
    QFrame* card = makeFrame("card");
    m_card = makeColumn(card, 0);
    QVBoxLayout* column = makeColumn(this, 8);
    column->addLayout(m_heading);
    column->addWidget(card);
}

void Section::setNote(const QString& note) {
    m_note->setPhrase({muted(note)});
}

void Section::arrange(const QList<QFrame*>& rows) {
    if (rows == m_rows) return;
    for (QFrame* row : std::exchange(m_rows, rows)) {
        m_card->removeWidget(row);
        if (rows.contains(row)) continue;
        row->hide();
        row->deleteLater(); // its own button may have led here
    }
    for (QFrame* row : rows) {
        setRole(row, row == rows.first() ? "clear" : "row");
        m_card->addWidget(row);
        row->show();
    }
    orderTabsByLayout(window());
}

QPushButton* Section::addLink(const QString& text) {
    QPushButton* link = makeButton(text, "link");
    m_heading->addWidget(link);
    return link;
}

QFrame* Section::makeRemark(const QString& icon, const Phrase& words, Tone tone) {
    auto* label = new Label(words);
    label->setIcon(iconOf(icon, tone));
    auto* row = new QFrame;
    makeRow(row, 12, kRowMargins + QMargins(0, 4, 0, 4))->addWidget(label, 1);
    return row;
}

QVBoxLayout* stacked(QWidget* first, QWidget* second) {
    QVBoxLayout* column = makeColumn(nullptr, 0);
    column->addWidget(first);
    column->addWidget(second);
    return column;
}

QWidget* makeBusyBar(const QString& accessibleName) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setAccessibleName(accessibleName);
    return bar;
}

} // namespace gatehouse::ui
