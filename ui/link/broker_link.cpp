#include "ui/link/broker_link.h"

#include "broker/protocol/client.h"
#include "sandbox/os/paths.h"

#include <QFile>

#include <sys/socket.h>

namespace gatehouse::ui {
namespace {

// A socket shows in its folder before it listens, so each change there gets a few tries, ever slower.
constexpr Duration kFirstRetry{20};
constexpr Duration kLastRetry{3000};

Failure brokerIsGone() {
    return Failure(Error{BrokerLink::tr("the broker is not running").toStdString(), Fault::Failed, EPIPE});
}

} // namespace

BrokerLink::BrokerLink(protocol::Home home) : m_home(std::move(home)) {
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &BrokerLink::tryToConnect);
    connect(&m_folder, &QFileSystemWatcher::directoryChanged, this, &BrokerLink::stateFolderChanged);
    connect(&m_readable, &QSocketNotifier::activated, this, &BrokerLink::receive);
    connect(&m_writable, &QSocketNotifier::activated, this, &BrokerLink::flush);
    stateFolderChanged();
}

void BrokerLink::stateFolderChanged() {
    // Until the state folder exists, its nearest parent stands in.
    for (std::string folder = m_home.state; folder != "/"; folder = parentOf(folder)) {
        const QString name = QFile::decodeName(folder.c_str());
        if (m_folder.directories().contains(name) || (QFile::exists(name) && m_folder.addPath(name))) break;
    }
    m_folderChanged = true;
    if (!m_socket) m_retry.start(kFirstRetry);
}

void BrokerLink::tryToConnect() {
    if (m_socket || m_state == State::Starting) return;
    m_folderChanged = false;
    m_background.run([this] { return protocol::connectToBroker(m_home, protocol::Door::Control); },
                     [this](Result<Fd> socket) {
                         const Duration pause = 2 * m_retry.intervalAsDuration();
                         if (!socket && !m_retry.isActive() && pause <= kLastRetry) m_retry.start(pause);
                         if (socket || m_state != State::Starting) adopt(std::move(socket));
                     });
}

void BrokerLink::startBroker() {
    if (m_state != State::Offline) return;
    m_problem.clear();
    setState(State::Starting);
    m_background.run([this] { return protocol::connectOrStartBroker(m_home, protocol::Door::Control); },
                     [this](Result<Fd> socket) { adopt(std::move(socket)); });
}

void BrokerLink::adopt(Result<Fd> socket) {
    if (m_socket) return;
    if (!socket) {
        if (socket.error().code != ECONNREFUSED) m_problem = socket.error().message;
        return setState(State::Offline);
    }
    m_socket = std::move(*socket);
    m_readable.setSocket(m_socket.get());
    m_writable.setSocket(m_socket.get());
    m_readable.setEnabled(true);
    attend(true, [this](const Result<json::value>& reply) {
        if (!reply) return drop(reply.error().code == EPIPE ? "" : reply.error().message);
        m_problem.clear();
        setState(State::Online);
        refreshStatus();
        Q_EMIT found();
        Q_EMIT logGrew();
    });
}

void BrokerLink::attend(bool attending, Reply done) {
    ask(protocol::ControlVerb::Watch, {{"console", attending}}, std::move(done));
}

void BrokerLink::drop(std::string problem) {
    if (!m_socket) return;
    m_readable.setEnabled(false);
    m_writable.setEnabled(false);
    m_socket.reset();
    m_frames = {};
    m_unsent.clear();
    m_status = {};
    m_problem = std::move(problem);
    // The next broker may have come while this one was going.
    if (m_state == State::Online || m_folderChanged) m_retry.start(kFirstRetry);
    for (const auto& [id, reply] : std::exchange(m_replies, {}))
        reply(brokerIsGone());
    setState(State::Offline);
    Q_EMIT lost();
    Q_EMIT logGrew(); // its last events come with no notice
}

void BrokerLink::ask(protocol::ControlVerb verb, json::object with, Reply reply) {
    if (!m_socket) {
        if (reply) reply(brokerIsGone());
        return;
    }
    m_unsent += protocol::encodeFrame(protocol::makeRequest(++m_lastId, nameOf(verb), std::move(with)));
    if (reply) m_replies.emplace(m_lastId, std::move(reply));
    flush();
}

void BrokerLink::flush() {
    const ssize_t count =
        ::send(m_socket.get(), m_unsent.data(), m_unsent.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count >= 0)
        m_unsent.erase(0, static_cast<std::size_t>(count));
    else if (errno != EAGAIN && errno != EINTR)
        m_unsent.clear(); // receive() will find the connection closed
    m_writable.setEnabled(!m_unsent.empty());
}

void BrokerLink::receive() {
    char buffer[64 * 1024];
    const ssize_t count = ::recv(m_socket.get(), buffer, sizeof buffer, MSG_DONTWAIT);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return;
    if (count <= 0) return drop();
    m_frames.feed({buffer, static_cast<std::size_t>(count)});
    while (m_socket) {
        const auto frame = m_frames.next();
        if (!frame) return drop(frame.error().message);
        if (!*frame) return;
        auto message = parseObject((*frame)->bytes);
        if (!message) return drop(message.error().message);
        handle(std::move(*message));
    }
}

void BrokerLink::handle(json::object message) {
    using protocol::Notice;
    if (const auto id = integerAt(message, "id")) {
        if (const auto waiting = m_replies.extract(*id))
            waiting.mapped()(protocol::openReply(std::move(message)));
        return;
    }
    const json::object& with = objectAt(message, "with");
    const auto notice = enumAt<Notice>(message, "notice");
    if (notice == Notice::Requested) {
        const auto request = protocol::readConsentRequest(with);
        if (!request)
            return drop(fmt::format("cannot read the broker's request: {}", request.error().message));
        Q_EMIT requested(*request);
    } else if (notice == Notice::Settled) {
        Q_EMIT settled(textAt(with, "id"), enumAt<AnsweredBy>(with, "by").value_or(AnsweredBy::Withdrawn),
                       enumAt<Decision>(with, "decision").value_or(Decision::Deny));
    } else if (notice == Notice::LogGrew) {
        Q_EMIT logGrew();
    } else if (notice == Notice::StatusChanged) {
        refreshStatus();
    } else if (notice == Notice::StageChanged) {
        Q_EMIT stageChanged(textAt(with, "agent"), textAt(with, "workspace"));
    }
}

void BrokerLink::refreshStatus() {
    ask(protocol::ControlVerb::Status, {}, [this](const Result<json::value>& reply) {
        if (!reply || !reply->is_object()) return;
        const json::array& sessions = arrayAt(reply->get_object(), "sessions");
        m_status = {.policyError = textAt(reply->get_object(), "policy_error")};
        for (const json::value& session : sessions) {
            if (!session.is_object() || session.get_object().contains("parent")) continue;
            ++m_status.sessions;
            m_status.isolations.insert(textAt(session.get_object(), "isolation"));
        }
        Q_EMIT changed();
    });
}

void BrokerLink::setState(State state) {
    m_state = state;
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_broker_link.cpp"
