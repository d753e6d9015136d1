#pragma once

#include "ui/common/background.h"
#include "ui/story/story.h"

#include <QFrame>
#include <QTimer>

class QScrollArea;

namespace gatehouse::ui {

class EmptyState;
class Label;
class LogCheck;

/// Reads the chosen row in the background, and shows its story.
class StoryPane : public QFrame {
    Q_OBJECT

public:
    StoryPane(const protocol::Home& home, const LogCheck& check);

    /// A row by the `seq` of one of its events, or none.
    void tell(std::optional<audit::Seq> call);

    /// Reads it again soon, and keeps the reader's place.
    void refresh();

    void takeFocus();

Q_SIGNALS:
    /// A link was followed: to the calls with one path, host, alert or session.
    void callsWanted(const gatehouse::audit::CallFilter& filter);
    /// Likewise, to the row that has this event.
    void rowWanted(gatehouse::audit::Seq event);

private:
    void load();
    void present(const Story& story);
    void offerRule(const policy::Subject& subject, const audit::Block& block);
    void showInstead(const QString& icon, const QString& title, const QString& advice);

    const protocol::Home m_home;
    const LogCheck& m_check;
    std::optional<audit::Seq> m_wanted;
    std::optional<audit::Seq> m_shown;
    bool m_loading = false;
    QTimer m_refresh;

    EmptyState* m_empty;
    QWidget* m_header;
    Label* m_verdict;
    Label* m_headline;
    QScrollArea* m_scroller;

    StorySource m_source;
    Background m_background;
};

} // namespace gatehouse::ui
