#include "ui/consent/argument_choice.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <QCheckBox>
#include <QGridLayout>

namespace gatehouse::ui {
namespace {

constexpr int kChoicesInRow = 4;
constexpr int kMostChoices = 3 * kChoicesInRow;

} // namespace

ArgumentChoice::ArgumentChoice() : m_grid(new QGridLayout) {
    setObjectName("sameArguments");
    m_grid->setHorizontalSpacing(16);
    m_grid->setVerticalSpacing(4);
    QHBoxLayout* row = makeRow(this, 12, {0, 2, 0, 2});
    row->addWidget((new Label({muted(tr("Only for the same"))}))->unbroken(), 0, Qt::AlignTop);
    row->addLayout(m_grid);
    row->addStretch();
}

void ArgumentChoice::reset(const json::object& arguments) {
    for (const auto& [name, box] : std::exchange(m_boxes, {}))
        delete box;
    const int columns = std::min(kChoicesInRow, std::max(1, static_cast<int>(arguments.size())));
    const int room = 20 * fontMetrics().height() / columns;
    for (const auto& argument : arguments) {
        const int place = static_cast<int>(m_boxes.size());
        if (place == kMostChoices) break;
        const QString name = Words::line(argument.key());
        auto* box = new QCheckBox(fontMetrics().elidedText(name, Qt::ElideMiddle, room).replace(u'&', "&&"));
        setRole(box, "tick");
        box->setObjectName("same-" + name);
        box->setAccessibleName(tr("Only for the same %1").arg(name));
        box->setToolTip(Words::tooltip(name));
        m_grid->addWidget(box, place / columns, place % columns);
        box->show(); // now, so that it is measured
        m_boxes.emplace_back(argument.key(), box);
        connect(box, &QCheckBox::toggled, this, &ArgumentChoice::changed);
    }
    setVisible(!m_boxes.empty());
    layout()->activate();
}

std::vector<std::string> ArgumentChoice::chosen() const {
    std::vector<std::string> names;
    for (const auto& [name, box] : m_boxes)
        if (box->isChecked()) names.push_back(name);
    return names;
}

} // namespace gatehouse::ui

#include "moc_argument_choice.cpp"
