#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// What crossed the gate: hosts, ports, secrets, requests and refusals.
class NetworkSection {
    Q_DECLARE_TR_FUNCTIONS(NetworkSection)

public:
    explicit NetworkSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

private:
    /// A thing, and below it in small type what became of it.
    struct Entry {
        QString title;
        QString note;
        std::string host; ///< If the title is a link to one.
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

    StoryColumn& m_column;
    const Story& m_story;
    FactList* m_list = nullptr;
};

} // namespace gatehouse::ui
