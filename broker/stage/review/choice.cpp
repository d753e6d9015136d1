#include "broker/stage/review/choice.h"

#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

using protocol::Selection;
using Items = std::vector<const Item*>;
using ItemsByPath = std::map<std::string, const Item*>;

/// "a, b, c and 4 more".
std::string someOf(const std::vector<std::string>& paths) {
    constexpr std::size_t kShown = 5;
    std::string text;
    for (std::size_t index = 0; index < std::min(paths.size(), kShown); ++index)
        text += (index > 0 ? ", " : "") + paths[index];
    return paths.size() > kShown ? fmt::format("{} and {} more", text, paths.size() - kShown) : text;
}

ItemsByPath byPath(const Items& items) {
    ItemsByPath found;
    for (const Item* item : items)
        for (const std::string& path : {item->change.path, item->change.from})
            if (!path.empty()) found.emplace(path, item);
    return found;
}

bool holdsPathIn(const std::set<std::string>& paths, const std::string& folder) {
    const auto next = paths.lower_bound(folder + '/');
    return next != paths.end() && next->starts_with(folder + '/');
}

class Picker {
public:
    Picker(const Survey& survey, const Selection& selection, Chooser chooser)
        : m_survey(survey), m_selection(selection), m_chooser(chooser), m_unchosen(survey.others) {
        if (selection.expect) m_expected.insert(selection.expect->begin(), selection.expect->end());
    }

    Result<Choice> pick(std::vector<StagedBranch> branches) {
        for (const Item& item : m_survey.items)
            if (TRY(isWanted(item)))
                m_choice.items.push_back(&item);
            else
                leave(item);
        if (m_chooser == Chooser::Person)
            TRY(checkSelection(m_survey, branches, m_selection, m_choice.items));
        TRY(dropWhatCannotGoAhead());
        if (m_selection.branches) branches = TRY(namedBranches(std::move(branches), *m_selection.branches));
        const ItemsByPath chosen = byPath(m_choice.items);
        for (StagedBranch& staged : branches)
            TRY(pickBranch(std::move(staged), chosen));
        for (const std::string& path : m_unchosen)
            if (!m_survey.ignored.contains(path) && !m_secret.contains(path)) m_choice.left.push_back(path);
        if (!m_risky.empty())
            m_choice.notes.push_back(
                "These could run code outside the sandbox, and stay staged until they are named: " +
                someOf(m_risky));
        return std::move(m_choice);
    }

private:
    bool wasReviewed(const std::string& digest) const {
        return !m_selection.expect || m_expected.contains(digest);
    }

    Result<bool> isWanted(const Item& item) {
        const protocol::Change& change = item.change;
        if (!change.denial.empty() && item.isNamed)
            return refuse("{} cannot be applied. {}", change.path, change.denial);
        if (!change.denial.empty() && m_chooser != Chooser::Person) m_secret.insert(change.path);
        if (!change.risk.empty() && change.denial.empty() && !item.isNamed && !change.ignored)
            m_risky.push_back(change.path);
        if (m_chooser == Chooser::Person) return change.isPlain() || item.isNamed;
        return change.isPlain() && wasReviewed(change.digest) &&
               !(item.needsAnswer && m_chooser == Chooser::Automatic);
    }

    void leave(const Item& item) {
        m_unchosen.insert(item.change.path);
        if (!item.change.from.empty()) m_unchosen.insert(item.change.from);
    }

    /// A file cannot become a folder, nor a folder a file, unless all that is in its way goes with it.
    std::string hindranceTo(const Item& item) const {
        const protocol::Change& change = item.change;
        if (!change.conflict.empty()) return fmt::format("{}: {}", change.path, change.conflict);
        const Prospect& last = item.prospects.back();
        if (last.real.state.kind == FileKind::Folder && !last.result.sha256.empty() &&
            holdsPathIn(m_unchosen, change.path))
            return fmt::format("{}: It replaces a folder whose other changes are not chosen.", change.path);
        if (last.result.kind == FileKind::Missing || last.real.state.kind != FileKind::Missing) return {};
        std::string folder = parentOf(change.path);
        for (std::string inStage = parentOf(last.place.path); !inStage.empty();
             inStage = parentOf(inStage), folder = parentOf(folder)) {
            const Record* record = last.place.stage->ledger().find(inStage);
            if (record && !record->base.state.sha256.empty() && m_unchosen.contains(folder))
                return fmt::format("{}: It needs the change to {}, which is not chosen.", change.path,
                                   folder);
        }
        return {};
    }

