#include "broker/stage/git/reconcile.h"

#include "broker/stage/git/agents_index.h"
#include "broker/stage/git/index.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ctime>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

/// Where the agent finds a branch of the person's that its own of that name hides.
constexpr std::string_view kUsersBranches = "refs/user/";

/// What git leaves beside HEAD after its work.
constexpr std::array kLeftovers{"ORIG_HEAD", "COMMIT_EDITMSG", "AUTO_MERGE",
                                "MERGE_MSG", "MERGE_MODE",     "REBASE_HEAD"};

class Reconciler {
public:
    Reconciler(Repository& repository, const Wishes& wishes)
        : m_repository(repository),
          m_site(repository.site),
          m_view(repository.view),
          m_objects(repository.objects),
          m_real(repository.real),
          m_wishes(wishes),
          m_seen(overlaid(repository.known, repository.staged)),
          m_wanted(m_real),
          m_known(overlaid(m_real, wishes.known)) {
        for (const Checkout& checkout : m_site.checkouts)
            if (isWithin(checkout.top, repository.scope.workspace) ||
                (m_site.home && checkout.own == m_site.home->own))
                m_checkouts.push_back(checkout);
    }

    Result<std::vector<std::string>> run() {
        if (m_wishes.refs.empty() && m_repository.isLocked()) return m_notes;
        for (const Checkout& checkout : m_checkouts) {
            if (!m_repository.isInOperation(checkout)) continue;
            if (!mayAbandon(checkout)) return m_notes;
            TRY(abandonOperation(checkout));
        }
        m_repository.known = overlaid(std::move(m_repository.known), m_wishes.known);
        TRY(restoreObjects());
        for (const auto& [ref, value] : m_repository.staged)
            if (!m_wishes.refs.contains(ref)) TRY(settle(ref, value));
        m_wanted = overlaid(std::move(m_wanted), m_wishes.refs);
        for (const Checkout& checkout : m_checkouts)
            if (!m_wishes.refs.contains(checkout.head()) || !m_wanted.contains(checkout.head()))
                settleHead(checkout.head());

        if (!m_site.staged.empty() || m_wanted != m_real)
            TRY(stageRefs(m_site, m_view, m_real, m_repository.agents, m_wanted));
        bool hasOwnWork = m_wanted != m_real;
        for (const Checkout& checkout : m_checkouts)
            hasOwnWork |= TRY(settleIndex(checkout)) || m_site.isStaged(checkout.file("FETCH_HEAD"));
        if (!m_site.staged.empty() && !m_view.isBusy()) TRY(tidy(hasOwnWork));
        TRY(m_repository.remember(m_known));
        return m_notes;
    }

private:
    bool personMoved(const std::string& ref) const {
        return valueOf(m_repository.known, ref) != valueOf(m_real, ref);
    }

    /// A merge or a rebase is given up once its branch or all of its files have been discarded.
    bool mayAbandon(const Checkout& checkout) const {
        const auto isGits = [](const std::string& path) { return path.contains("/.git/"); };
        return m_wishes.afterDiscard &&
               (!m_wishes.refs.empty() || std::ranges::all_of(m_view.changedUnder(checkout.top), isGits));
    }

    Result<> abandonOperation(const Checkout& checkout) {
        std::vector<std::string> paths;
        paths.reserve(kOperationFiles.size());
        for (const char* name : kOperationFiles)
            paths.push_back(m_site.path(checkout.file(name)));
        m_repository.staged.erase(checkout.head());
        return m_view.revert(paths);
    }

    /// `git gc` in the sandbox deletes real objects and their folders, which would hide the person's next
    /// ones.
    Result<> restoreObjects() {
        std::vector<std::string> deleted;
        for (const std::string& path : m_site.stagedIn("objects"))
            if (realExists(m_site.path(path)) && !m_view.open(m_site.path(path)))
                deleted.push_back(m_site.path(path));
        return deleted.empty() ? Result<>() : m_view.revert(deleted);
    }

    /// Decides on one ref that the agent changed. Unless it is assigned here, it follows the person's.
    Result<> settle(const std::string& ref, const std::string& value) {
        if (value == valueOf(m_real, ref) || value == valueOf(m_repository.known, ref) ||
            ref.starts_with(kUsersBranches))
            return {};
        if (isBranch(ref) && isId(value)) return settleBranch(ref, value);
        const bool isStash = ref == kStash && !value.empty();
        if (isStash) assign(m_known, ref, valueOf(m_repository.known, ref));
        if (isStash || isHead(ref) || !personMoved(ref)) assign(m_wanted, ref, value);
        return {};
    }

