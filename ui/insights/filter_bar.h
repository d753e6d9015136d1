#pragma once

#include "broker/audit/query.h"

#include <QWidget>

class QComboBox;

namespace gatehouse::ui {

/// Chooses calls by agent, tool and decision.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    audit::CallFilter filter() const;
    void clear();
    void takeFocus();

    /// Adds the names that it does not offer yet, and leaves the choice alone.
    void offer(const std::vector<std::string>& agents, const std::vector<std::string>& tools);

Q_SIGNALS:
    void changed();

private:
    QComboBox* addChooser(const char* id, const QString& name, const QString& everything);

    QComboBox* m_agent;
    QComboBox* m_tool;
    QComboBox* m_decision;
};

} // namespace gatehouse::ui
