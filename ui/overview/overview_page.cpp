#include "ui/overview/overview_page.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_link.h"
#include "ui/overview/alert_feed.h"
#include "ui/overview/alert_list.h"
#include "ui/overview/client_list.h"
#include "ui/overview/demo_card.h"
#include "ui/overview/login_card.h"
#include "ui/overview/machine_check.h"
#include "ui/overview/request_list.h"
#include "ui/overview/session_list.h"

#include <QPushButton>
#include <QScrollArea>

namespace gatehouse::ui {

OverviewPage::OverviewPage(const protocol::Home& home, BrokerLink& link, const RequestQueue& queue,
                           const AlertFeed& alerts, const Clock& clock, Standing standing)
    : m_link(link),
      m_queue(queue),
      m_alerts(alerts),
      m_standing(standing),
      m_title((new Label({}, "title"))->unbroken()),
      m_summary(new Label),
      m_failure(new Banner),
      m_requests(new RequestList(queue, clock)),
      m_sessions(new SessionList(home, link, clock)) {
    setObjectName("overview");
    setMinimumWidth(36 * fontMetrics().height());
    m_failure->setObjectName("failure");
    m_failure->hide();
    m_scroller = makeScroller(makeSections(home), tr("Overview"));

    QHBoxLayout* title = makeRow(nullptr, 14);
    title->addWidget(m_title);
    title->addWidget(m_summary, 1);
    QVBoxLayout* head = makeColumn(nullptr, 10, {22, 16, 22, 8});
    head->addLayout(title);
    head->addWidget(m_failure);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(head);
    column->addWidget(m_scroller, 1);

    connect(m_requests, &RequestList::reviewWanted, this, &OverviewPage::reviewWanted);
    connect(m_requests, &RequestList::denialWanted, this, &OverviewPage::denialWanted);
    connect(m_failure->addButton(tr("Dismiss")), &QPushButton::clicked, m_failure, &QWidget::hide);
    connect(m_sessions, &SessionList::failed, this, [this](const QString& what, const std::string& why) {
        m_failure->say(Tone::Bad, "warning", {strong(what, Tone::Bad), {u'\n' + Words::line(why)}});
        m_failure->show();
    });
    connect(&link, &BrokerLink::changed, this, &OverviewPage::showSections);
    connect(&queue, &RequestQueue::changed, this, &OverviewPage::showSections);
    connect(&alerts, &AlertFeed::changed, this, &OverviewPage::showSections);
    showSections();
}

QWidget* OverviewPage::makeSections(const protocol::Home& home) {
    constexpr int kGap = 18;
    auto* alertList = new AlertList(m_alerts);
    connect(alertList, &AlertList::alertWanted, this, &OverviewPage::alertWanted);
    auto* machine = new MachineCheck(home);
    auto* demo = new DemoCard(home);
    auto* login = new LoginCard(home);
    m_clients = new ClientList(home);
    m_activity = {m_requests, m_sessions, alertList};
    m_setUp = {machine, demo, login};

    m_columns = makeRow(nullptr, kGap);
    for (const QList<QWidget*>& sections : {QList<QWidget*>{alertList, machine}, {m_clients, demo, login}}) {
        QVBoxLayout* side = makeColumn(nullptr, kGap);
        for (QWidget* section : sections) {
            QSizePolicy policy(QSizePolicy::Ignored,
                               QSizePolicy::Preferred); // the stretch alone sets its width
            policy.setHeightForWidth(true);
            section->setSizePolicy(policy);
            side->addWidget(section);
        }
        side->addStretch(1);
        m_columns->addLayout(side);
    }
    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, kGap, {22, 6, 22, 18});
    column->addWidget(m_requests);
    column->addWidget(m_sessions);
    column->addLayout(m_columns);
    //: Shown below the set-up, in a translation only. Say how yours was made.
    const char* provenance =
        QT_TR_NOOP("This console is model-translated. The English wording is the reference.");
    if (tr(provenance) != provenance) {
        m_setUp.append(new Label({muted(tr(provenance))}, "small"));
        column->addWidget(m_setUp.last());
    }
    column->addStretch(1);
    return content;
}

void OverviewPage::chooseSetUp(bool chosen) {
    m_setUpChosen = chosen;
    showSections();
}

void OverviewPage::takeFocus() {
    setFocus(); // on no button, so that a key on its way presses none
}

void OverviewPage::showSections() {
    const bool isResident = m_standing == Standing::Resident;
    const bool isUsed = m_alerts.hasHistory() || !m_alerts.problem().empty() ||
                        m_link.status().sessions > 0 || m_queue.size() > 0;
    const bool isKnown = isUsed || m_alerts.isLoaded() || m_setUpChosen;
    const bool setUp = isResident && isKnown && (m_setUpChosen || !isUsed);
    for (QWidget* section : std::as_const(m_activity))
        section->setVisible(isKnown && !setUp);
    for (QWidget* section : std::as_const(m_setUp))
        section->setVisible(setUp);
    m_clients->setVisible(isKnown && isResident);

    const bool isNarrow = width() < 56 * fontMetrics().height();
    m_sessions->setNarrow(width() < 66 * fontMetrics().height());
    m_columns->setDirection(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_columns->setStretch(0, isNarrow ? 0 : (setUp ? 2 : 3));
    m_columns->setStretch(1, isNarrow || !isResident ? 0 : 2);

    QString title = tr("Overview");
    if (setUp) title = m_setUpChosen ? tr("Set-up") : tr("Welcome to Gatehouse");
    m_title->setPhrase({strong(title)});
    m_summary->setPhrase({muted(
        setUp ? tr("Connect an agent, and it works in a sandbox and asks you for the rest") : summary())});
}

QString OverviewPage::summary() const {
    const std::int64_t live = m_link.status().sessions;
    QString sessions = tr("%Ln live sessions", nullptr, static_cast<int>(live));
    if (m_queue.size() == 0) return live == 0 ? tr("All is quiet") : sessions;
    return tr("%1, %Ln requests waiting for you", nullptr, m_queue.size()).arg(sessions);
}

void OverviewPage::resizeEvent(QResizeEvent* /*event*/) {
    showSections();
}

} // namespace gatehouse::ui

#include "moc_overview_page.cpp"
