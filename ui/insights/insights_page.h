#pragma once

#include "broker/protocol/home.h"
#include "ui/insights/question.h"

#include <QWidget>

#include <deque>

namespace gatehouse::ui {

class ActivityCard;
class CallModel;
class CallPanel;
class FilterBar;
class Inquiry;
class LogCheck;
class PathNote;
class StoryPane;

/// Sandbox Insights: whether the log is whole, the calls that answer a question, and the story of one.
class InsightsPage : public QWidget {
    Q_OBJECT

public:
    /// It needs no broker, and never changes the log.
    InsightsPage(const protocol::Home& home, LogCheck& check);

    void takeFocus();
    void logGrew();

    const Question& question() const;
    /// Back leads to the question before.
    void ask(const Question& question);
    /// Whether any of the answer on view is still being read.
    bool isBusy() const;

    /// Selects it, and clears the filters that might hide it.
    void showCall(const std::string& call);
    /// Likewise, by any event. One that is part of no row is told without one.
    void showRow(audit::Seq seq);

protected:
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A step on the way back.
    struct Visit {
        Question question;
        std::optional<audit::Seq> selected;
    };

    QWidget* makeList(const protocol::Home& home, LogCheck& check);
    void connectParts();

    void askFor(const audit::CallFilter& filter);
    void searchFor(const audit::CallFilter& filter);
    void pose(Question question);
    void remember(const Visit& before);
    void keepStep(const Visit& visit);
    void goBack();

    void showSurvey();
    void showState();
    void jumpTo(audit::Seq row);
    void select(std::optional<audit::Seq> seq);
    void selectionChanged();
    void restoreSelection();

    Inquiry* m_inquiry;
    CallModel* m_model;
    std::deque<Visit> m_trail;
    bool m_isTyping = false; ///< A search is one step, however many times it applied on the way.
    bool m_showsLists = false;
    bool m_isBehind = false;
    std::optional<audit::Seq> m_selected;
    bool m_seeksSelected = false;

    ActivityCard* m_activity;
    FilterBar* m_filters;
    PathNote* m_pathNote;
    CallPanel* m_calls;
    StoryPane* m_story;
};

} // namespace gatehouse::ui