    Result<> settleBranch(const std::string& ref, const Id& value) {
        const Id tip = withoutOwnMerge(m_objects, value);
        const Id persons = valueOf(m_real, ref);
        if (!m_repository.isAgentsWork(tip)) {
            if (personMoved(ref) || hasLandedAside(tip)) return {};
            const bool isStillReal =
                commitsBeyond(m_objects, tip, m_repository.realTips()).value_or(std::vector{tip}).empty();
            if (isStillReal) m_wanted[ref] = tip;
            return {};
        }
        m_wanted[ref] = value;
        if (persons.empty()) assign(m_known, ref, valueOf(m_repository.known, ref));
        if (!isId(persons) || !personMoved(ref)) return {};
        const bool wasRewritten = m_repository.wasRewritten(ref, value);
        if (!wasRewritten && (isAncestor(m_objects, persons, value) || TRY(takeInCommits(ref, value, tip))))
            return {};

        m_wanted[ref] = tip;
        assign(m_known, ref, valueOf(m_repository.known, ref));
        m_wanted[std::string(kUsersBranches) + branchName(ref)] = persons;
        m_notes.push_back(fmt::format("The user's branch {} has moved, and yours has not: theirs is user/{}. "
                                      "Your commits will land on a branch of their own, unless you rebase "
                                      "them onto it (`git add -A`, then `git rebase --autostash`).",
                                      m_repository.label(ref), branchName(ref)));
        return {};
    }

    bool hasLandedAside(const Id& tip) const {
        return std::ranges::any_of(m_real, [&](const auto& ref) {
            return ref.second == tip && ref.first.starts_with(kOwnBranches);
        });
    }

    /// The agent's working files already have the person's commits. Unless its HEAD has them too, its next
    /// `git add -A` takes them for its own. A merge leaves the ids of its commits as they are.
    Result<bool> takeInCommits(const std::string& ref, const Id& value, const Id& tip) {
        const Id base = valueOf(m_repository.known, ref);
        const auto isOnIt = [&](const Checkout& checkout) {
            return targetOf(m_real, checkout.head()) == ref;
        };
        if (std::ranges::none_of(m_checkouts, isOnIt) || !isAncestor(m_objects, base, value)) return false;
        const std::vector<LooseObject> made =
            TRY(mergeApart(m_objects, base, value, tip, valueOf(m_real, ref)));
        if (made.empty()) return false;
        for (const LooseObject& object : made)
            TRY(m_repository.stage(object));
        m_wanted[ref] = made.back().id;
        m_notes.push_back(fmt::format("The user committed on {} too. Your branch now ends in a merge of "
                                      "their commits; do not amend it.",
                                      m_repository.label(ref)));
        return true;
    }

    /// The working files are the person's, so where they go, the agent's HEAD goes.
    void settleHead(const std::string& head) {
        const std::string persons = valueOf(m_real, head);
        const std::string branch = targetOf(m_wanted, head);
        const Id commit = resolve(m_wanted, head);
        const Id personsCommit = resolve(m_real, head);
        const bool hasSwitched =
            personMoved(head) && !(isId(persons) && isId(valueOf(m_repository.known, head)));
        const bool hasCommitted = personsCommit != resolve(m_repository.known, head);
        if (valueOf(m_wanted, head) == persons) {
            if (hasSwitched && !m_site.staged.empty()) noteSwitch(head);
            return;
        }
        const bool isGone = !m_wanted.contains(head) || (commit.empty() && m_seen.contains(branch)) ||
                            (branch.empty() && hasLandedAside(commit));
        const bool isBehind = hasCommitted && isAncestor(m_objects, commit, personsCommit);
        if (isBehind && !hasSwitched && !branch.empty() && !m_real.contains(branch)) {
            m_wanted[branch] = personsCommit;
        } else if (hasSwitched || isGone || isBehind) {
            if (branch.empty() && !commit.empty() && m_repository.isAgentsWork(commit)) {
                const std::string rescue = m_repository.ownBranch(m_wanted, "detached");
                m_wanted[rescue] = commit;
                m_notes.push_back(fmt::format("The commits of your detached HEAD are now on {}.",
                                              m_repository.label(rescue)));
            }
            assign(m_wanted, head, persons);
            noteSwitch(head);
        } else if (hasCommitted && !isAncestor(m_objects, personsCommit, commit)) {
            m_notes.push_back(fmt::format("The user committed on {}. Your HEAD is elsewhere, so git shows "
                                          "those files as uncommitted changes.",
                                          placeOf(head)));
        }
    }

    std::string placeOf(const std::string& head) const {
        const std::string branch = targetOf(m_real, head);
        return m_repository.label(branch.empty() ? "a detached HEAD" : branch);
    }

    void noteSwitch(const std::string& head) {
        m_notes.push_back(fmt::format("The user is on {}, and now you are too. Commits of yours that wait "
                                      "for review stay on their branches.",
                                      placeOf(head)));
    }

