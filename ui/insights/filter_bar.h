#pragma once

#include "ui/insights/log_search.h"
#include "ui/insights/search_field.h"

class QPushButton;

namespace gatehouse::ui {

class Chooser;

/// The search, and every filter but the time.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(SearchField::Paths paths);

    /// Without a signal. It replaces what is half typed.
    void present(const audit::CallFilter& filter);
    /// Leaves the choices alone.
    void offer(const Survey& survey);
    void allowBack(bool allowed);
    void allowClearing(bool allowed);
    void takeFocus();

Q_SIGNALS:
    void chosen(const gatehouse::audit::CallFilter& filter);
    void searched(const gatehouse::audit::CallFilter& filter);
    void backWanted();
    void clearWanted();

private:
    void readChoices();
    void offerAlerts(const std::vector<std::string>& kinds);
    void offerSessions(const std::vector<audit::SessionSummary>& sessions);
    void allow(QPushButton* button, bool allowed);

    audit::CallFilter m_filter;
    SearchField* m_search;
    QPushButton* m_back;
    QPushButton* m_clear;
    Chooser* m_agent;
    Chooser* m_session;
    Chooser* m_tool;
    Chooser* m_decision;
    Chooser* m_alert;
};

} // namespace gatehouse::ui
