#pragma once

#include "tests/ui/desk.h"
#include "ui/changes/change_view.h"

namespace gatehouse::test {

/// A desk at which an agent called "coder" works, and a person reviews on the Changes page.
class ReviewDesk : public Desk {
public:
    /// Runs a command outside the sandbox, in the workspace, and gives its output. It must succeed.
    std::string shell(const std::string& command) const;
    void makeRepository() const;

    McpClient& coder();
    /// Has the agent run a command, which must succeed, and gives its call.
    std::string work(std::string_view command);

    /// Opens the window on the Changes page.
    QWidget& openChanges();
    QWidget& page() const;
    ui::ChangeView& files() const { return *part<ui::ChangeView>(page()); }

    std::string outline() const;
    void awaitRow(std::string_view words) const;
    QModelIndex row(const QString& name) const;

    /// Selects a row, and waits until the diff on view holds `words`.
    void select(const QString& name, const QString& words);
    void clickBox(const QString& name);
    /// Lets any delay pass, and clicks a button of the page once it is enabled.
    void press(const char* button);
    void confirmDiscard();

    std::string real(std::string_view name) const { return read(fmt::format("home/project/{}", name)); }
    bool hasReal(std::string_view name) const { return has(fmt::format("home/project/{}", name)); }

private:
    std::optional<McpClient> m_coder;
};

/// A line for each row of a tree, open or not: its depth, its box and its words.
std::string outlineOf(const QAbstractItemModel& model, const QModelIndex& parent = {}, int depth = 0);
QModelIndex rowNamed(const QAbstractItemModel& model, const QString& name);

} // namespace gatehouse::test
