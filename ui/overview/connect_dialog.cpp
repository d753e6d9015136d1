#include "ui/overview/connect_dialog.h"

#include "ui/common/excerpt.h"
#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_line.h"
#include "ui/look/colors.h"
#include "ui/look/icons.h"
#include "ui/overview/section.h"
#include "ui/wording/broker_words.h"

#include <QCheckBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSyntaxHighlighter>
#include <QTextEdit>

namespace gatehouse::ui {
namespace {

class PatchColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const auto paint = [&](Tone tone) { setFormat(0, static_cast<int>(line.size()), colorOf(tone)); };
        if (line.startsWith(u'+')) paint(Tone::Good);
        if (line.startsWith(u'-')) paint(Tone::Bad);
        if (line.startsWith(u'@')) paint(Tone::Muted);
    }
};

QWidget* makePatchBox(const QString& path, std::string patch) {
    constexpr int kMostLines = 200;
    if (const std::size_t hunk = patch.find("\n@@"); patch.starts_with("--- ") && hunk != std::string::npos)
        patch.erase(0, hunk + 1); // the heading above it names the file
    const QByteArray lines = QByteArray::fromStdString(patch).replace("\r\n", "\n");
    auto* box = new Excerpt(path, lines.toStdString(), Excerpt::Style::Code, kMostLines);
    new PatchColours(box->findChild<QTextEdit*>()->document());
    return box;
}

Label* makePoint(const QString& icon, Tone tone, const Phrase& words) {
    auto* point = new Label(words);
    point->setIcon(iconOf(icon, tone));
    return point;
}

} // namespace

ConnectDialog::ConnectDialog(const protocol::Home& home, Client client, Action action, QWidget* parent)
    : Sheet((action == Action::Connect ? tr("Connect %1") : tr("Disconnect %1")).arg(client.name), parent),
      m_client(std::move(client)),
      m_action(action),
      m_run(home),
      m_status(new Banner),
      m_busy(makeBusyBar(tr("Working"))),
      m_hooks(new QCheckBox(tr("Leave it its own tools, decided by hooks but not sandboxed"))),
      m_report(makeScroller(new QWidget, tr("The change"))),
      m_close(addButton(tr("Cancel"), "close")),
      m_confirm(
          addButton(action == Action::Connect ? tr("Connect") : tr("Disconnect"), "confirm", "primary")) {
    m_hooks->setObjectName("hooks");
    setRole(m_hooks, "switch");
    body()->addWidget(m_status);
    body()->addWidget(m_hooks);
    body()->addWidget(m_busy);
    body()->addWidget(m_report, 1);
    m_hooks->setVisible(action == Action::Connect);
    connect(m_hooks, &QCheckBox::toggled, this, [this] { run(Step::Preview); });
    connect(m_confirm, &QPushButton::clicked, this, [this] { run(Step::Apply); });
    connect(m_close, &QPushButton::clicked, this, &ConnectDialog::reject);
    m_close->setDefault(true);
    m_close->setFocus();
    run(Step::Preview);
    present(46, 42);
}

void ConnectDialog::reject() {
    if (!m_applying) Sheet::reject();
}

void ConnectDialog::run(Step step) {
    QStringList arguments{m_action == Action::Connect ? "connect" : "disconnect", m_client.id, "--json"};
    if (m_hooks->isChecked()) arguments.append("--hooks");
    if (step == Step::Preview) arguments.append("--dry-run");
    m_applying = step == Step::Apply;
    m_status->say(Tone::Muted, "clock",
                  {{m_applying ? tr("Changing its settings…") : tr("Working out what would change…")}});
    m_busy->show();
    m_confirm->setEnabled(false);
    m_close->setEnabled(!m_applying);
    if (m_applying) m_hooks->hide();
    m_run.start(arguments, [this, step](const Result<json::value>& outcome) { showOutcome(step, outcome); });
}

void ConnectDialog::showOutcome(Step step, const Result<json::value>& outcome) {
    const bool changed = outcome && flagAt(fieldsOf(*outcome), "changed");
    const bool asks = changed && step == Step::Preview;
    m_applying = false;
    m_busy->hide();
    m_confirm->setEnabled(asks);
    m_confirm->setVisible(asks);
    m_close->setEnabled(true);
    m_close->setText(asks ? tr("Cancel") : tr("Close"));
    if (step == Step::Apply) m_close->setFocus();
    if (outcome)
        m_status->say(asks ? Tone::Muted : Tone::Good, asks ? "info" : "allowed", {{verdict(step, changed)}});
    else
        m_status->say(Tone::Bad, "warning",
                      {strong(tr("That did not work."), Tone::Bad),
                       {u'\n' + Words::paragraph(outcome.error().message.substr(0, 1000))}});
    QWidget* report = makeReport(step, outcome ? fieldsOf(*outcome) : json::object());
    setRole(report, "clear");
    m_report->setWidget(report);
    orderTabsByLayout(this);
}

QString ConnectDialog::verdict(Step step, bool changed) const {
    if (!changed) return tr("There is nothing to change.");
    if (step == Step::Preview)
        return m_action == Action::Connect ? tr("Nothing has changed yet. This is what Connect does, and "
                                                "Disconnect takes it all back.")
                                           : tr("Nothing has changed yet. This is what Disconnect does.");
    return (m_action == Action::Connect ? tr("%1 is connected. Restart it, and its calls appear here.")
                                        : tr("%1 is disconnected. Restart it, so that it notices."))
        .arg(m_client.name);
}

QWidget* ConnectDialog::makeReport(Step step, const json::object& outcome) {
    auto* report = new QWidget;
    QVBoxLayout* column = makeColumn(report, 6);
    const auto begin = [&](const QString& heading) {
        column->addSpacing(6);
        column->addWidget(makeHeading(heading));
    };
    if (!arrayAt(outcome, "notes").empty()) begin(tr("What you should know"));
    for (const std::string& note : textsAt(outcome, "notes"))
        column->addWidget(makePoint("info", Tone::Accent, {{BrokerWords::note(note)}}));

    if (!arrayAt(outcome, "servers").empty()) begin(tr("Its MCP servers"));
    for (const json::value& each : arrayAt(outcome, "servers")) {
        const json::object& server = fieldsOf(each);
        const bool moved = flagAt(server, "moved");
        QString sentence = step == Step::Preview ? tr("%1 moves") : tr("%1 has moved");
        if (!moved) sentence = tr("%1 stays as it was");
        Phrase words = fill(sentence, {strong(Words::line(textAt(server, "name")))});
        if (const std::string reason = textAt(server, "reason"); !reason.empty())
            words.append(muted(" · " + BrokerWords::hindrance(reason)));
        column->addWidget(
            makePoint(moved ? "allowed" : "warning", moved ? Tone::Good : Tone::Caution, words));
    }
    for (const json::value& file : arrayAt(outcome, "files")) {
        const QString path = Words::path(textAt(fieldsOf(file), "path"));
        begin(path);
        column->addWidget(makePatchBox(path, textAt(fieldsOf(file), "diff")));
    }
    column->addStretch();
    return report;
}

} // namespace gatehouse::ui

#include "moc_connect_dialog.cpp"
