#pragma once

#include "tests/support/suite.h"
#include "tests/support/testbed.h"

#include <QDBusConnection>
#include <QStandardPaths>

namespace gatehouse::test {

/// A session bus that nobody else is on.
class PrivateBus {
public:
    explicit PrivateBus(const Testbed& bed)
        : address("unix:path=" + bed.path("bus")),
          m_daemon(Launch{{QStandardPaths::findExecutable("dbus-daemon").toStdString(), "--print-address",
                           "--config-file=" + bed.write("bus.conf", fmt::format(kConfig, address))}}) {
        if (!eventually([&] { return !m_daemon.out().empty(); }))
            must<void>(fail("no bus: {}", m_daemon.err()));
    }
    ~PrivateBus() {
        for (const QString& name : std::as_const(m_names))
            QDBusConnection::disconnectFromBus(name);
    }

    QDBusConnection join() {
        m_names.append(QString::fromStdString(address) + QString::number(m_names.size()));
        return QDBusConnection::connectToBus(QString::fromStdString(address), m_names.last());
    }

    const std::string address;

private:
    static constexpr std::string_view kConfig =
        "<busconfig><type>session</type><listen>{}</listen><policy context='default'><allow own='*'/>"
        "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>";

    RunningCommand m_daemon;
    QStringList m_names;
};

} // namespace gatehouse::test
