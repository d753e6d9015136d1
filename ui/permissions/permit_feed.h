#pragma once

#include "broker/policy/outline.h"
#include "ui/link/broker_line.h"
#include "ui/permissions/permit.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace gatehouse::ui {

class BrokerLink;

struct LoadedPolicy {
    policy::Sources sources;
    std::shared_ptr<const policy::Policy> rules;
    policy::Outline outline;
};

/// All that the Permissions page shows, as it was at one moment.
struct Permissions {
    Result<std::shared_ptr<const LoadedPolicy>> policy;
    Result<std::vector<protocol::Grant>> grants;

    Result<Permits> answers; ///< Newest first.
    Result<Permits> rules;
    Result<Permits> servers;
    Result<Permits> secrets;
    Result<Permits> tokens; ///< Newest first.
    std::optional<Time> nextExpiry;
};

/// Reads the permissions off the GUI thread, and again whenever they may have changed. The remembered answers
/// come from the broker, or from their file while none runs.
class PermitFeed : public QObject {
    Q_OBJECT

public:
    PermitFeed(protocol::Home home, BrokerLink& link);

    /// While nobody watches, it reads nothing and has no timer.
    void setWatched(bool watched);

    /// Null until the first reading.
    const std::shared_ptr<const Permissions>& current() const { return m_current; }

    /// Starts the broker if none runs, since only it writes the log. `done` gets the outcome.
    void revoke(protocol::ControlVerb verb, const std::string& id,
                const std::function<void(const Result<>&)>& done);

Q_SIGNALS:
    void changed();

private:
    void readSoon();
    void read();
    void adopt(std::shared_ptr<const Permissions> permissions);
    void watchFiles();

    protocol::Home m_home;
    const BrokerLink& m_link;
    std::shared_ptr<const Permissions> m_current;
    bool m_watched = false;
    bool m_reading = false;
    bool m_outdated = false; ///< Something changed during the reading.
    QFileSystemWatcher m_files;
    QTimer m_next{this};
    BrokerLine m_line;
};

} // namespace gatehouse::ui
