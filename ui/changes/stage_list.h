#pragma once

#include "ui/changes/listing.h"
#include "ui/link/broker_line.h"

#include <QObject>

namespace gatehouse::ui {

class BrokerLink;

/// The stages that have changes, commits or an apply to undo. It asks the broker only while it is watched.
class StageList : public QObject {
    Q_OBJECT

public:
    StageList(const protocol::Home& home, const BrokerLink& link);

    void setWatched(bool watched);
    void refresh();

    /// Those with unreviewed work come first, and among them the latest.
    const std::vector<protocol::StageSummary>& all() const { return m_stages; }
    const protocol::StageSummary* find(const StageId& stage) const;
    std::int64_t countWithWork() const;

    bool isLoaded() const { return m_loaded; }
    const std::string& problem() const { return m_problem; }

    static StageId idOf(const protocol::StageSummary& stage) { return {stage.agent, stage.workspace}; }
    static bool hasWork(const protocol::StageSummary& stage) { return stage.changes + stage.commits > 0; }

Q_SIGNALS:
    void changed();

private:
    const BrokerLink& m_link;
    std::vector<protocol::StageSummary> m_stages;
    std::string m_problem;
    bool m_watched = false;
    bool m_loaded = false;
    bool m_loading = false;
    bool m_behind = false;
    BrokerLine m_line;
};

} // namespace gatehouse::ui
