#include "tests/ui/review_desk.h"

#include "ui/changes/changes_page.h"
#include "ui/changes/diff_view.h"
#include "ui/changes/discard_dialog.h"
#include "ui/window/main_window.h"

#include <QAbstractItemModelTester>

namespace gatehouse::test {

std::string ReviewDesk::shell(const std::string& command) const {
    Launch bash = launch({});
    bash.arguments = {"/bin/bash", "-ec", command};
    const CommandResult result = RunningCommand(std::move(bash)).finish();
    if (result.status != 0) must<void>(fail("`{}` failed: {}", command, result.err));
    return result.out;
}

void ReviewDesk::makeRepository() const {
    shell("git init -q -b main; git config user.name Tester; git config user.email tester@example.test;"
          "git add -A; git commit -q --allow-empty -m Start");
}

McpClient& ReviewDesk::coder() {
    if (!m_coder) m_coder.emplace(connectAgent({.agent = "coder"}));
    return *m_coder;
}

std::string ReviewDesk::work(std::string_view command) {
    const ToolResult result = coder().run(command);
    if (result.exitCode() != 0) must<void>(fail("`{}` failed: {}", command, result.text));
    return result.call();
}

QWidget& ReviewDesk::openChanges() {
    click(part(openWindow(), "changesPlace"));
    if (!page().findChild<QAbstractItemModelTester*>())
        new QAbstractItemModelTester(files().model(), &files());
    return page();
}

QWidget& ReviewDesk::page() const {
    return *part<ui::ChangesPage>(*console->window());
}

std::string ReviewDesk::outline() const {
    return outlineOf(*files().model());
}

void ReviewDesk::awaitRow(std::string_view words) const {
    if (!eventually([&] { return outline().contains(words); }))
        must<void>(fail("no row came to say \"{}\". There was:\n{}{}", words, outline(), textOf(page())));
}

QModelIndex ReviewDesk::row(const QString& name) const {
    awaitRow(name.toStdString());
    return rowNamed(*files().model(), name);
}

void ReviewDesk::select(const QString& name, const QString& words) {
    files().setCurrentIndex(row(name));
    const auto* diff = part<ui::DiffView>(page());
    if (!eventually([&] { return diff->isVisible() && diff->textOnView().contains(words); }))
        must<void>(fail("the diff never held \"{}\". There was:\n{}\n{}", words.toStdString(),
                        diff->textOnView().toStdString(), textOf(page())));
}

void ReviewDesk::clickBox(const QString& name) {
    const QModelIndex wanted = row(name);
    files().scrollTo(wanted);
    QTest::mouseClick(files().viewport(), Qt::LeftButton, {}, files().boxOf(wanted).center());
}

void ReviewDesk::press(const char* button) {
    auto* wanted = part<QPushButton>(page(), button);
    const auto isReady = [&] {
        pass(std::chrono::seconds(1));
        return wanted->isVisible() && wanted->isEnabled();
    };
    if (!eventually(isReady)) must<void>(fail("\"{}\" was never enabled:\n{}", button, textOf(page())));
    click(wanted);
}

void ReviewDesk::confirmDiscard() {
    pass(ui::DiscardDialog::kDelay);
    click(part(page(), "confirm"));
}

std::string outlineOf(const QAbstractItemModel& model, const QModelIndex& parent, int depth) {
    std::string lines;
    for (int number = 0; number < model.rowCount(parent); ++number) {
        const QModelIndex row = model.index(number, 0, parent);
        const QVariant box = row.data(Qt::CheckStateRole);
        lines += fmt::format("{:{}}{}{}\n", "", 2 * depth,
                             box.isValid() ? std::array{"[ ] ", "[-] ", "[x] "}.at(box.toUInt()) : "",
                             row.data(Qt::AccessibleTextRole).toString().toStdString());
        lines += outlineOf(model, row, depth + 1);
    }
    return lines;
}

QModelIndex rowNamed(const QAbstractItemModel& model, const QString& name) {
    const auto rows =
        model.match(model.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive);
    if (rows.isEmpty())
        must<void>(fail("no row is called \"{}\":\n{}", name.toStdString(), outlineOf(model)));
    return rows.first();
}

} // namespace gatehouse::test
