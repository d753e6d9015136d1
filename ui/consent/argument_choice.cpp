#include "ui/consent/argument_choice.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <QCheckBox>
#include <QGridLayout>

#include <algorithm>
#include <ranges>

namespace gatehouse::ui {
namespace {

constexpr int kChoicesInRow = 4;
constexpr int kMostChoiceRows = 3;
constexpr int kMostChoices = kMostChoiceRows * kChoicesInRow;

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
    // Fewer in a row where that spares the names, as long as the rows suffice.
    const int rowWidth = 20 * fontMetrics().height();
    const int count = static_cast<int>(std::min<std::size_t>(arguments.size(), kMostChoices));
    int widest = 1;
    for (const auto& argument : arguments | std::views::take(kMostChoices))
        widest = std::max(widest, fontMetrics().horizontalAdvance(Words::line(argument.key())) + 1);
    const int fewest = std::max(1, (count + kMostChoiceRows - 1) / kMostChoiceRows);
    const int columns = std::clamp(rowWidth / widest, fewest, kChoicesInRow);
    const int room = rowWidth / columns;
    for (const auto& argument : arguments | std::views::take(kMostChoices)) {
        const int place = static_cast<int>(m_boxes.size());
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