    Result<> dropWhatCannotGoAhead() {
        for (std::vector<std::string> hindrances;; hindrances.clear()) {
            std::erase_if(m_choice.items, [&](const Item* item) {
                std::string hindrance = hindranceTo(*item);
                if (hindrance.empty()) return false;
                hindrances.push_back(std::move(hindrance));
                leave(*item);
                return true;
            });
            if (hindrances.empty()) return {};
            constexpr std::size_t kShown = 10;
            std::string list;
            for (const std::string& hindrance : hindrances | std::views::take(kShown))
                list += "\n  " + hindrance;
            if (hindrances.size() > kShown)
                list += fmt::format("\n  and {} more", hindrances.size() - kShown);
            if (m_chooser == Chooser::Person)
                return refuse("nothing was applied, because of a conflict:{}\nName the other paths to apply "
                              "those, or discard these.",
                              list);
            m_choice.notes.push_back("These are in conflict, and stay staged:" + list);
        }
    }

    /// A yes to a risky file covers a commit only if that has the very contents that were shown.
    static bool riskWasAccepted(const StagedBranch& staged, const ItemsByPath& chosen) {
        return std::ranges::all_of(staged.riskyVersions, [&](const auto& version) {
            const auto item = chosen.find(version.first);
            return item != chosen.end() && item->second->isNamed &&
                   item->second->prospects.back().staged.sha256 == version.second;
        });
    }

    Result<> pickBranch(StagedBranch staged, const ItemsByPath& chosen) {
        const protocol::Branch& branch = staged.branch;
        const bool isNamed = m_selection.branches.has_value();
        const bool isNarrowed = m_selection.paths || !m_selection.session.empty();
        if (!isNamed && isNarrowed && std::ranges::none_of(branch.paths, [&](const std::string& path) {
                return chosen.contains(path);
            }))
            return {};

        std::vector<std::string> missing;
        std::ranges::copy_if(branch.paths, std::back_inserter(missing),
                             [&](const std::string& path) { return m_unchosen.contains(path); });
        std::string why = branch.denial;
        if (why.empty() && !missing.empty()) why = fmt::format("They also change {}.", someOf(missing));
        if (why.empty() && !isNamed && !branch.risk.empty() &&
            (staged.riskyVersions.empty() || !riskWasAccepted(staged, chosen)))
            why = branch.risk + " Name the branch to accept that.";
        if (why.empty() && !wasReviewed(branch.digest)) why = "They are not among what was reviewed.";
        if (why.empty()) {
            m_choice.branches.push_back(std::move(staged));
            return {};
        }
        if (isNamed)
            return refuse("nothing was applied, since the commits on {} cannot be. {}", branch.name, why);
        m_choice.notes.push_back(fmt::format("The commits on {} stay staged. {}", branch.name, why));
        return {};
    }

    const Survey& m_survey;
    const Selection& m_selection;
    Chooser m_chooser;
    std::set<std::string> m_expected;
    std::set<std::string> m_unchosen;
    std::set<std::string> m_secret; ///< An agent is not told the names of denied files.
    std::vector<std::string> m_risky;
    Choice m_choice;
};

} // namespace

Result<Choice> chooseToApply(const Survey& survey, std::vector<StagedBranch> branches,
                             const Selection& selection, Chooser chooser) {
    return Picker(survey, selection, chooser).pick(std::move(branches));
}

Result<> checkSelection(const Survey& survey, const std::vector<StagedBranch>& branches,
                        const Selection& selection, const Items& chosen) {
    if (selection.expect) {
        const std::set<std::string> expected(selection.expect->begin(), selection.expect->end());
        std::vector<std::string> unseen;
        for (const Item* item : chosen)
            if (!expected.contains(item->change.digest)) unseen.push_back(item->change.path);
        if (!unseen.empty())
            return refuse("nothing was done, since these are not as they were reviewed: {}", someOf(unseen));
        for (const std::string& digest : expected)
            if (!survey.digests.contains(digest) &&
                std::ranges::none_of(branches,
                                     [&](const StagedBranch& each) { return each.branch.digest == digest; }))
                return refuse("nothing was done, since a change that was reviewed is no longer staged; "
                              "review them again");
        return {};
    }
    if (survey.unmatched.empty()) return {};
    return badInput("nothing is staged at {}; `gatehouse changes list` shows what is",
                    someOf(survey.unmatched));
}

Result<std::vector<StagedBranch>> namedBranches(std::vector<StagedBranch> branches,
                                                const std::vector<std::string>& names) {
    const auto hasName = [](const StagedBranch& staged, const std::string& name) {
        return staged.branch.name == name || staged.branch.digest == name;
    };
    for (const std::string& name : names)
        if (std::ranges::none_of(branches, [&](const StagedBranch& staged) { return hasName(staged, name); }))
            return refuse("no commits are staged on {}, or they have changed; `gatehouse changes list` shows "
                          "those that are",
                          name);
    std::erase_if(branches, [&](const StagedBranch& staged) {
        return std::ranges::none_of(names, [&](const std::string& name) { return hasName(staged, name); });
    });
    return branches;
}

} // namespace gatehouse::stage
