#include "ui/changes/change_row.h"

#include "ui/common/words.h"

namespace gatehouse::ui {

ChangeRow::ChangeRow(const ChangeModel& model, const QModelIndex& index) {
    constexpr std::size_t kShortId = 7;
    const ChangeTree::Node& node = model.nodeAt(index);
    const ChangeModel::Tally& tally = model.tallyAt(index);
    name = {{Words::path(node.name)}};
    switch (node.kind) {
    case ChangeTree::Kind::Root: break;
    case ChangeTree::Kind::Group: describeGroup(model, index); break;
    case ChangeTree::Kind::Folder:
        icon = "folder";
        note = {muted(ChangeWords::files(tally.items))};
        break;
    case ChangeTree::Kind::File:
    case ChangeTree::Kind::Branch: describeItem(model, node); return;
    case ChangeTree::Kind::Commit:
        icon = "commit";
        name = {{Words::line(node.name)}};
        note = {muted(Words::line(node.path.substr(0, kShortId)))};
        break;
    }
    // Caches change all the time, and nobody is about to apply them.
    if (tally.marked > 0 && node.group != Group::Ignored)
        note = {strong(tr("%1 to look at").arg(Words::number(tally.marked)), Tone::Caution)};
}

void ChangeRow::describeGroup(const ChangeModel& model, const QModelIndex& index) {
    const Group group = model.nodeAt(index).group;
    const ChangeModel::Tally& tally = model.tallyAt(index);
    const ChangeWords::GroupLook look = ChangeWords::group(group);
    const std::int64_t count = group == Group::Commits
                                   ? model.tree()->choiceAt(ChangeModel::numberOf(index)).commits()
                                   : tally.items;
    icon = look.icon;
    tone = group == Group::Ready ? Tone::Good : look.tone;
    name = {strong(look.title, look.tone), muted("  " + Words::number(count))};
    const QString ticked =
        tally.ticked == tally.items ? tr("All ticked") : tr("%1 ticked").arg(Words::number(tally.ticked));
    note = {muted(look.rule.isEmpty() ? ticked : look.rule)};
}

void ChangeRow::describeItem(const ChangeModel& model, const ChangeTree::Node& node) {
    const Listing& listing = *model.tree()->listing();
    const Ticks& ticks = *model.ticks();
    if (const auto caveats = ChangeWords::caveats(listing, node.item); !caveats.empty())
        reason = caveats.front().reason;
    if (const protocol::Change* file = listing.change(node.item)) {
        icon = ChangeWords::icon(*file);
        note = {muted(ChangeWords::kind(file->kind))};
        lines = ChangeWords::lines(model.lineCountOf(node.item).value_or(LineCount()));
        if (reason.isEmpty() && !file->from.empty()) reason = tr("Was %1").arg(Words::path(file->from));
    } else {
        const protocol::Branch& branch = *listing.branch(node.item);
        icon = "branch";
        note = {muted(ChangeWords::commits(std::ssize(branch.commits)))};
        if (const auto awaited = ticks.fileAwaitedBy(node.item); awaited && ticks.isTicked(node.item))
            reason = tr("Stays staged until %1 is ticked").arg(Words::path(listing.change(*awaited)->path));
        if (reason.isEmpty()) reason = ChangeWords::landing(branch);
    }
    if (const Mark mark = ticks.markOf(node.item); mark != Mark::None)
        note = {strong(mark == Mark::New ? tr("Just arrived") : tr("Changed again"), Tone::Caution)};
}

QString ChangeRow::inWords() const {
    QStringList parts{plainText(name).simplified(), plainText(note), plainText(lines), reason};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace gatehouse::ui
