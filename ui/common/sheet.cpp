#include "ui/common/sheet.h"

#include "ui/common/label.h"

#include <QPushButton>
#include <QScreen>

namespace gatehouse::ui {

Sheet::Sheet(const QString& title, QWidget* parent)
    : QDialog(parent), m_title(new Label({}, "title")), m_body(makeColumn(nullptr, 10, {24, 20, 24, 20})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setTitle(title);
    m_body->addWidget(m_title);
    QFrame* footer = makeFrame("footer");
    m_buttons = makeRow(footer, 10, {24, 12, 24, 12});
    m_buttons->addStretch();
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(m_body, 1);
    column->addWidget(footer);
}

void Sheet::setTitle(const QString& title) {
    setWindowTitle(title);
    m_title->setPhrase({strong(title)});
}

QPushButton* Sheet::addButton(const QString& text, const char* name, const char* role) {
    QPushButton* button = makeButton(text, role);
    button->setObjectName(name);
    m_buttons->addWidget(button);
    return button;
}

void Sheet::present(int columns, int lines) {
    ensurePolished();
    const int wide = columns * fontMetrics().height();
    const int tall = lines > 0 ? lines * fontMetrics().height() : heightForWidth(wide);
    resize(QSize(wide, tall).boundedTo(screen()->availableSize() * 0.94));
    orderTabsByLayout(this);
    open();
}

} // namespace gatehouse::ui
