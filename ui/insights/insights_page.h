#pragma once

#include "ui/insights/call_model.h"

#include <QWidget>

class QPushButton;

namespace gatehouse::ui {

class Banner;
class CallTable;
class EmptyState;
class FilterBar;
class Label;
class LogCheck;
class StoryPane;

/// Sandbox Insights: whether the log is whole, its calls as they come, and the story of one.
class InsightsPage : public QWidget {
    Q_OBJECT

public:
    InsightsPage(const protocol::Home& home, LogCheck& check);

    void takeFocus();
    void logGrew();

    /// Selects it, and clears the filters that might hide it.
    void showCall(const std::string& call);
    /// Likewise, by the `seq` of a call's start, a pin or an alert.
    void showRow(audit::Seq seq);

private:
    QWidget* makeList();
    void showIntegrity();
    void showList();
    void showCount();
    void applyFilter();
    void selectionChanged();
    void restoreSelection();

    LogCheck& m_check;
    CallModel* m_model;
    std::optional<audit::Seq> m_selected;
    bool m_showsLists = false;

    Banner* m_integrity;
    QPushButton* m_verify;
    FilterBar* m_filters;
    CallTable* m_table;
    EmptyState* m_empty;
    Label* m_count;
    QPushButton* m_lists;
    Label* m_following;
    QPushButton* m_follow;
    StoryPane* m_story;
};

} // namespace gatehouse::ui
