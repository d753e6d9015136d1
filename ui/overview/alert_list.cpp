#include "ui/overview/alert_list.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/look/icons.h"
#include "ui/overview/alert_feed.h"

#include <QPushButton>

namespace gatehouse::ui {

AlertList::AlertList(const AlertFeed& feed) : Section(tr("Alerts")), m_feed(feed) {
    setObjectName("alerts");
    connect(&feed, &AlertFeed::changed, this, &AlertList::refresh);
    refresh();
}

QFrame* AlertList::makeAlertRow(const Alert& alert) {
    const Alert::Severity severity = alert.severity();
    Label* level = (new Label({{severity.name, severity.tone}}))->unbroken();
    level->setIcon(iconOf(severity.icon, severity.tone));
    level->setMinimumWidth(std::max(9 * fontMetrics().height() / 2, level->sizeHint().width()));
    QPushButton* open = makeButton(tr("Show"), "link");
    open->setObjectName("showAlert");
    open->setAccessibleDescription(plainText(alert.headline()));
    connect(open, &QPushButton::clicked, this, [this, seq = alert.event.seq] { Q_EMIT alertWanted(seq); });

    auto* row = new QFrame;
    QHBoxLayout* cells = makeRow(row, 12, kRowMargins);
    cells->addWidget(level);
    cells->addLayout(stacked(new Label(alert.headline()), new Label({muted(alert.reason())}, "small")), 1);
    cells->addWidget((new Label({muted(Words::moment(alert.event.time()))}))->unbroken());
    cells->addWidget(open);
    return row;
}

void AlertList::refresh() {
    QList<QFrame*> rows;
    if (!m_feed.problem().empty())
        rows.append(makeRemark(
            "warning",
            {strong(tr("The log cannot be read."), Tone::Bad), {u'\n' + Words::line(m_feed.problem())}},
            Tone::Bad));
    for (const Alert& alert : m_feed.alerts())
        rows.append(makeAlertRow(alert));
    if (rows.isEmpty())
        rows.append(makeRemark(
            "shield", {muted(tr("No alerts. If a server changes one of its tools, you will see it here."))}));
    const auto count = std::ssize(m_feed.alerts());
    if (count == AlertFeed::kMostAlerts)
        setNote(tr("The latest %1").arg(Words::number(count)));
    else
        setNote(count > 0 ? Words::number(count) : QString());
    arrange(rows);
}

} // namespace gatehouse::ui

#include "moc_alert_list.cpp"
