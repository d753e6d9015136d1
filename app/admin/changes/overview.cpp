#include "app/admin/changes/overview.h"

#include "app/shared/ink.h"
#include "app/shared/output.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <set>

namespace gatehouse::app {
namespace {

using protocol::Change;
using protocol::ChangeKind;

/// In the order in which they are printed.
enum class Group { Plain, Conflicting, Risky, Denied, Ignored };

Group groupOf(const Change& change) {
    if (!change.denial.empty()) return Group::Denied;
    if (!change.risk.empty()) return Group::Risky;
    if (change.ignored) return Group::Ignored;
    return change.conflict.empty() ? Group::Plain : Group::Conflicting;
}

std::string_view headingOf(Group group) {
    switch (group) {
    case Group::Plain: return "Ready to apply";
    case Group::Conflicting: return "In conflict: discard these, or apply the others by name";
    case Group::Risky: return "Risky: each is applied only when you name it";
    case Group::Denied: return "Denied: these are never applied";
    case Group::Ignored: return "Ignored by git: applied only when you name the file or its ignored folder";
    }
    std::unreachable();
}

Ink inkOf(ChangeKind kind) {
    if (kind == ChangeKind::Added) return Ink::Green;
    return kind == ChangeKind::Deleted ? Ink::Red : Ink::Yellow;
}

void printHeading(std::string_view text) {
    fmt::print("\n{}\n", inked(Ink::Bold, text));
}

void printReasons(std::initializer_list<std::string_view> reasons) {
    for (const std::string_view reason : reasons)
        if (!reason.empty()) fmt::print("{:12}{}\n", "", inked(Ink::Faint, reason));
}

void printChange(const Change& change) {
    const std::string name = fmt::format("{}{}{}", change.from.empty() ? "" : change.from + " → ",
                                         change.path, change.type == protocol::FileKind::Folder ? "/" : "");
    fmt::print("  {}  {}{}\n", inked(inkOf(change.kind), fmt::format("{:8}", nameOf(change.kind))),
               inked(Ink::Plain, name),
               change.type == protocol::FileKind::Link ? inked(Ink::Faint, " (link)") : "");
    printReasons({change.denial, change.risk, change.conflict,
                  change.merges ? "You changed it too, and both changes fit." : ""});
}

/// Each ignored change is counted under the outermost folder that holds no other kind.
void printIgnoredByFolder(const protocol::Review& review, const std::vector<const Change*>& ignored) {
    std::set<std::string_view> mixed;
    for (const Change& change : review.changes)
        for (std::size_t end = 0;
             !change.ignored && (end = change.path.find('/', end + 1)) != std::string::npos;)
            mixed.emplace(change.path.data(), end);
    std::map<std::string_view, std::vector<const Change*>> folders;
    for (const Change* change : ignored) {
        const std::string_view path = change->path;
        std::size_t end = path.find('/', 1);
        while (end != std::string::npos && mixed.contains(path.substr(0, end)))
            end = path.find('/', end + 1);
        folders[path.substr(0, end)].push_back(change);
    }
    for (const auto& [outermost, changes] : folders) {
        if (changes.size() == 1) {
            printChange(*changes.front());
            continue;
        }
        std::string shared = changes.front()->path;
        std::int64_t bytes = 0;
        for (const Change* change : changes) {
            bytes += change->size;
            while (!isWithin(change->path, shared))
                shared.resize(shared.rfind('/'));
        }
        fmt::print("  {}  {}\n", inked(Ink::Plain, shared + "/"),
                   inked(Ink::Faint,
                         fmt::format("{}, {}", counted(std::ssize(changes), "change"), sizeInWords(bytes))));
    }
}

void printBranch(const protocol::Branch& branch) {
    constexpr std::size_t kShortId = 8;
    printHeading(fmt::format("Commits on {}{}{}", branch.name,
                             branch.repository == "." ? "" : " in " + branch.repository,
                             branch.landsOn == branch.name || branch.landsOn.empty()
                                 ? ""
                                 : ", to land on the new branch " + branch.landsOn));
    for (const protocol::Commit& commit : branch.commits)
        fmt::print("  {}  {}\n", inked(Ink::Yellow, commit.id.substr(0, kShortId)),
                   inked(Ink::Plain, commit.subject));
    if (!branch.denial.empty())
        printReasons({"Denied: " + branch.denial});
    else if (!branch.risk.empty())
        printReasons({"Risky, so applied only with --branch " + branch.name, branch.risk});
}

void printNextSteps(const ChosenStage& stage, bool hasPlainWork) {
    const auto suggest = [&](std::string_view purpose, const char* verb, bool needsPath = false) {
        std::vector<std::string> words{verb};
        if (!stage.selection().session.empty())
            words.insert(words.end(), {"--session", stage.selection().session});
        fmt::print("{:13}{}\n", purpose,
                   inked(Ink::Cyan, stage.command(words) + (needsPath ? " PATH…" : " [PATH…]")));
    };
    fmt::print("\n");
    suggest("To read:", "diff");
    suggest("To apply:", "apply", !hasPlainWork);
    suggest("To discard:", "discard");
}

} // namespace

std::string amountOfWork(std::int64_t changes, std::int64_t commits) {
    if (commits == 0) return counted(changes, "change");
    return (changes == 0 ? "" : counted(changes, "change") + " and ") + counted(commits, "commit");
}

std::int64_t commitsIn(const protocol::Review& review) {
    // Branches may share commits.
    std::set<std::string_view> ids;
    for (const protocol::Branch& branch : review.branches)
        for (const protocol::Commit& commit : branch.commits)
            ids.insert(commit.id);
    return std::ssize(ids);
}

void printOverview(const protocol::Review& review, const ChosenStage& stage) {
    std::map<Group, std::vector<const Change*>> groups;
    for (const Change& change : review.changes)
        groups[groupOf(change)].push_back(&change);
    const auto ignored = groups.contains(Group::Ignored) ? std::ssize(groups[Group::Ignored]) : 0;
    const auto changes = std::ssize(review.changes) - ignored;
    const auto commits = commitsIn(review);
    fmt::print("{}\n", inked(Ink::Plain, fmt::format("Agent {} has {} staged in {}.", stage.selection().agent,
                                                     changes + commits == 0 ? "only ignored files"
                                                                            : amountOfWork(changes, commits),
                                                     stage.selection().workspace)));
    if (!review.warning.empty()) fmt::print("{}\n", inked(Ink::Yellow, "Warning: " + review.warning));

    for (const auto& [group, members] : groups) {
        printHeading(headingOf(group));
        if (group == Group::Ignored && !stage.selection().paths)
            printIgnoredByFolder(review, members);
        else
            for (const Change* change : members)
                printChange(*change);
    }
    std::ranges::for_each(review.branches, printBranch);
    printNextSteps(stage,
                   (groups.contains(Group::Plain) || commits > 0) && !groups.contains(Group::Conflicting));
}

} // namespace gatehouse::app
