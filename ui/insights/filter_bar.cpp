#include "ui/insights/filter_bar.h"

#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/insights/chooser.h"
#include "ui/insights/wrapping_row.h"
#include "ui/look/icons.h"

#include <QPushButton>
#include <QShortcut>

#include <map>

namespace gatehouse::ui {

FilterBar::FilterBar(SearchField::Paths paths)
    : m_search(new SearchField(paths)),
      m_back(makeButton(tr("Back"), "slim")),
      m_clear(makeButton(tr("Clear"), "slim")),
      m_agent(new Chooser("agentFilter", tr("Agent"), tr("All agents"))),
      m_session(new Chooser("sessionFilter", tr("Session"), tr("All sessions"))),
      m_tool(new Chooser("toolFilter", tr("Tool"), tr("All tools"))),
      m_decision(new Chooser("decisionFilter", tr("Decision"), tr("All decisions"))),
      m_alert(new Chooser("alertFilter", tr("Alert"), tr("Alert or not"))) {
    m_back->setObjectName("back");
    m_back->setIcon(iconOf("previous"));
    m_back->setToolTip(tr("Go back to the last filters and time range (Alt+Left)"));
    m_clear->setObjectName("clearFilters");
    m_clear->setToolTip(tr("Show every call, of all time"));
    m_decision->offer({{std::string(nameOf(Decision::Allow)), tr("Allowed or approved")},
                       {std::string(nameOf(Decision::Ask)), tr("Asked")},
                       {std::string(nameOf(Decision::Deny)), tr("Blocked or denied")}});
    offerAlerts({});

    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(m_back);
    buttons->addWidget(m_clear);
    m_clear->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Minimum); // as tall as the one with an icon
    QHBoxLayout* first = makeRow();
    first->addWidget(m_search, 1);
    first->addLayout(buttons);
    first->setAlignment(buttons, Qt::AlignTop);
    auto* choosers = new WrappingRow(nullptr, 6);
    QVBoxLayout* column = makeColumn(this, 6);
    column->addLayout(first);
    column->addLayout(choosers);
    for (Chooser* chooser : {m_agent, m_session, m_tool, m_decision, m_alert}) {
        choosers->addWidget(chooser);
        connect(chooser, &QComboBox::currentIndexChanged, this, &FilterBar::readChoices);
    }

    connect(m_search, &SearchField::searched, this, [this](const Search& search) {
        search.putInto(m_filter);
        Q_EMIT searched(m_filter);
    });
    connect(m_back, &QPushButton::clicked, this, &FilterBar::backWanted);
    connect(m_clear, &QPushButton::clicked, this, &FilterBar::clearWanted);
    new QShortcut(QKeySequence::Back, m_back, m_back, &QPushButton::click);
}

void FilterBar::present(const audit::CallFilter& filter) {
    m_filter = filter;
    m_search->present(Search::in(filter));
    m_agent->setChoice(filter.agent);
    m_session->setChoice(filter.session);
    m_tool->setChoice(filter.tool);
    m_decision->setChoice(filter.decision ? std::optional(std::string(nameOf(*filter.decision)))
                                          : std::nullopt);
    m_alert->setChoice(filter.alert);
}

void FilterBar::readChoices() {
    m_filter.agent = m_agent->choice();
    m_filter.session = m_session->choice();
    m_filter.tool = m_tool->choice();
    m_filter.decision = fromName<Decision>(m_decision->choice().value_or(""));
    m_filter.alert = m_alert->choice();
    Q_EMIT chosen(m_filter);
}

void FilterBar::offer(const Survey& survey) {
    m_agent->offer(Chooser::optionsOf(survey.census.agents));
    m_tool->offer(Chooser::optionsOf(survey.census.tools));
    offerAlerts(survey.census.alertKinds);
    offerSessions(survey.sessions);
}

void FilterBar::offerAlerts(const std::vector<std::string>& kinds) {
    std::vector<Chooser::Option> options = Chooser::optionsOf(kinds);
    const std::map<std::string, QString> known{
        {"anomaly", tr("Unusual behaviour")},         {"denials", tr("Repeated refusals")},
        {"flow", tr("Private data on its way out")},  {"forward_failed", tr("Forwarding failed")},
        {"injection", tr("Text aimed at the model")}, {"payload_changed", tr("A payload was changed")},
        {"request", tr("A guard objected")},          {"rules_invalid", tr("Invalid scanner rules")},
        {"integrity", tr("The log was put back")},    {"quota", tr("A limit was hit")},
        {"server_failed", tr("A server failed")},     {"tool_changed", tr("A tool changed")}};
    for (Chooser::Option& option : options)
        if (known.contains(option.value)) option.words = known.at(option.value);
    options.insert(options.begin(), {"", tr("Any alert")});
    m_alert->offer(std::move(options));
}

void FilterBar::offerSessions(const std::vector<audit::SessionSummary>& sessions) {
    constexpr std::size_t kAgentBytes = 32;
    constexpr qsizetype kFolderLetters = 48;
    std::vector<Chooser::Option> options;
    options.reserve(sessions.size());
    for (const audit::SessionSummary& session : sessions) {
        const QString folder = Words::path(session.workspace);
        const QStringList parts{Words::moment(session.started), Words::line(session.agent, kAgentBytes),
                                folder.size() > kFolderLetters ? "…" + folder.right(kFolderLetters) : folder};
        options.push_back({session.id, parts.join(" · ")});
    }
    m_session->offer(std::move(options));
}

void FilterBar::allowBack(bool allowed) {
    allow(m_back, allowed);
}

void FilterBar::allowClearing(bool allowed) {
    allow(m_clear, allowed);
}

void FilterBar::allow(QPushButton* button, bool allowed) {
    if (!allowed && button->hasFocus()) takeFocus();
    button->setEnabled(allowed);
}

void FilterBar::takeFocus() {
    m_search->takeFocus();
}

} // namespace gatehouse::ui

#include "moc_filter_bar.cpp"
