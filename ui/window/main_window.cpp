#include "ui/window/main_window.h"

#include "ui/changes/changes_page.h"
#include "ui/changes/stage_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/request_queue.h"
#include "ui/evidence/live_check.h"
#include "ui/insights/insights_page.h"
#include "ui/link/broker_link.h"
#include "ui/look/icons.h"
#include "ui/permissions/permissions_page.h"
#include "ui/window/first_size.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QPushButton>
#include <QShortcut>

namespace gatehouse::ui {
namespace {

QPushButton* makePlace(const QIcon& icon, const QString& name, const char* objectName) {
    QPushButton* place = makeButton(u' ' + name, "place"); // a style sheet cannot widen the gap after an icon
    place->setAccessibleName(name);
    place->setIcon(icon);
    place->setObjectName(objectName);
    place->setCheckable(true);
    return place;
}

} // namespace

MainWindow::MainWindow(const protocol::Home& home, BrokerLink& link, RequestQueue& queue,
                       const AlertFeed& alerts, const Clock& clock, Standing standing)
    : m_link(link),
      m_queue(queue),
      m_check(new LiveCheck(home)),
      m_stages(new StageList(home, link)),
      m_overview(new OverviewPage(home, link, queue, alerts, clock, standing)),
      m_changes(new ChangesPage(home, link, queue, *m_stages, clock)),
      m_insights(new InsightsPage(home, *m_check)),
      m_permissions(new PermissionsPage(home, link)),
      m_overviewPlace(makePlace(iconOf("overview", Tone::Accent), tr("Overview"), "overviewPlace")),
      m_changesPlace(makePlace(iconOf("changes", Tone::Accent), tr("Changes"), "changesPlace")),
      m_insightsPlace(makePlace(iconOf("insights", Tone::Accent), tr("Sandbox Insights"), "insightsPlace")),
      m_permissionsPlace(makePlace(iconOf("key", Tone::Accent), tr("Permissions"), "permissionsPlace")),
      m_setUpPlace(makePlace(iconOf("settings"), tr("Set-up"), "setUpPlace")),
      m_workBadge((new Label({}, "badge"))->unbroken()),
      m_badge((new Label({}, "badge"))->unbroken()),
      m_trouble(new Banner) {
    setWindowTitle(home.chosen ? tr("Gatehouse – %1").arg(Words::path(home.state)) : tr("Gatehouse"));
    m_trouble->setObjectName("trouble");
    m_trouble->setProperty("edge", true);

    QVBoxLayout* page = makeColumn(nullptr, 0);
    page->addWidget(m_trouble);
    page->addWidget(m_overview, 1);
    page->addWidget(m_insights, 1);
    page->addWidget(m_changes, 1);
    page->addWidget(m_permissions, 1);
    QHBoxLayout* body = makeRow(nullptr, 0);
    body->addWidget(makeSidebar());
    body->addLayout(page, 1);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(body, 1);
    column->addWidget(new StatusBar(link, *m_check));
    // Last, so that they outlive the widgets that show them.
    m_check->setParent(this);
    m_stages->setParent(this);

    connect(&link, &BrokerLink::logGrew, m_insights, &InsightsPage::logGrew);
    connect(&link, &BrokerLink::logGrew, m_check, &LiveCheck::logGrew);
    connect(&link, &BrokerLink::changed, this, &MainWindow::showTrouble);
    connect(&queue, &RequestQueue::changed, this, &MainWindow::showRequests);
    connect(m_stages, &StageList::changed, this, &MainWindow::showWork);
    connect(m_changes, &ChangesPage::callWanted, this, &MainWindow::showCall);
    connect(m_overview, &OverviewPage::alertWanted, this, &MainWindow::showAlert);
    connect(m_overview, &OverviewPage::reviewWanted, this, &MainWindow::requestWanted);
    connect(m_overview, &OverviewPage::denialWanted, this, &MainWindow::denialWanted);
    for (const auto& [place, key] : {std::pair{m_overviewPlace, Qt::Key_1},
                                     {m_changesPlace, Qt::Key_2},
                                     {m_insightsPlace, Qt::Key_3},
                                     {m_permissionsPlace, Qt::Key_4},
                                     {m_setUpPlace, Qt::Key_Comma}}) {
        connect(place, &QPushButton::clicked, this, [this, chosen = place] { turnTo(chosen); });
        new QShortcut(QKeySequence(Qt::CTRL | key), place, place, &QPushButton::click);
    }
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_R), this, [this] { Q_EMIT requestWanted({}); });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_W), this, [this] { close(); });
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, [this] { Q_EMIT quitWanted(); });
    m_setUpPlace->setVisible(standing == Standing::Resident);
    m_setUpPlace->setToolTip(tr("Check this machine, connect clients, try the demo (Ctrl+,)"));
    showWork();
    showRequests();
    showTrouble();
    orderTabsByLayout(this);
    turnTo(standing == Standing::Guest ? m_insightsPlace : m_overviewPlace); // where the demo's calls show
    resize(firstSizeOf(*this, {90, 50}));
}

