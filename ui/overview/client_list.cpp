#include "ui/overview/client_list.h"

#include "ui/common/label.h"
#include "ui/common/words.h"
#include "ui/link/broker_line.h"
#include "ui/look/icons.h"
#include "ui/overview/connect_dialog.h"
#include "ui/overview/line.h"
#include "ui/overview/other_app_dialog.h"

#include <QLocale>
#include <QPushButton>

namespace gatehouse::ui {

ClientList::ClientList(const protocol::Home& home)
    : Section(tr("Clients")), m_home(home), m_run(home), m_other(new QFrame) {
    setObjectName("clients");
    QPushButton* other = makeButton(tr("Connect another app…"), "link");
    other->setObjectName("otherApp");
    makeRow(m_other, 0, kRowMargins - QMargins(3, 0, 0, 0))->addWidget(other, 0, Qt::AlignLeft);
    connect(other, &QPushButton::clicked, this, [this] { new OtherAppDialog(m_home, this); });
    arrange({makeRemark("search", {muted(tr("Looking for agent clients…"))}), m_other});
}

void ClientList::showEvent(QShowEvent* /*event*/) {
    if (!m_run.isRunning()) look();
}

void ClientList::look() {
    m_run.start({"connect", "--list", "--json"},
                [this](const Result<json::value>& clients) { present(clients); });
}

void ClientList::present(const Result<json::value>& clients) {
    if (clients && *clients == m_listed) return; // so that the focus stays where it is
    m_listed = clients.value_or(nullptr);
    if (!m_listed.is_array()) {
        const QString why = clients ? QString() : u'\n' + Words::line(clients.error().message);
        arrange({makeRemark("warning", {strong(tr("The clients cannot be listed."), Tone::Bad), {why}},
                            Tone::Bad),
                 m_other});
        return;
    }
    QList<QFrame*> rows;
    QStringList absent;
    int connected = 0;
    for (const json::value& each : m_listed.get_array()) {
        const json::object& client = fieldsOf(each);
        const bool isSetUp = flagAt(client, "connected") || flagAt(client, "hooked");
        connected += isSetUp ? 1 : 0;
        if (isSetUp || flagAt(client, "found"))
            rows.append(makeClientRow(client));
        else
            absent.append(Words::line(textAt(client, "name")));
    }
    setNote(rows.isEmpty()
                ? QString()
                : tr("%1 of %2 connected").arg(Words::number(connected), Words::number(rows.size())));
    if (rows.isEmpty())
        rows.append(makeRemark(
            "search",
            {muted(tr("None was found. Gatehouse can set up %1 by itself.").arg(Words::list(absent)))}));
    arrange(rows << m_other);
}

QFrame* ClientList::makeClientRow(const json::object& client) {
    const bool connected = flagAt(client, "connected");
    const bool hooked = flagAt(client, "hooked");
    const ConnectDialog::Client which{QString::fromStdString(textAt(client, "client")),
                                      Words::line(textAt(client, "name"))};
    const auto action =
        connected || hooked ? ConnectDialog::Action::Disconnect : ConnectDialog::Action::Connect;
    auto* state = new Line({muted(tr("Not connected"))});
    auto* mark = new Glyph(iconOf("offline"));
    if (connected || hooked) {
        state->setPhrase(
            {{!hooked ? tr("Connected") : (connected ? tr("Connected, hooked") : tr("Hooks only"))}});
        mark->setIcon(connected ? iconOf("allowed", Tone::Good) : iconOf("hook", Tone::Caution));
    }
    QPushButton* button = makeButton(connected || hooked ? tr("Disconnect…") : tr("Connect…"), "slim");
    button->setObjectName(which.id);
    button->setAccessibleDescription(which.name);
    connect(button, &QPushButton::clicked, this, [this, which, action] {
        connect(new ConnectDialog(m_home, which, action, this), &QDialog::finished, this, &ClientList::look);
    });

    // As wide in every row, so that the states line up.
    button->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Disconnect…")) + 2 * fontMetrics().height());
    auto* row = new QFrame;
    QHBoxLayout* cells = makeRow(row, 8, kRowMargins - QMargins(0, 2, 0, 2));
    cells->addWidget(new Line({strong(which.name)}), 4);
    cells->addWidget(mark);
    cells->addWidget(state, 5);
    cells->addWidget(button);
    return row;
}

} // namespace gatehouse::ui

#include "moc_client_list.cpp"
