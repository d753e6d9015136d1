#pragma once

#include "broker/protocol/consent.h"
#include "broker/protocol/frame.h"
#include "broker/protocol/home.h"
#include "broker/protocol/message.h"
#include "sandbox/os/fd.h"
#include "ui/common/background.h"

#include <QFileSystemWatcher>
#include <QSocketNotifier>
#include <QTimer>

#include <set>

namespace gatehouse::ui {

struct BrokerStatus {
    std::int64_t sessions = 0;        ///< Of agents; their servers' are not counted.
    std::set<std::string> isolations; ///< Of the live sessions.
    std::string policyError;
};

/// The console's end of the control socket. It never waits, and connects whenever a broker appears.
class BrokerLink : public QObject {
    Q_OBJECT

public:
    enum class State { Connecting, Online, Offline, Starting };
    using Reply = std::function<void(const Result<json::value>&)>;

    explicit BrokerLink(protocol::Home home);

    State state() const { return m_state; }
    const BrokerStatus& status() const { return m_status; }
    /// Why it is offline, if there is more to say than that no broker runs.
    const std::string& problem() const { return m_problem; }

    void startBroker();

    /// While no console attends, the broker starts one for a new request. `done` comes after every request
    /// that was made before the change.
    void attend(bool attending, Reply done = {});

    /// `reply` is called once, with an error if the broker is or goes away.
    void ask(protocol::ControlVerb verb, json::object with, Reply reply = {});

Q_SIGNALS:
    /// The state or the status.
    void changed();
    void found();
    void lost();
    void requested(const gatehouse::protocol::ConsentRequest& request);
    void settled(const std::string& id, gatehouse::AnsweredBy by, gatehouse::Decision decision);
    void logGrew();
    void stageChanged(const std::string& agent, const std::string& workspace);

private:
    void stateFolderChanged();
    void tryToConnect();
    void adopt(Result<Fd> socket);
    void drop(std::string problem = {});
    void receive();
    void flush();
    void handle(json::object message);
    void refreshStatus();
    void setState(State state);

    protocol::Home m_home;
    State m_state = State::Connecting;
    BrokerStatus m_status;
    std::string m_problem;

    Fd m_socket;
    QSocketNotifier m_readable{QSocketNotifier::Read};
    QSocketNotifier m_writable{QSocketNotifier::Write};
    protocol::FrameReader m_frames;
    std::string m_unsent;
    std::int64_t m_lastId = 0;
    std::map<std::int64_t, Reply> m_replies;

    QFileSystemWatcher m_folder;
    bool m_folderChanged = false; ///< Since the last try to connect.
    QTimer m_retry;
    Background m_background;
};

} // namespace gatehouse::ui
