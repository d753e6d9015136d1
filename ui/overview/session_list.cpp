#include "ui/overview/session_list.h"

#include "ui/common/label.h"
#include "ui/common/sheet.h"
#include "ui/common/words.h"
#include "ui/link/broker_link.h"
#include "ui/overview/session_row.h"

#include <QPointer>
#include <QPushButton>

#include <ranges>

namespace gatehouse::ui {

SessionList::SessionList(const protocol::Home& home, BrokerLink& link, Clock clock)
    : Section(tr("Live sessions")), m_link(link), m_clock(std::move(clock)), m_feed(home, link, this) {
    setObjectName("sessions");
    connect(&m_feed, &SessionFeed::changed, this, &SessionList::refresh);
}

void SessionList::setNarrow(bool narrow) {
    if (std::exchange(m_narrow, narrow) == narrow) return;
    m_headings = nullptr;
    refresh();
}

SessionRow* SessionList::makeSessionRow(const LiveSession& session) {
    using protocol::ControlVerb;
    auto* row = new SessionRow(session, m_clock);
    connect(row, &SessionRow::stopWanted, this, &SessionList::confirmStop);
    connect(row, &SessionRow::networkWanted, this, [this](const LiveSession& its, NetworkState state) {
        if (state == NetworkState::Cut)
            steer(ControlVerb::SessionsCut, its.id, tr("The network was not cut."));
        else
            steer(ControlVerb::SessionsRestore, its.id, tr("The network was not restored."));
    });
    return row;
}

void SessionList::refresh() {
    constexpr int kMostRows = 60;
    const std::vector<LiveSession>& sessions = m_feed.sessions();
    auto before = std::exchange(m_shown, {});
    if (sessions.empty()) {
        m_headings = nullptr;
        setNote({});
        arrange({makeRemark("box", {muted(tr("No agent is at work. Start a client that is connected, or run "
                                             "“gatehouse run -- COMMAND” in a project’s folder."))})});
        return;
    }
    if (!m_headings) m_headings = SessionRow::makeHeadings(m_narrow);
    QList<QFrame*> rows{m_headings};
    for (const LiveSession& session : sessions | std::views::take(kMostRows)) {
        const auto known = before.extract(session.id);
        SessionRow* row = m_shown[session.id] = known ? known.mapped() : makeSessionRow(session);
        row->present(session, m_narrow);
        rows.append(row);
    }
    if (const auto rest = std::ssize(sessions) - kMostRows; rest > 0)
        rows.append(makeRemark(
            "info", {muted(tr("%1 more; “gatehouse status” lists them all.").arg(Words::number(rest)))}));
    arrange(rows);
    if (!before.empty())
        for (const auto& [id, row] : m_shown)
            row->guardButtons();
    setNote(Words::number(std::ranges::count(sessions, "", &LiveSession::parent)));
}

void SessionList::confirmStop(const LiveSession& session) {
    const QString name = Words::line(session.server.empty() ? session.agent : session.server);
    QString effect =
        tr("Its commands and its servers in %1 end now. What it has staged stays, for you to review.");
    if (session.mode == Mode::Server) effect = tr("This server ends now. Its agent in %1 goes on.");
    if (session.mode == Mode::Hooked)
        effect = tr(
            "Its further calls in %1 are refused. What it has started runs outside Gatehouse, and goes on.");
    auto* sheet = new Sheet(tr("Stop %1?").arg(name), this);
    sheet->body()->addWidget(new Label({{effect.arg(Words::path(session.workspace))}}));
    connect(sheet->addButton(tr("Stop"), "confirm", "risky"), &QPushButton::clicked, sheet, &QDialog::accept);
    QPushButton* cancel = sheet->addButton(tr("Cancel"), "cancel", "primary");
    connect(cancel, &QPushButton::clicked, sheet, &QDialog::reject);
    connect(sheet, &QDialog::accepted, this, [this, id = session.id] {
        steer(protocol::ControlVerb::SessionsStop, id, tr("The session was not stopped."));
    });
    cancel->setDefault(true);
    cancel->setFocus();
    sheet->present(28);
}

void SessionList::steer(protocol::ControlVerb verb, const std::string& id, const QString& failure) {
    m_link.ask(verb, {{"id", id}}, [self = QPointer(this), failure](const Result<json::value>& reply) {
        if (self && !reply) Q_EMIT self->failed(failure, reply.error().message);
    });
}

void SessionList::moveEvent(QMoveEvent* /*event*/) {
    for (const auto& [id, row] : m_shown)
        row->noteShift();
}

void SessionList::showEvent(QShowEvent* /*event*/) {
    m_feed.setWatched(true);
}

void SessionList::hideEvent(QHideEvent* /*event*/) {
    m_feed.setWatched(false);
}

} // namespace gatehouse::ui

#include "moc_session_list.cpp"
