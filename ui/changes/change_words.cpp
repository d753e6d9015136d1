#include "ui/changes/change_words.h"

#include "ui/common/words.h"
#include "ui/wording/broker_words.h"

namespace gatehouse::ui {

ChangeWords::GroupLook ChangeWords::group(Group group) {
    switch (group) {
    case Group::Ready: return {tr("Ready"), {}, "allowed", Tone::Plain};
    case Group::Commits: return {tr("Commits"), tr("Arrive as commits"), "branch", Tone::Plain};
    case Group::Risky: return {tr("Risky"), tr("Each needs its own yes"), "warning", Tone::Caution};
    case Group::Conflict: return {tr("Conflicts"), tr("Cannot be applied yet"), "conflict", Tone::Bad};
    case Group::Denied: return {tr("Denied"), tr("Never applied"), "blocked", Tone::Bad};
    case Group::Ignored: return {tr("Ignored by git"), tr("Stay unless ticked"), "ignored", Tone::Plain};
    }
    std::unreachable();
}

QString ChangeWords::stage(const StageId& stage) {
    return tr("%1 in %2").arg(Words::line(stage.agent), Words::path(stage.workspace));
}

QString ChangeWords::files(std::int64_t count) {
    return tr("%Ln files", nullptr, static_cast<int>(count));
}

QString ChangeWords::commits(std::int64_t count) {
    return tr("%Ln commits", nullptr, static_cast<int>(count));
}

QString ChangeWords::amount(std::int64_t fileCount, std::int64_t commitCount) {
    if (commitCount == 0) return files(fileCount);
    return fileCount == 0 ? commits(commitCount)
                          : tr("%1 and %2").arg(files(fileCount), commits(commitCount));
}

Phrase ChangeWords::lines(const LineCount& count) {
    Phrase phrase;
    if (count.added > 0) phrase.append({u'+' + Words::number(count.added), Tone::Good});
    if (count.added > 0 && count.removed > 0) phrase.append({" "});
    if (count.removed > 0) phrase.append({u'−' + Words::number(count.removed), Tone::Bad});
    return phrase;
}

QString ChangeWords::kind(protocol::ChangeKind kind) {
    switch (kind) {
    case protocol::ChangeKind::Added: return tr("Added");
    case protocol::ChangeKind::Modified: return tr("Modified");
    case protocol::ChangeKind::Deleted: return tr("Deleted");
    case protocol::ChangeKind::Renamed: return tr("Renamed");
    }
    std::unreachable();
}

QString ChangeWords::icon(const protocol::Change& change) {
    if (change.type == protocol::FileKind::Folder) return "folder";
    return change.type == protocol::FileKind::Link ? "link" : "file";
}

QString ChangeWords::landing(const protocol::Branch& branch) {
    const QString target = Words::line(branch.landsOn);
    const QString where = branch.landsOn == branch.name ? tr("Moves %1 forward").arg(target)
                                                        : tr("Lands on a new branch, %1").arg(target);
    return branch.repository == "." ? where : tr("%1, in %2").arg(where, Words::path(branch.repository));
}

std::vector<ChangeWords::Caveat> ChangeWords::caveats(const Listing& listing, Item item) {
    const protocol::Change* file = listing.change(item);
    const protocol::Branch* branch = listing.branch(item);
    const auto why = [](std::string_view said) { return BrokerWords::caveat(said).value_or(sentence(said)); };
    std::vector<Caveat> found;
    if (const std::string& denial = file ? file->denial : branch->denial; !denial.empty())
        found.push_back({Tone::Bad, "blocked", why(denial), tr("It cannot be applied, only discarded.")});
    if (file && !file->conflict.empty())
        found.push_back(
            {Tone::Bad, "conflict", why(file->conflict),
             tr("Edit your file until both changes fit, or discard the agent’s and have it try again.")});
    if (const std::string& risk = file ? file->risk : branch->risk; !risk.empty())
        found.push_back({Tone::Caution, "warning", why(risk),
                         listing.canApply(item) ? tr("Read it before you tick its box.") : QString()});
    if (file && file->merges)
        found.push_back({Tone::Muted, "conflict", tr("You changed this file too."),
                         tr("Both changes fit, and Apply keeps both.")});
    return found;
}

QString ChangeWords::sentence(std::string_view message) {
    QString text = Words::line(message, 1000);
    // A first word with more than letters in it is a name, and keeps its case.
    const QString first = text.section(u' ', 0, 0);
    if (!first.isEmpty() && std::ranges::all_of(first, [](QChar letter) { return letter.isLetter(); }))
        text[0] = text[0].toUpper();
    return text.isEmpty() || text.endsWith(u'.') ? text : text + u'.';
}

} // namespace gatehouse::ui
