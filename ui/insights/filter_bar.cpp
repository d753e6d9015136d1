#include "ui/insights/filter_bar.h"

#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <QComboBox>
#include <QStyledItemDelegate>

namespace gatehouse::ui {
namespace {

// An agent may call tools by any number of made-up names, of any length.
constexpr int kMostNames = 200;
constexpr std::size_t kNameBytes = 64;

std::optional<std::string> choiceOf(const QComboBox* chooser) {
    if (chooser->currentIndex() <= 0) return std::nullopt;
    return chooser->currentData().toByteArray().toStdString();
}

void offerNames(QComboBox* chooser, const std::vector<std::string>& names) {
    const QSignalBlocker sameChoice(chooser);
    for (const std::string& name : names) {
        const QByteArray bytes = QByteArray::fromStdString(name);
        if (chooser->count() > kMostNames) return;
        if (name.empty() || chooser->findData(bytes) >= 0) continue;
        int place = 1;
        while (place < chooser->count() && chooser->itemData(place).toByteArray() < bytes)
            ++place;
        chooser->insertItem(place, Words::line(name, kNameBytes), bytes);
    }
}

} // namespace

FilterBar::FilterBar() {
    QHBoxLayout* row = makeRow(this);
    m_agent = addChooser("agentFilter", tr("Agent"), tr("All agents"));
    m_tool = addChooser("toolFilter", tr("Tool"), tr("All tools"));
    m_decision = addChooser("decisionFilter", tr("Decision"), tr("All decisions"));
    row->addStretch();
    const auto offerDecision = [this](Decision decision, const QString& text) {
        m_decision->addItem(text, QByteArray::fromStdString(std::string(nameOf(decision))));
    };
    offerDecision(Decision::Allow, tr("Allowed or approved"));
    offerDecision(Decision::Ask, tr("Asked"));
    offerDecision(Decision::Deny, tr("Blocked or denied"));
    m_decision->setSizeAdjustPolicy(QComboBox::AdjustToContents);
}

void FilterBar::takeFocus() {
    m_agent->setFocus(Qt::ShortcutFocusReason);
}

QComboBox* FilterBar::addChooser(const char* id, const QString& name, const QString& everything) {
    auto* chooser = new QComboBox;
    chooser->setObjectName(id);
    chooser->setAccessibleName(name);
    chooser->setItemDelegate(new QStyledItemDelegate(chooser)); // the default one ignores style sheets
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(std::max(10, static_cast<int>(everything.size())));
    chooser->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum); // all as tall as the tallest
    chooser->addItem(everything);
    layout()->addWidget(chooser);
    connect(chooser, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    return chooser;
}

audit::CallFilter FilterBar::filter() const {
    return {choiceOf(m_agent), choiceOf(m_tool), fromName<Decision>(choiceOf(m_decision).value_or(""))};
}

void FilterBar::clear() {
    for (QComboBox* chooser : {m_agent, m_tool, m_decision})
        chooser->setCurrentIndex(0);
}

void FilterBar::offer(const std::vector<std::string>& agents, const std::vector<std::string>& tools) {
    offerNames(m_agent, agents);
    offerNames(m_tool, tools);
}

} // namespace gatehouse::ui

#include "moc_filter_bar.cpp"
