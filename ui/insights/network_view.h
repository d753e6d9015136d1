#pragma once

#include "broker/audit/network_use.h"
#include "ui/common/phrase.h"

#include <QWidget>

namespace gatehouse::ui {

class FactList;

/// The part of a call's story that crossed the gate: hosts, ports, secrets, requests and refusals.
class NetworkView : public QWidget {
    Q_OBJECT

public:
    NetworkView(const audit::NetworkUse& use, int nameWidth);

private:
    /// A thing, and below it in small type what became of it.
    struct Entry {
        QString title;
        QString note;
    };
    using Entries = std::vector<Entry>;

    /// `total` counts also those that `entries` leaves out.
    void addEntries(const QString& name, const Entries& entries, std::int64_t total);

    static Entries describeConnections(Capability capability,
                                       const std::map<std::string, audit::Connections>& byTarget);
    static Entries describeSecrets(const audit::NetworkUse& use);
    static Entries describeRequests(const audit::NetworkUse& use);
    static Entries describeRefusals(const audit::NetworkUse& use);
    static QString titleOf(Capability capability, const std::string& target);
    static QString endingOf(const std::string& ending, std::int64_t count);
    static QString groundsOf(const audit::Refusal& refusal);

    FactList* m_list;
};

} // namespace gatehouse::ui
