#include "broker/stage/review/survey.h"

#include "broker/stage/review/prospect.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

std::string digestOf(const Difference& difference) {
    const FileState& after = difference.after;
    return sha256Of(fmt::format("{}{}{}{}{} {} {:o} {}", difference.path, '\0', difference.from, '\0',
                                difference.before.sha256, nameOf(after.kind), after.mode, after.sha256));
}

/// Whether a path lies in a real repository or submodule whose .git the agent has moved away.
bool leavesRepository(const Project::Place& place) {
    for (std::string folder = parentOf(place.path); !folder.empty(); folder = parentOf(folder))
        if (const Record* git = place.stage->ledger().find(folder + "/.git");
            git && git->isPending() && git->staged.state.kind == FileKind::Missing)
            return true;
    return false;
}

class Surveyor {
public:
    Surveyor(Project& project, const protocol::Selection& selection, const WriteCheck& check)
        : m_project(project), m_selection(selection), m_check(check) {
        for (const std::string& path : selection.paths.value_or(std::vector<std::string>()))
            m_named.insert(normalPath(path, project.workspace()));
    }

    Result<Survey> run(Ignored ignored) {
        Survey found;
        if (!m_selection.paths) found.items.reserve(m_project.differences().size());
        const std::vector<Difference>& differences = m_project.differences();
        // Whoever has the digests has the list, and means by a listed folder just that change.
        for (const Difference& difference : differences)
            if (m_selection.expect && m_named.contains(difference.path)) m_alone.insert(difference.path);
        for (const Difference& difference : differences) {
            const std::string ignoredRoot = m_project.rules().ignoredRoot(difference);
            if (!ignoredRoot.empty())
                found.ignored.insert(found.ignored.end(), m_project.shown(difference.path));
            if (m_selection.expect) found.digests.insert(digestOf(difference));
            if (isTaken(difference) && (ignoredRoot.empty() || ignored == Ignored::Included)) {
                if (auto item = TRY(itemFor(difference, ignoredRoot)))
                    found.items.push_back(std::move(*item));
                continue;
            }
            found.others.insert(found.others.end(), m_project.shown(difference.path));
            if (!difference.from.empty()) found.others.insert(m_project.shown(difference.from));
        }
        for (const std::string& path : m_named)
            if (!m_matched.contains(path)) found.unmatched.push_back(m_project.shown(path));
        return found;
    }

private:
    /// The innermost named path that holds this one, or nothing.
    std::string namedAround(const std::string& given) const {
        for (std::string path = given; !m_named.empty() && !path.empty();
             path = path == "/" ? "" : parentOf(path))
            if (m_named.contains(path) && (path == given || !m_alone.contains(path))) return path;
        return {};
    }

    /// Whether any named path holds this one.
    bool isMatched(const std::string& path) {
        std::string named = namedAround(path);
        if (named.empty()) return false;
        while (!named.empty() && m_matched.insert(named).second && named != "/")
            named = namedAround(parentOf(named));
        return true;
    }

    bool isTaken(const Difference& difference) {
        const bool takesSource = isMatched(difference.from);
        if (m_selection.paths && !isMatched(difference.path) && !takesSource) return false;
        const auto isOfSession = [&](const auto& author) { return author->session == m_selection.session; };
        return m_selection.session.empty() ||
               std::ranges::any_of(m_project.place(difference.path).record()->authors, isOfSession);
    }

    Result<Assessor*> assessorOf(Stage& stage) {
        if (!m_assessors.contains(&stage)) m_assessors.emplace(&stage, TRY(stage.layers()));
        return &m_assessors.at(&stage);
    }

    Result<> addProspect(Item& item, const std::string& path) {
        Prospect& prospect = item.prospects.emplace_back(Prospect{m_project.place(path)});
        std::string conflict = TRY(TRY(assessorOf(*prospect.place.stage))->assess(prospect));
        if (item.change.conflict.empty()) item.change.conflict = std::move(conflict);
        const policy::Verdict verdict = m_check(path);
        if (verdict.decision == Decision::Deny) item.change.denial = verdict.reason;
        if (verdict.decision == Decision::Ask && isWithin(path, m_project.workspace()))
            item.needsAnswer = true;
        return {};
    }

    Result<std::optional<Item>> itemFor(const Difference& difference, const std::string& ignoredRoot) {
        Item item;
        if (!difference.from.empty()) TRY(addProspect(item, difference.from));
        TRY(addProspect(item, difference.path));
        const auto isThereAlready = [](const Prospect& prospect) {
            return prospect.result == prospect.real.state;
        };
        if (item.change.conflict.empty() && std::ranges::all_of(item.prospects, isThereAlready)) {
            for (const Prospect& prospect : item.prospects)
                prospect.place.stage->settle(m_assessors.at(prospect.place.stage).layers(),
                                             prospect.place.path, prospect.staged, prospect.result);
            return std::nullopt;
        }

        const Prospect& last = item.prospects.back();
        protocol::Change& change = item.change;
        change.path = m_project.shown(difference.path);
        change.kind = difference.kind;
        if (!difference.from.empty()) change.from = m_project.shown(difference.from);
        change.type = difference.type();
        change.size =
            difference.kind == protocol::ChangeKind::Deleted ? difference.before.size : difference.after.size;
        change.digest = digestOf(difference);
        change.risk = m_project.sorter().riskOf(difference.path);
        if (change.risk.empty() && !difference.from.empty())
            change.risk = m_project.sorter().riskOf(difference.from);
        if (change.risk.empty() && !difference.from.empty() && leavesRepository(item.prospects.front().place))
            change.risk = "It would part a repository's files from its .git, which Gatehouse never moves. "
                          "Move the folder yourself.";
        change.ignored = !ignoredRoot.empty();
        change.merges = change.conflict.empty() && last.result != last.staged;
        for (const auto& author : last.place.record()->authors)
            change.calls.push_back(author->call);

        const std::string named = namedAround(difference.path);
        item.isNamed = named == difference.path || (change.risk.empty() && change.ignored && !named.empty() &&
                                                    isWithin(named, ignoredRoot));
        return item;
    }

    Project& m_project;
    const protocol::Selection& m_selection;
    const WriteCheck& m_check;
    std::set<std::string> m_named;
    std::set<std::string> m_alone;
    std::set<std::string> m_matched;
    std::map<Stage*, Assessor> m_assessors;
};

} // namespace

Result<Survey> survey(Project& project, const protocol::Selection& selection, const WriteCheck& check,
                      Ignored ignored) {
    return Surveyor(project, selection, check).run(ignored);
}

Result<std::vector<StagedBranch>> surveyBranches(Project& project, const WriteCheck& check) {
    if (project.changedGitFolders().empty()) return {};
    std::vector<StagedBranch> branches = TRY(project.git().branches(project));
    for (StagedBranch& staged : branches) {
        for (auto path = staged.branch.paths.begin();
             staged.branch.denial.empty() && path != staged.branch.paths.end(); ++path)
            if (const auto verdict = check(normalPath(*path, project.workspace()));
                verdict.decision == Decision::Deny)
                staged.branch.denial = fmt::format("A commit changes {}. {}", *path, verdict.reason);
    }
    return branches;
}

} // namespace gatehouse::stage
