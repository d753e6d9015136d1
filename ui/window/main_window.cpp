#include "ui/window/main_window.h"

#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"
#include "ui/consent/request_queue.h"
#include "ui/insights/insights_page.h"
#include "ui/link/broker_link.h"
#include "ui/look/icons.h"
#include "ui/window/status_bar.h"

#include <QCloseEvent>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace gatehouse::ui {
namespace {

QPushButton* makePlace(const QIcon& icon, const QString& name) {
    QPushButton* place = makeButton(u' ' + name, "place"); // a style sheet cannot widen the gap after an icon
    place->setAccessibleName(name);
    place->setIcon(icon);
    return place;
}

} // namespace

MainWindow::MainWindow(const protocol::Home& home, BrokerLink& link, const RequestQueue& queue)
    : m_link(link),
      m_queue(queue),
      m_check(new LogCheck(home)),
      m_insights(new InsightsPage(home, *m_check)),
      m_requests(makePlace(iconOf("asked"), tr("Requests"))),
      m_badge((new Label({}, "badge"))->unbroken()),
      m_trouble(new Banner) {
    setWindowTitle(home.chosen ? tr("Gatehouse – %1").arg(Words::path(home.state)) : tr("Gatehouse"));
    m_trouble->setObjectName("trouble");
    m_trouble->setProperty("edge", true);

    QVBoxLayout* page = makeColumn(nullptr, 0);
    page->addWidget(m_trouble);
    page->addWidget(m_insights, 1);
    QHBoxLayout* body = makeRow(nullptr, 0);
    body->addWidget(makeSidebar());
    body->addLayout(page, 1);
    QVBoxLayout* column = makeColumn(this, 0);
    column->addLayout(body, 1);
    column->addWidget(new StatusBar(link, *m_check));
    m_check->setParent(this); // last, so that it outlives the widgets that show it

    connect(&link, &BrokerLink::logGrew, m_insights, &InsightsPage::logGrew);
    connect(&link, &BrokerLink::logGrew, m_check, &LogCheck::logGrew);
    connect(&link, &BrokerLink::changed, this, &MainWindow::showTrouble);
    connect(&queue, &RequestQueue::changed, this, &MainWindow::showRequests);
    connect(m_requests, &QPushButton::clicked, this, &MainWindow::requestsWanted);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_R), this, [this] { m_requests->click(); });
    for (const Qt::Key key : {Qt::Key_W, Qt::Key_Q})
        new QShortcut(QKeySequence(Qt::CTRL | key), this, [this] { close(); });
    showRequests();
    showTrouble();
    orderTabsByLayout(this);
    m_insights->takeFocus();
    resize((fontMetrics().height() * QSize(90, 50)).boundedTo(screen()->availableSize() * 0.94));
}

QWidget* MainWindow::makeSidebar() {
    Label* brand = (new Label({strong(tr("Gatehouse"))}, "large"))->unbroken();
    brand->setIcon(iconOf("gatehouse", Tone::Accent));
    brand->setContentsMargins(11, 12, 11, 16);

    QPushButton* insights = makePlace(iconOf("insights", Tone::Accent), tr("Sandbox Insights"));
    insights->setCheckable(true);
    insights->setAutoExclusive(true);
    insights->setChecked(true);
    connect(insights, &QPushButton::clicked, m_insights, &InsightsPage::takeFocus);

    m_requests->setObjectName("requests");
    m_badge->setAttribute(Qt::WA_TransparentForMouseEvents);
    makeRow(m_requests, 0, {0, 0, 10, 0})->addWidget(m_badge, 0, Qt::AlignRight | Qt::AlignVCenter);

    QFrame* sidebar = makeFrame("sidebar");
    sidebar->setMinimumWidth(std::max(12 * fontMetrics().height(), insights->sizeHint().width() + 32));
    QVBoxLayout* column = makeColumn(sidebar, 2, {8, 8, 8, 8});
    column->addWidget(brand);
    column->addWidget(insights);
    column->addWidget(m_requests);
    column->addStretch();
    return sidebar;
}

void MainWindow::showCall(const std::string& call) {
    m_insights->showCall(call);
}

void MainWindow::showRequests() {
    const int count = m_queue.size();
    const QString advice =
        count > 0 ? tr("Waiting for your answer: %1 (Ctrl+R)").arg(count) : tr("No request is waiting");
    m_requests->setEnabled(count > 0);
    m_requests->setToolTip(advice);
    m_requests->setAccessibleDescription(advice);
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

void MainWindow::closeEvent(QCloseEvent* event) {
    event->accept();
    Q_EMIT closed();
}

} // namespace gatehouse::ui

#include "moc_main_window.cpp"
