#pragma once

#include "ui/changes/listing.h"

#include <QComboBox>

namespace gatehouse::ui {

class StageList;

/// Chooses the stage to review. Its entries keep their places, however the stages change.
class StageChooser : public QComboBox {
    Q_OBJECT

public:
    StageChooser();

    void offer(const StageList& stages, const std::optional<StageId>& current);

Q_SIGNALS:
    void chosen(const gatehouse::ui::StageId& stage);

private:
    QString describe(const StageId& stage, const protocol::StageSummary* summary) const;

    std::vector<StageId> m_stages;
};

} // namespace gatehouse::ui
