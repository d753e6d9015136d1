#pragma once

#include "broker/audit/query.h"

#include <QTableWidget>

namespace gatehouse::ui {

/// How many of the listed calls each agent made, and how they were decided.
class TotalsTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column {
        AgentColumn,
        CallsColumn,
        AllowedColumn,
        AskedColumn,
        BlockedColumn,
        LatestColumn,
        ColumnCount
    };

    TotalsTable();

    void present(const std::vector<audit::AgentTotals>& totals);

Q_SIGNALS:
    /// With a decision, if it was that column's number.
    void chosen(const std::string& agent, std::optional<gatehouse::Decision> decision);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void put(int row, Column column, const Span& words);

    std::vector<std::string> m_agents;
};

} // namespace gatehouse::ui
