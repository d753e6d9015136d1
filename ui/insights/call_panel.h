#pragma once

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace gatehouse::ui {

class CallModel;
class CallTable;
class EmptyState;
class Inquiry;
class Label;

/// The list of calls and its count, or what stands in its place: a search's progress, or why there is none.
class CallPanel : public QWidget {
    Q_OBJECT

public:
    enum class Log { Live, Closed };

    CallPanel(Inquiry& inquiry, CallModel& model, Log log);

    CallTable& table() const { return *m_table; }

Q_SIGNALS:
    void clearWanted();
    void listsWanted(bool shown);

private:
    QWidget* makeFooter();
    void showState();
    void sayWhyEmpty();
    void showCount();
    void showFollowing();
    void remedy();

    Inquiry& m_inquiry;
    CallModel& m_model;
    Log m_log;

    CallTable* m_table;
    EmptyState* m_empty;
    QProgressBar* m_progress;
    Label* m_count;
    QPushButton* m_lists;
    Label* m_following;
    QPushButton* m_follow;
};

} // namespace gatehouse::ui
