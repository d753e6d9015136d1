#include "ui/insights/chooser.h"

#include "ui/common/words.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace gatehouse::ui {
namespace {

// An agent may call tools by any number of made-up names, of any length.
constexpr std::size_t kMostNames = 200;
constexpr std::size_t kNameBytes = 64;

} // namespace

Chooser::Chooser(const char* id, const QString& name, const QString& everything) {
    setObjectName(id);
    setAccessibleName(name);
    setItemDelegate(new QStyledItemDelegate(this)); // the default one ignores style sheets
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(16);
    addItem(everything);
}

std::optional<std::string> Chooser::choice() const {
    if (currentIndex() <= 0) return std::nullopt;
    return currentData().toByteArray().toStdString();
}

void Chooser::setChoice(const std::optional<std::string>& value) {
    if (value != choice()) refill(value);
}

void Chooser::offer(std::vector<Option> options) {
    if (options == m_options) return;
    m_options = std::move(options);
    m_isOutdated = true;
    if (!view()->isVisible()) refill(choice()); // or an entry would move from under the pointer
}

std::vector<Chooser::Option> Chooser::optionsOf(const std::vector<std::string>& names) {
    std::vector<Option> options;
    for (const std::string& name : names)
        if (!name.empty() && options.size() < kMostNames)
            options.push_back({name, Words::line(name, kNameBytes)});
    return options;
}

void Chooser::refill(const std::optional<std::string>& value) {
    const QSignalBlocker notByThePerson(this);
    m_isOutdated = false;
    setCurrentIndex(0);
    model()->removeRows(1, count() - 1);
    for (const Option& option : m_options) {
        addItem(option.words, QByteArray::fromStdString(option.value));
        if (option.value == value) setCurrentIndex(count() - 1);
    }
    if (!value || currentIndex() > 0) return;
    addItem(Words::line(*value, kNameBytes), QByteArray::fromStdString(*value));
    setCurrentIndex(count() - 1);
}

QSize Chooser::sizeHint() const {
    constexpr int kFrameAndArrow = 50;
    return {fontMetrics().horizontalAdvance(itemText(0)) + kFrameAndArrow, QComboBox::sizeHint().height()};
}

/// QComboBox cuts a long choice with no sign that it did.
void Chooser::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room.width());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void Chooser::showPopup() {
    if (m_isOutdated) refill(choice());
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 16, window()->width()));
    QComboBox::showPopup();
}

} // namespace gatehouse::ui
