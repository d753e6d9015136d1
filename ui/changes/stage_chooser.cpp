#include "ui/changes/stage_chooser.h"

#include "ui/changes/change_words.h"
#include "ui/changes/stage_list.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"

#include <QAbstractItemView>
#include <QStyledItemDelegate>

namespace gatehouse::ui {

StageChooser::StageChooser() {
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setItemDelegate(new QStyledItemDelegate(this)); // the default one ignores style sheets
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    setMaximumWidth(32 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    view()->setTextElideMode(Qt::ElideMiddle);
    connect(this, &QComboBox::activated, this,
            [this](int place) { Q_EMIT chosen(StageId(m_stages.at(static_cast<std::size_t>(place)))); });
}

void StageChooser::offer(const StageList& stages, const std::optional<StageId>& current) {
    const auto placeOf = [this](const StageId& stage) {
        const auto place = static_cast<int>(std::ranges::find(m_stages, stage) - m_stages.begin());
        if (place < count()) return place;
        m_stages.push_back(stage);
        addItem(iconOf("folder"), {});
        return place;
    };
    for (const protocol::StageSummary& stage : stages.all())
        placeOf(StageList::idOf(stage));
    const bool isOpen = view()->isVisible();
    if (current) placeOf(*current);
    for (int place = count(); place-- > 0;) {
        const auto stage = m_stages.begin() + place;
        const protocol::StageSummary* summary = stages.find(*stage);
        setItemText(place, describe(*stage, summary));
        setItemData(place, Words::tooltip(ChangeWords::stage(*stage)), Qt::ToolTipRole);
        if (summary || *stage == current || isOpen) continue;
        m_stages.erase(stage);
        removeItem(place);
    }
    if (current && !isOpen) setCurrentIndex(placeOf(*current));
    setToolTip(currentData(Qt::ToolTipRole).toString());
    setVisible(count() > 0);
}

QString StageChooser::describe(const StageId& stage, const protocol::StageSummary* summary) const {
    const QString name =
        fontMetrics().elidedText(ChangeWords::stage(stage), Qt::ElideMiddle, 14 * fontMetrics().height());
    if (!summary || !StageList::hasWork(*summary)) return tr("%1 · nothing to review").arg(name);
    return (summary->sessions > 0 ? tr("%1 · %2") : tr("%1 · %2 · session ended"))
        .arg(name, ChangeWords::amount(summary->changes, summary->commits));
}

} // namespace gatehouse::ui

#include "moc_stage_chooser.cpp"
