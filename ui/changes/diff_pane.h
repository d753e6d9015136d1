#pragma once

#include "ui/changes/change_tree.h"
#include "ui/changes/diff_view.h"
#include "ui/link/broker_line.h"

#include <QFrame>
#include <QTimer>

namespace gatehouse::ui {

class Banner;
class EmptyState;
class Label;

/// The selected file, folder or branch: what it is, why it needs a closer look, and its differences.
class DiffPane : public QFrame {
    Q_OBJECT

public:
    explicit DiffPane(const protocol::Home& home);

    /// Reads the differences again only if the row is another, or its contents are.
    void present(const ChangeTree& tree, std::size_t node);
    void clear();
    /// For when the person's own files may have changed.
    void reload();
    void takeFocus();

Q_SIGNALS:
    void stepWanted(Qt::ArrowType direction);
    void discardWanted();
    /// The broker would not show what is listed.
    void refused();

private:
    QWidget* makeHeader();
    void describe(const ChangeTree::Node& node);
    void showCaveats();
    void load();
    void showDiff(Diff diff);
    void showInstead(const QString& icon, const QString& title, const QString& advice);

    Choice m_choice;
    std::optional<std::pair<StageId, ChangeTree::Place>> m_place;
    Phrase m_facts;
    DiffView::Scroll m_scroll = DiffView::Scroll::ToTop;
    int m_generation = 0; ///< Tells an answer about an earlier choice.
    bool m_loading = false;
    QTimer m_slow;

    QWidget* m_header = nullptr;
    Label* m_title;
    Banner* m_caveats;
    DiffView* m_view;
    EmptyState* m_instead;
    BrokerLine m_line;
};

} // namespace gatehouse::ui
