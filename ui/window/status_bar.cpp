#include "ui/window/status_bar.h"

#include "ui/common/isolation_words.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/evidence/log_check.h"
#include "ui/link/broker_link.h"
#include "ui/look/icons.h"

#include <QPushButton>

namespace gatehouse::ui {

StatusBar::StatusBar(BrokerLink& link, const LogCheck& check)
    : m_link(link),
      m_check(check),
      m_broker((new Label)->unbroken()),
      m_start(makeButton(tr("Start it now"), "link")),
      m_sessions((new Label)->unbroken()),
      m_log((new Label)->unbroken()) {
    setRole(this, "status");
    setObjectName("status");
    m_start->setObjectName("startBroker");
    m_start->setAccessibleName(tr("Start the broker now"));
    m_sessions->setIcon(iconOf("box"));

    QHBoxLayout* row = makeRow(this, 14, {18, 4, 18, 4});
    row->addWidget(m_broker);
    row->addWidget(m_start);
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(m_sessions);
    row->addWidget(makeRule(Qt::Vertical));
    row->addWidget(m_log);
    row->addStretch();
    row->addStrut(m_start->sizeHint().height());

    connect(m_start, &QPushButton::clicked, &link, &BrokerLink::startBroker);
    connect(&link, &BrokerLink::changed, this, &StatusBar::showBroker);
    connect(&check, &LogCheck::changed, this, &StatusBar::showLog);
    showBroker();
    showLog();
}

void StatusBar::showBroker() {
    using State = BrokerLink::State;
    const State state = m_link.state();
    m_broker->setIcon(state == State::Online ? iconOf("allowed", Tone::Good) : iconOf("offline"));
    switch (state) {
    case State::Connecting: m_broker->setPhrase({muted(tr("Looking for the broker"))}); break;
    case State::Online: m_broker->setPhrase({muted(tr("Broker running"))}); break;
    case State::Offline:
        m_broker->setPhrase({muted(tr("Broker not running; an agent’s first call starts it"))});
        break;
    case State::Starting: m_broker->setPhrase({muted(tr("Starting the broker"))}); break;
    }
    m_start->setVisible(state == State::Offline);

    const BrokerStatus& status = m_link.status();
    QStringList isolations;
    for (const std::string& isolation : status.isolations) {
        const auto level = fromName<Isolation>(isolation);
        isolations.append(level ? IsolationWords::name(*level) : tr("none where hooked"));
    }
    QString sessions = tr("%Ln live sessions", nullptr, static_cast<int>(status.sessions));
    if (!isolations.isEmpty()) sessions = tr("%1 · Isolation: %2").arg(sessions, isolations.join(", "));
    m_sessions->setPhrase({muted(status.sessions == 0 ? tr("No live sessions") : sessions)});
}

void StatusBar::showLog() {
    const LogCheck::Summary summary = m_check.summary();
    m_log->setIcon(iconOf(summary.icon, summary.tone));
    m_log->setPhrase({summary.tone == Tone::Bad ? strong(summary.brief, Tone::Bad) : muted(summary.brief)});
}

} // namespace gatehouse::ui

#include "moc_status_bar.cpp"
