#include "ui/insights/activity_card.h"

#include "ui/common/parts.h"
#include "ui/insights/activity_chart.h"
#include "ui/insights/time_button.h"
#include "ui/insights/totals_table.h"

#include <QShortcut>

namespace gatehouse::ui {

ActivityCard::ActivityCard()
    : m_chartTab(makeButton(tr("Activity"), "tab")),
      m_totalsTab(makeButton(tr("Agents"), "tab")),
      m_time(new TimeButton),
      m_chart(new ActivityChart),
      m_totals(new TotalsTable) {
    setRole(this, "card");
    m_chartTab->setObjectName("activityTab");
    m_totalsTab->setObjectName("totalsTab");
    QHBoxLayout* header = makeRow(nullptr, 2);
    for (QPushButton* tab : {m_chartTab, m_totalsTab}) {
        tab->setCheckable(true);
        header->addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, tab] { turnTo(tab); });
    }
    header->addStretch();
    header->addWidget(m_time);
    QVBoxLayout* column = makeColumn(this, 5, {12, 8, 10, 6});
    column->addLayout(header);
    column->addWidget(m_chart);
    column->addWidget(m_totals);
    turnTo(m_chartTab);

    connect(m_time, &TimeButton::chosen, this, [this](const TimeRange& times) { chart(times); });
    connect(m_chart, &ActivityChart::opened, this,
            [this](const TimeRange& bucket, std::optional<Decision> decision) {
                chart(bucket.within(m_question.charted), decision);
            });
    connect(m_chart, &ActivityChart::dragged, this,
            [this](const TimeRange& times) { mark(times.within(m_question.charted)); });
    connect(m_totals, &TotalsTable::chosen, this,
            [this](const std::string& agent, std::optional<Decision> decision) {
                Question question = m_question;
                question.filter.agent = agent;
                if (decision) question.filter.decision = decision;
                Q_EMIT asked(question);
            });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_T), m_time, m_time, &QPushButton::click);
}

void ActivityCard::setQuestion(const Question& question) {
    m_question = question;
    m_time->present(question.times());
}

void ActivityCard::present(const Survey& survey) {
    const TimeRange times = m_question.times();
    m_chart->present(survey.scale, survey.activity, times == m_question.charted ? TimeRange() : times);
    m_totals->present(survey.totals);
}

void ActivityCard::chart(const TimeRange& times, std::optional<Decision> decision) {
    Question question = m_question;
    question.setTimes(question.charted = times);
    if (decision) question.filter.decision = decision;
    Q_EMIT asked(question);
}

void ActivityCard::mark(const TimeRange& times) {
    Question question = m_question;
    question.setTimes(times);
    Q_EMIT asked(question);
}

void ActivityCard::turnTo(const QPushButton* tab) {
    m_chartTab->setChecked(tab == m_chartTab);
    m_totalsTab->setChecked(tab == m_totalsTab);
    if (tab == m_totalsTab) m_totals->setFixedHeight(m_chart->sizeHint().height()); // the list stays put
    m_chart->setVisible(tab == m_chartTab);
    m_totals->setVisible(tab == m_totalsTab);
}

} // namespace gatehouse::ui

#include "moc_activity_card.cpp"
