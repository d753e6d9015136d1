#include "ui/changes/diff_request.h"

#include "ui/common/words.h"
#include "ui/link/broker_line.h"

namespace gatehouse::ui {

DiffRequest::DiffRequest(Choice choice) : m_choice(std::move(choice)) {}

bool DiffRequest::isTooLarge() const {
    constexpr std::size_t kMostFiles = 300;
    constexpr std::int64_t kMostBytes = 8 * 1024 * 1024;
    if (m_choice.items.size() > kMostFiles) return true;
    std::int64_t bytes = 0;
    for (const Item item : m_choice.items)
        if (const protocol::Change* file = m_choice.listing->change(item)) bytes += file->size;
    return m_choice.items.size() > 1 && bytes > kMostBytes;
}

json::object DiffRequest::write() const {
    protocol::Selection selection = m_choice.selection();
    (m_choice.files() > 0 ? selection.branches : selection.paths).reset();
    return toJson(selection);
}

Diff DiffRequest::read(const json::value& reply) const {
    const bool isOneFile = m_choice.items.size() == 1 && m_choice.files() == 1;
    Diff diff(textAt(fieldsOf(reply), "patch"), isOneFile ? Diff::Names::Hidden : Diff::Names::Shown);
    for (const std::string& path : textsAt(fieldsOf(reply), "skipped"))
        diff.addNote(tr("%1 is too large to compare").arg(Words::path(path)));
    // A patch knows neither folders nor most permissions.
    for (const Item item : m_choice.items) {
        const protocol::Change* file = m_choice.listing->change(item);
        if (!file || file->type != protocol::FileKind::Folder) continue;
        const QString sentence = file->kind == protocol::ChangeKind::Added ? tr("%1 is a new folder")
                                 : file->kind == protocol::ChangeKind::Deleted
                                     ? tr("The folder %1 is deleted")
                                     : tr("The folder %1 is new, or has new permissions");
        diff.addNote(sentence.arg(Words::path(file->path)));
    }
    if (diff.lines().empty()) diff.addNote(tr("No line differs from what you have now"));
    return diff;
}

} // namespace gatehouse::ui
