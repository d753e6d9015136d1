#pragma once

#include "ui/common/background.h"
#include "ui/insights/log_source.h"

#include <QAbstractTableModel>
#include <QCache>

#include <set>

namespace gatehouse::ui {

/// The log's calls, pins and alerts, oldest first. It keeps one number for each, and reads the words of a row
/// in the background when a view first asks for them.
class CallModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, AgentColumn, ActionColumn, VerdictColumn, TookColumn, ColumnCount };

    explicit CallModel(const protocol::Home& home, audit::CallFilter filter = {});

    const audit::CallFilter& filter() const { return m_filter; }
    void setFilter(const audit::CallFilter& filter);

    /// Takes in what the log has gained. Rows are only added or changed, unless the log has lost some.
    void catchUp();
    /// Forgets what it has read, and reads it again.
    void reload();

    /// Gives `found` the call's place in the log, if it has one.
    void find(const std::string& call, std::function<void(audit::Seq)> found);

    audit::Seq seqAt(int row) const { return m_seqs[static_cast<std::size_t>(row)]; }
    std::optional<int> rowOf(audit::Seq seq) const;

    /// Whether the rows are those of the present filter.
    bool isLoaded() const { return m_loaded; }
    /// Why the log could not be read, if it could not.
    const std::string& problem() const { return m_problem; }

    // Of the whole log, whatever the filter.
    std::int64_t totalCalls() const { return m_totalCalls; }
    std::int64_t totalLists() const { return m_totalLists; }
    const std::vector<std::string>& agents() const { return m_agents; }
    const std::vector<std::string>& tools() const { return m_tools; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    /// After each look at the log.
    void updated();
    /// The calls from `first` to `last` may have new events.
    void callsChanged(gatehouse::audit::Seq first, gatehouse::audit::Seq last);

private:
    void apply(LogUpdate update);
    void replaceAll(std::vector<audit::Seq> seqs);
    void insertMissing(const std::vector<audit::Seq>& seqs);
    void fetchAround(int row);
    void keep(CallRow row);

    audit::CallFilter m_filter;
    std::vector<audit::Seq> m_seqs;
    QCache<audit::Seq, CallRow> m_rows;
    std::set<audit::Seq> m_fetching;
    audit::Seq m_seen = 0;
    int m_generation = 0; ///< Tells an update that was asked for before a reload.
    bool m_loaded = false;
    bool m_updating = false;
    bool m_behind = false;

    std::string m_problem;
    std::int64_t m_totalCalls = 0;
    std::int64_t m_totalLists = 0;
    std::vector<std::string> m_agents;
    std::vector<std::string> m_tools;

    LogSource m_source;
    Background m_background;
};

} // namespace gatehouse::ui
