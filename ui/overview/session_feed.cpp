#include "ui/overview/session_feed.h"

#include "ui/link/broker_link.h"

#include <QPointer>

#include <algorithm>

namespace gatehouse::ui {
namespace {

std::vector<LiveSession> liveSessionsIn(const json::value& status) {
    std::vector<LiveSession> sessions;
    for (const json::value& report : arrayAt(fieldsOf(status), "sessions"))
        sessions.push_back(LiveSession::read(fieldsOf(report)));
    // Ids rise with time, so a parent comes before its children.
    std::ranges::sort(sessions, {}, &LiveSession::id);
    for (LiveSession& session : sessions) {
        const auto parent = std::ranges::lower_bound(sessions, session.parent, {}, &LiveSession::id);
        if (parent != sessions.end() && parent->id == session.parent) {
            session.lineage = parent->lineage;
            session.parentsAgent = parent->agent;
        }
        session.lineage.push_back(session.server + ' ' + session.id);
    }
    std::ranges::sort(sessions, {}, &LiveSession::lineage);
    return sessions;
}

} // namespace

LiveSession LiveSession::read(const json::object& report) {
    LiveSession session{.id = textAt(report, "id"),
                        .agent = textAt(report, "agent"),
                        .workspace = textAt(report, "workspace"),
                        .parent = textAt(report, "parent"),
                        .server = textAt(report, "server"),
                        .mode = enumAt<Mode>(report, "mode").value_or(Mode::Hooked),
                        .isolation = enumAt<Isolation>(report, "isolation").value_or(Isolation::Namespace),
                        .isCut = enumAt<NetworkState>(report, "network") == NetworkState::Cut,
                        .started = parseTime(textAt(report, "started")).value_or(Time()),
                        .calls = integerAt(report, "calls").value_or(0),
                        .cpuPercent = integerAt(report, "cpu_percent"),
                        .memory = integerAt(report, "memory")};
    if (const json::object& call = objectAt(report, "call"); !call.empty())
        session.call = {textAt(call, "id"), textAt(call, "tool"), textAt(call, "target"),
                        Duration(integerAt(call, "elapsed_ms").value_or(0)), flagAt(call, "waiting")};
    return session;
}

SessionFeed::SessionFeed(const protocol::Home& home, BrokerLink& link, QObject* parent)
    : QObject(parent), m_link(link), m_line(home) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    connect(&m_pause, &QTimer::timeout, this, &SessionFeed::list);
    connect(&link, &BrokerLink::changed, this, &SessionFeed::list);
    connect(&link, &BrokerLink::logGrew, this, &SessionFeed::list); // a call began, asked or ended
}

void SessionFeed::setWatched(bool watched) {
    m_watched = watched;
    m_pause.stop();
    m_measured.clear();
    list();
}

void SessionFeed::list() {
    m_stale = m_watched && m_listing;
    if (!m_watched || std::exchange(m_listing, true)) return;
    m_link.ask(protocol::ControlVerb::Status, {}, [self = QPointer(this)](const Result<json::value>& reply) {
        if (!self) return;
        self->m_listing = false;
        self->m_sessions = reply ? liveSessionsIn(*reply) : std::vector<LiveSession>();
        self->publish();
        self->measure();
        if (self->m_stale) self->list();
    });
}

void SessionFeed::measure() {
    if (std::ranges::none_of(m_sessions, &LiveSession::calls)) return m_measured.clear();
    if (!m_watched || m_pause.isActive() || std::exchange(m_measuring, true)) return;
    m_line.ask(
        protocol::ControlVerb::Status, [] { return json::object{{"usage", true}}; }, &liveSessionsIn,
        [this](const Result<std::vector<LiveSession>>& measured) {
            m_measuring = false;
            m_measured.clear();
            if (!m_watched) return;
            for (const LiveSession& session : measured.value_or(std::vector<LiveSession>()))
                m_measured[session.id] = session;
            m_pause.start();
            publish();
        });
}

void SessionFeed::publish() {
    for (LiveSession& session : m_sessions) {
        if (session.calls == 0 || !m_measured.contains(session.id)) continue;
        session.cpuPercent = m_measured[session.id].cpuPercent;
        session.memory = m_measured[session.id].memory;
    }
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_session_feed.cpp"
