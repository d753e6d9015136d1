#pragma once

#include "ui/common/background.h"
#include "ui/insights/log_source.h"

#include <QFrame>
#include <QTimer>

class QScrollArea;

namespace gatehouse::ui {

class EmptyState;
class Label;
class LogCheck;

/// Reads the chosen call in the background, and shows its story.
class StoryPane : public QFrame {
    Q_OBJECT

public:
    StoryPane(const protocol::Home& home, const LogCheck& check);

    /// A call by the `seq` of its start, or none.
    void tell(std::optional<audit::Seq> call);

    /// Reads it again soon, and keeps the reader's place.
    void refresh();

    void takeFocus();

private:
    void load();
    void present(const Story& story);
    void showInstead(const QString& icon, const QString& title, const QString& advice);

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

    LogSource m_source;
    Background m_background;
};

} // namespace gatehouse::ui