    Result<StaleFiles> settleFiles(const Checkout& checkout, const Heads& heads) {
        const bool hasTakenInCommits = heads.persons != heads.personsBefore &&
                                       !personMoved(checkout.head()) &&
                                       isAncestor(m_objects, heads.persons, heads.agents);
        if (!hasTakenInCommits) return StaleFiles();
        StaleFiles stale = TRY(mergeStaleFiles(m_repository, checkout, heads.personsBefore, heads.persons));
        if (const std::size_t count = stale.inConflict.size(); count > 0)
            m_notes.push_back(fmt::format("The user committed changes to {}{} that conflict with yours. Your "
                                          "copy lacks them, so compare it with HEAD before you commit.",
                                          stale.inConflict.front(),
                                          count > 1 ? fmt::format(" and {} more files", count - 1) : ""));
        return stale;
    }

    /// True if the agent has work of its own in it, or may have.
    Result<bool> settleIndex(const Checkout& checkout) {
        const std::string head = checkout.head();
        const Heads heads{resolve(m_repository.known, head), resolve(m_real, head), resolve(m_seen, head),
                          resolve(m_wanted, head)};
        const StaleFiles stale = TRY(settleFiles(checkout, heads));
        auto refreshed = refreshIndex(m_repository, checkout, heads, stale,
                                      m_wishes.afterDiscard ? Adds::OnlyOfStagedFiles : Adds::Keep);
        if (refreshed || refreshed.error().code == EAGAIN) return refreshed;

        const bool isStaged = m_site.isStaged(checkout.file("index"));
        const bool isDropped =
            isStaged && heads.agents != heads.agentsBefore && heads.agents == heads.persons;
        if (isDropped) TRY(m_view.revert({m_site.path(checkout.file("index"))}));
        m_notes.push_back(fmt::format(
            "Git's index in {} cannot be kept up to date: {}. {}", checkout.top, refreshed.error().message,
            isDropped ? "It is the user's again, so repeat any `git add` that you have not committed."
                      : "Check `git status` before you commit, and add files by name."));
        return isStaged && !isDropped;
    }

    /// Drops what goes with refs that are the person's again and, once nothing is the agent's own, all the
    /// rest.
    Result<> tidy(bool hasOwnWork) {
        std::vector<std::string> dropped;
        for (const std::string& log : m_site.stagedIn("logs/refs"))
            if (const std::string ref = relativeTo(log, "logs");
                valueOf(m_wanted, ref) == valueOf(m_real, ref))
                dropped.push_back(m_site.path(log));
        if (hasOwnWork) return m_view.revert(dropped);

        for (const Checkout& checkout : m_checkouts) {
            dropped.push_back(m_site.path(checkout.file("logs/HEAD")));
            for (const char* name : kLeftovers)
                dropped.push_back(m_site.path(checkout.file(name)));
        }
        if (!mayGitNeedObjects()) dropped.push_back(m_site.path("objects"));
        TRY(removeTree(joinPath(m_repository.store, "objects")));
        return m_view.revert(dropped);
    }

    /// Git holds no lock between writing an object and naming it in a ref.
    bool mayGitNeedObjects() {
        constexpr std::time_t kGraceSeconds = 60;
        return std::ranges::any_of(m_site.stagedIn("objects"), [&](const std::string& path) {
            if (m_objects.isReal(baseName(parentOf(path)) + baseName(path)) || realExists(m_site.path(path)))
                return false;
            const auto file = m_view.open(m_site.path(path));
            const auto status = file ? statusOf(*file) : Failure(file.error());
            return status && status->st_ctime + kGraceSeconds > std::time(nullptr);
        });
    }

    Repository& m_repository;
    const Site& m_site;
    StagedView& m_view;
    Objects& m_objects;
    const Refs& m_real;
    const Wishes& m_wishes;
    const Refs m_seen; ///< What the agent had when it last ran.
    Refs m_wanted;
    Refs m_known;
    std::vector<Checkout> m_checkouts; ///< Those that the agent can reach.
    std::vector<std::string> m_notes;
};

} // namespace

Result<std::vector<std::string>> reconcile(Repository& repository, const Wishes& wishes) {
    return Reconciler(repository, wishes).run();
}

Result<std::vector<std::string>> reconcileUnread(Repository& repository, const std::string& format) {
    const Site& site = repository.site;
    StagedView& view = repository.view;
    std::vector<std::string> notes;
    if (!site.home) return notes;
    const std::string index = site.path(site.home->file("index"));
    const bool isStale = site.isStaged(site.home->file("index")) &&
                         view.baseOf(index) != TRY(readReal(index, kMaxIndexBytes)).value_or("");
    const bool hasCommits = !site.stagedIn("refs/heads").empty() || !site.stagedIn("reftable").empty();
    if (isStale && !hasCommits) TRY(view.revert({index}));
    if (isStale || isPartlyAbsent(repository.scope, *site.home, view.hidden()))
        notes.push_back(
            fmt::format("Gatehouse cannot read the {} repository in {}, so git there may be behind the "
                        "user's, and your commits will not reach them. Your files will.",
                        format, site.home->top));
    return notes;
}

} // namespace gatehouse::stage::git
