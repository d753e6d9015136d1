#pragma once

#include "ui/insights/log_search.h"

#include <QFrame>

class QPushButton;

namespace gatehouse::ui {

class ActivityChart;
class TotalsTable;
class TimeButton;

/// Sums up the listed calls, over time or by agent. Each part of the sum leads to a narrower question.
class ActivityCard : public QFrame {
    Q_OBJECT

public:
    ActivityCard();

    void setQuestion(const Question& question);
    void present(const Survey& survey);

Q_SIGNALS:
    void asked(const gatehouse::ui::Question& question);

private:
    void chart(const TimeRange& times, std::optional<Decision> decision = {});
    void mark(const TimeRange& times);
    void turnTo(const QPushButton* tab);

    Question m_question;
    QPushButton* m_chartTab;
    QPushButton* m_totalsTab;
    TimeButton* m_time;
    ActivityChart* m_chart;
    TotalsTable* m_totals;
};

} // namespace gatehouse::ui
