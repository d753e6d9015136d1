#include "ui/common/fact_list.h"

#include "ui/common/label.h"

namespace gatehouse::ui {

FactList::FactList(int nameWidth) {
    setHorizontalSpacing(14);
    setVerticalSpacing(7);
    setColumnMinimumWidth(0, nameWidth);
    setColumnStretch(1, 1);
}

void FactList::add(const QString& name, const Phrase& value) {
    add(name, new Label(value));
}

void FactList::add(const QString& name, QWidget* value, int nameInset) {
    Label* label = (new Label({muted(name)}))->unbroken();
    label->setContentsMargins(0, nameInset, 0, 0);
    add(label, value);
}

void FactList::add(QWidget* name, QWidget* value) {
    const int row = count() / 2;
    addWidget(name, row, 0, Qt::AlignTop);
    addWidget(value, row, 1);
}

} // namespace gatehouse::ui
