#include "ui/overview/machine_check.h"

#include "ui/common/excerpt.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_line.h"
#include "ui/look/icons.h"
#include "ui/wording/broker_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace gatehouse::ui {

MachineCheck::MachineCheck(const protocol::Home& home)
    : Section(tr("This machine")), m_run(home), m_again(addLink(tr("Check again"))) {
    setObjectName("machine");
    m_again->setObjectName("checkAgain");
    connect(m_again, &QPushButton::clicked, this, [this] {
        if (!m_run.isRunning()) return check();
        m_run.cancel();
        m_again->setText(tr("Check again"));
        arrange({makeRemark("offline", {muted(tr("The check was cancelled."))})});
    });
}

void MachineCheck::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(m_begun, true)) check();
}

void MachineCheck::check() {
    QFrame* row = makeRemark("clock", {muted(tr("Trying a sandbox…"))});
    row->layout()->addWidget(makeBusyBar(tr("Checking this machine")));
    arrange({row});
    setNote({});
    m_again->setText(tr("Cancel"));
    m_run.start({"doctor", "--json"}, [this](const Result<json::value>& report) { present(report); });
}

void MachineCheck::present(const Result<json::value>& report) {
    m_again->setText(tr("Check again"));
    if (!report) {
        arrange({makeRemark("warning",
                            {strong(tr("The check could not run."), Tone::Bad),
                             {u'\n' + Words::line(report.error().message)}},
                            Tone::Bad)});
        return;
    }
    QList<QFrame*> rows;
    for (const char* status : {"problem", "note", "ok"})
        for (const json::value& finding : arrayAt(fieldsOf(*report), "checks"))
            if (textAt(fieldsOf(finding), "status") == status &&
                textAt(fieldsOf(finding), "name") != "console") // which plainly works
                rows.append(makeFinding(fieldsOf(finding)));
    arrange(rows);
    setNote(flagAt(fieldsOf(*report), "ok") ? tr("Ready for agents") : tr("Needs a fix first"));
}

QString MachineCheck::checkName(const std::string& name) {
    const std::map<std::string, QString> names{{"programs", tr("Programs")},  {"state", tr("Log and keys")},
                                               {"policy", tr("Policy")},      {"sandbox", tr("Sandbox")},
                                               {"landlock", tr("Landlock")},  {"stages", tr("Staged writes")},
                                               {"index", tr("Search index")}, {"quotas", tr("Quotas")},
                                               {"gvisor", tr("gVisor")},      {"microvm", tr("microVM")}};
    return names.contains(name) ? names.at(name) : Words::line(name);
}

QFrame* MachineCheck::makeFinding(const json::object& finding) {
    const std::string status = textAt(finding, "status");
    const std::string detail = textAt(finding, "detail");
    const QString name = checkName(textAt(finding, "name"));
    auto* row = new QFrame;
    if (status == "ok") {
        Label* title = (new Label({{name}}))->unbroken();
        title->setIcon(iconOf("allowed", Tone::Good));
        title->setAccessibleDescription(tr("In order"));
        title->setMinimumWidth(std::max(10 * fontMetrics().height(), title->sizeHint().width()));
        QHBoxLayout* cells = makeRow(row, 12, kRowMargins);
        cells->addWidget(title);
        cells->addWidget(new Label({muted(BrokerWords::check(Words::path(detail)))}, "small"), 1);
        return row;
    }
    const bool isProblem = status == "problem";
    const Tone tone = isProblem ? Tone::Bad : Tone::Caution;
    auto* title =
        new Label({strong((isProblem ? tr("%1: needs a fix") : tr("%1: works, with less")).arg(name), tone),
                   {u'\n' + BrokerWords::check(Words::paragraph(detail))}});
    title->setIcon(iconOf(isProblem ? "blocked" : "warning", tone));
    QVBoxLayout* column = makeColumn(row, 6, kRowMargins);
    column->addWidget(title);
    const QString fix = BrokerWords::fix(textAt(finding, "fix"));
    if (fix.isEmpty()) return row;
    constexpr int kMostLines = 30;
    column->addWidget(
        new Excerpt(tr("The fix for %1").arg(name), fix.toStdString(), Excerpt::Style::Code, kMostLines));
    QPushButton* copy = makeButton(tr("Copy the fix"), "link");
    copy->setAccessibleDescription(name);
    connect(copy, &QPushButton::clicked, this, [copy, fix] {
        QGuiApplication::clipboard()->setText(fix);
        copy->setText(tr("Copied"));
    });
    column->addWidget(copy, 0, Qt::AlignRight);
    return row;
}

} // namespace gatehouse::ui

#include "moc_machine_check.cpp"