QWidget* MainWindow::makeSidebar() {
    Label* brand = (new Label({strong(tr("Gatehouse"))}, "large"))->unbroken();
    brand->setIcon(iconOf("gatehouse", Tone::Accent));
    brand->setContentsMargins(11, 12, 11, 16);

    m_workBadge->setObjectName("work");
    m_badge->setObjectName("requestCount");
    for (const auto& [place, badge] : {std::pair{m_changesPlace, m_workBadge}, {m_overviewPlace, m_badge}}) {
        badge->setAttribute(Qt::WA_TransparentForMouseEvents);
        makeRow(place, 0, {0, 0, 10, 0})->addWidget(badge, 0, Qt::AlignRight | Qt::AlignVCenter);
    }

    QFrame* sidebar = makeFrame("sidebar");
    sidebar->setMinimumWidth(std::max(12 * fontMetrics().height(), m_insightsPlace->sizeHint().width() + 32));
    QVBoxLayout* column = makeColumn(sidebar, 2, {8, 8, 8, 8});
    column->addWidget(brand);
    column->addWidget(m_overviewPlace);
    column->addWidget(m_changesPlace);
    column->addWidget(m_insightsPlace);
    column->addWidget(m_permissionsPlace);
    column->addStretch();
    column->addWidget(m_setUpPlace);
    return sidebar;
}

void MainWindow::showCall(const std::string& call) {
    turnTo(m_insightsPlace);
    if (!call.empty()) m_insights->showCall(call);
}

void MainWindow::showAlert(audit::Seq seq) {
    turnTo(m_insightsPlace);
    m_insights->showRow(seq);
}

void MainWindow::review(const protocol::ConsentRequest& request) {
    m_queue.takeForReview(request.id);
    m_changes->review({request.agent, request.workspace});
    turnTo(m_changesPlace);
}

void MainWindow::turnTo(const QPushButton* place) {
    for (QPushButton* each :
         {m_overviewPlace, m_changesPlace, m_insightsPlace, m_permissionsPlace, m_setUpPlace})
        each->setChecked(each == place);
    m_overview->chooseSetUp(place == m_setUpPlace);
    const auto showOnly = [this](auto* page) {
        for (QWidget* other :
             std::initializer_list<QWidget*>{m_overview, m_changes, m_insights, m_permissions})
            if (other != page) other->hide();
        page->show();
        page->takeFocus();
    };
    if (place == m_changesPlace) return showOnly(m_changes);
    if (place == m_insightsPlace) return showOnly(m_insights);
    if (place == m_permissionsPlace) return showOnly(m_permissions);
    showOnly(m_overview);
}

void MainWindow::showWork() {
    const std::int64_t count = m_stages->countWithWork();
    const QString advice = count > 0
                               ? tr("Stages with unreviewed work: %1 (Ctrl+2)").arg(Words::number(count))
                               : tr("Nothing waits for review (Ctrl+2)");
    m_changesPlace->setToolTip(advice);
    m_changesPlace->setAccessibleDescription(advice);
    m_workBadge->setPhrase({strong(Words::number(count), Tone::OnAccent)});
    m_workBadge->setVisible(count > 0);
}

void MainWindow::showRequests() {
    const int count = m_queue.size();
    const QString advice = count > 0 ? tr("Waiting for your answer: %1 (Ctrl+1)").arg(Words::number(count))
                                     : tr("No request is waiting (Ctrl+1)");
    m_overviewPlace->setToolTip(advice);
    m_overviewPlace->setAccessibleDescription(advice);
    m_badge->setPhrase({strong(Words::number(count), Tone::OnAccent)});
    m_badge->setVisible(count > 0);
}

void MainWindow::showTrouble() {
    const auto say = [this](const QString& title, const std::string& cause) {
        m_trouble->say(Tone::Bad, "warning", {strong(title, Tone::Bad), {u'\n' + Words::line(cause, 600)}});
    };
    const std::string& policyError = m_link.status().policyError;
    if (!m_link.problem().empty())
        say(tr("The broker cannot be reached. “gatehouse doctor” checks this machine."), m_link.problem());
    else if (!policyError.empty())
        say(tr("The policy has a mistake, and is not in force until you mend it."), policyError);
    m_trouble->setVisible(!m_link.problem().empty() || !policyError.empty());
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
    m_stages->setWatched(true);
}

void MainWindow::hideEvent(QHideEvent* /*event*/) {
    m_stages->setWatched(false);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_changes->isBusy()) {
        // The console might exit before the broker has heard, or the person has heard of a failure.
        connect(
            m_changes, &ChangesPage::settled, this,
            [this](bool succeeded) {
                if (succeeded) close();
            },
            Qt::SingleShotConnection);
        return event->ignore();
    }
    event->accept();
    m_queue.returnReviews();
    Q_EMIT closed();
}

} // namespace gatehouse::ui

#include "moc_main_window.cpp"
