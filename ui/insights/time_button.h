#pragma once

#include "ui/insights/time_range.h"

#include <QPushButton>

namespace gatehouse::ui {

/// Names the time range, and offers others: the usual ones in a menu, and any in a dialog.
class TimeButton : public QPushButton {
    Q_OBJECT

public:
    TimeButton();

    void present(const TimeRange& range);

Q_SIGNALS:
    void chosen(const gatehouse::ui::TimeRange& range);

private:
    void offerPresets();
    void askForTimes();

    TimeRange m_range;
};

} // namespace gatehouse::ui
