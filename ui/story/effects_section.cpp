#include "ui/story/effects_section.h"

#include "broker/protocol/changes.h"
#include "sandbox/isolation.h"
#include "ui/common/fact_list.h"
#include "ui/common/label.h"
#include "ui/common/parts.h"
#include "ui/common/words.h"

#include <ranges>

namespace gatehouse::ui {
namespace {

QString listOfPrograms(QStringList items) {
    items.removeDuplicates();
    if (std::cmp_less_equal(items.size(), StoryColumn::kMostItems)) return items.join(", ");
    return items.first(StoryColumn::kMostItems).join(", ") + ", …";
}

} // namespace

void EffectsSection::add() {
    QStringList programs;
    for (const std::string& program : textsAt(m_story.finished(), "programs"))
        programs.append(Words::path(program));
    const std::pair<QString, std::vector<const json::object*>> lists[] = {
        {tr("Files read"), filesIn(m_story, audit::EventType::FilesRead)},
        {tr("Files changed"), filesIn(m_story, audit::EventType::FilesChanged)},
        {tr("Applied"), filesIn(m_story, audit::EventType::ChangesApplied)}};
    const bool isUnseen = m_story.finished().contains("exit_code") &&
                          enumAt<Isolation>(m_story.finished(), "isolation") > Isolation::Namespace;
    if (programs.isEmpty() && !isUnseen &&
        std::ranges::all_of(lists, [](const auto& list) { return list.second.empty(); }))
        return;

    m_column.addHeading(tr("Effects"));
    FactList& facts = m_column.addFacts();
    if (!programs.isEmpty()) facts.add(tr("Programs"), {{listOfPrograms(programs)}});
    for (const auto& [name, files] : lists)
        if (!files.empty()) facts.add(name, makeFileList(files, m_story.workspace()));
    if (!programs.isEmpty() && !m_story.call.summary.isUnsandboxed()) addBlindSpots();
    if (isUnseen)
        m_column.add(new Label({muted(tr("It ran on a kernel of its own, so which programs it started and "
                                         "which files it read is not recorded."))},
                               "small"));
}

void EffectsSection::addBlindSpots() {
    const json::object& finished = m_story.finished();
    m_column.add(new Label(
        {muted(flagAt(finished, "watched") ? tr("Of the files that it read, only watched ones are recorded.")
                                           : tr("Which files it read is not recorded."))},
        "small"));
    if (!objectAt(finished, "left_out").empty())
        m_column.add(
            new Label({{tr("Some of its opens were left out of the record."), Tone::Caution}}, "small"));
}

std::vector<const json::object*> EffectsSection::filesIn(const Story& story, audit::EventType type) {
    std::vector<const json::object*> files;
    for (const audit::Event& event : story.call.events) {
        if (event.type() != type) continue;
        for (const json::value& file : arrayAt(event.fields, "files"))
            if (file.is_object()) files.push_back(&file.get_object());
    }
    return files;
}

QWidget* EffectsSection::makeFileList(const std::vector<const json::object*>& files,
                                      const std::string& workspace) {
    auto* list = new QWidget;
    QVBoxLayout* lines = makeColumn(list, 0);
    for (const json::object* file : files | std::views::take(StoryColumn::kMostItems)) {
        const std::string path = textAt(*file, "path");
        const std::string other = textAt(*file, file->contains("to") ? "to" : "from");
        Phrase words = fill(sentenceFor(*file),
                            {{Words::path(path, workspace), Tone::Accent},
                             {Words::path(other, workspace)},
                             {Words::path(textAt(*file, "program"))}},
                            Tone::Muted);
        if (file->contains("as"))
            words += fill(tr(", as %1"), {{Words::path(textAt(*file, "as"), workspace)}}, Tone::Muted);
        lines->addWidget(m_column.linkToPath(words, path));
    }
    if (const auto more = std::ssize(files) - std::int64_t{StoryColumn::kMostItems}; more > 0)
        lines->addWidget(new Label({muted(tr("and %1 more").arg(Words::number(more)))}));
    return list;
}

/// Of its path, its other name and the program that opened it.
QString EffectsSection::sentenceFor(const json::object& file) {
    const std::string how = textAt(file, "how");
    if (how == "write" || how == "read_write") return tr("%1 · opened for writing by %3");
    if (how == "exec") return tr("%1 · run by %3");
    if (how == "rename") return tr("%1 · renamed to %2 by %3");
    if (how == "link") return tr("%1 · linked as %2 by %3");
    if (!how.empty()) return tr("%1 · opened by %3");
    if (!file.contains("kind")) return QStringLiteral("%1");
    const auto kind = enumAt<protocol::ChangeKind>(file, "kind");
    if (kind == protocol::ChangeKind::Added) return tr("%1 · added");
    if (kind == protocol::ChangeKind::Deleted) return tr("%1 · deleted");
    return kind == protocol::ChangeKind::Renamed ? tr("%1 · renamed from %2") : tr("%1 · modified");
}

} // namespace gatehouse::ui
