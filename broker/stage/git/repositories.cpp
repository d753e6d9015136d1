#include "broker/stage/git/repositories.h"

#include "broker/stage/git/landing.h"
#include "broker/stage/git/reconcile.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

using Notes = std::vector<std::string>;

std::map<std::string, std::vector<StagedBranch>> byGitFolder(const std::vector<StagedBranch>& branches) {
    std::map<std::string, std::vector<StagedBranch>> grouped;
    for (const StagedBranch& staged : branches)
        grouped[staged.gitFolder].push_back(staged);
    return grouped;
}

/// The real repositories in which something is staged, or may have to be.
std::vector<std::string> foldersToReconcile(const git::Scope& scope, StagedView& view) {
    const std::vector<std::string> hidden = view.hidden();
    std::set<std::string> folders{git::mainGitFolder(scope)};
    for (const auto& more : {git::stagedGitFolders(view), git::gitFoldersAround(scope, hidden)})
        folders.insert(more.begin(), more.end());
    std::erase_if(folders, [&](const std::string& folder) {
        return folder.empty() || std::ranges::any_of(hidden, [&](const std::string& path) {
                   return isWithin(folder + "/HEAD", path) || path == folder + "/index";
               });
    });
    return {folders.begin(), folders.end()};
}

Result<Notes> reconcileOne(git::Repository& repository) {
    // A git folder that the agent deleted stays deleted.
    if (!repository.site.isReal || !repository.view.open(repository.site.path("HEAD"))) return Notes();
    if (const std::string format = git::foreignFormatOf(repository.site, repository.view); !format.empty())
        return git::reconcileUnread(repository, format);
    TRY(repository.load());
    return git::reconcile(repository, {});
}

/// All but its settings and hooks, which are changes of their own.
Result<> dropHistory(const git::Site& site, StagedView& view) {
    std::vector<std::string> paths{site.path("reftable"), site.path("refs"), site.path("packed-refs"),
                                   site.path("objects"), site.path("logs")};
    for (const git::Checkout& checkout : site.checkouts)
        paths.insert(paths.end(), {site.path(checkout.head()), site.path(checkout.file("index"))});
    return view.revert(site.isReal ? paths : std::vector{site.folder});
}

Result<std::vector<json::object>> memosIn(const json::object& memo) {
    TRY(git::checkVersion(memo, "the record of this apply's commits"));
    std::vector<json::object> memos;
    for (const json::value& value : arrayAt(memo, "repositories"))
        if (value.is_object()) memos.push_back(value.get_object());
    return memos;
}

} // namespace

struct Repositories::State {
    git::Scope scope;
    git::Offers offers;
    Notes lastNotes;
    bool isBehind = false;
};

Repositories::Repositories(std::string agent, std::string workspace, std::vector<std::string> gitFolders,
                           std::string store)
    : m_state(std::make_unique<State>(
          git::Scope{std::move(agent), std::move(workspace), std::move(gitFolders), std::move(store)})) {
    git::dropQuarantines(m_state->scope);
}

Repositories::~Repositories() = default;

Result<Notes> Repositories::reconcile(StagedView& view) {
    const std::vector<std::string> folders = foldersToReconcile(m_state->scope, view);
    Notes notes;
    m_state->isBehind = false;
    for (const std::string& folder : folders) {
        git::Repository repository(m_state->scope, view, folder);
        if (repository.isLocked() || repository.isInOperation()) {
            m_state->isBehind = true;
            continue;
        }
        auto said = reconcileOne(repository);
        if (!said && said.error().code == EAGAIN) {
            m_state->isBehind = true;
            continue;
        }
        if (!said)
            said =
                Notes{fmt::format("Git in {} may be behind the user's: {}.", folder, said.error().message)};
        std::ranges::move(*said, std::back_inserter(notes));
    }
    TRY(git::forgetOthers(m_state->scope, folders));
    const Notes before = std::exchange(m_state->lastNotes, notes);
    std::erase_if(notes, [&](const std::string& note) { return std::ranges::count(before, note) > 0; });
    return notes;
}

bool Repositories::isBehind() const {
    return m_state->isBehind;
}

Result<std::vector<StagedBranch>> Repositories::branches(StagedView& view) {
    m_state->offers.begin();
    std::vector<StagedBranch> branches;
    for (const std::string& folder : git::stagedGitFolders(view)) {
        git::Repository repository(m_state->scope, view, folder);
        for (git::Offer& offer : m_state->offers.in(repository))
            branches.push_back(std::move(offer.staged));
    }
    return branches;
}

Result<std::string> Repositories::show(StagedView& view, const StagedBranch& branch, std::size_t limit) {
    git::Repository repository(m_state->scope, view, branch.gitFolder);
    return git::describe(repository.objects, branch.branch.commits, limit);
}

Result<Landing> Repositories::land(StagedView& view, const std::vector<StagedBranch>& branches) {
    Landing landing;
    json::array memos;
    git::Offers afresh; // the real repository may have lost objects since they were counted
    for (const auto& [folder, chosen] : byGitFolder(branches)) {
        git::Repository repository(m_state->scope, view, folder);
        const std::vector<git::Offer> current = afresh.in(repository);
        std::vector<git::Offer> offers;
        for (const StagedBranch& staged : chosen) {
            const auto offer = std::ranges::find(current, staged.branch.digest, [](const git::Offer& each) {
                return each.staged.branch.digest;
            });
            if (offer == current.end())
                return Failure(Error{
                    fmt::format("nothing was applied, since the branch {} changed just now; review it again",
                                staged.branch.name),
                    Fault::Refused, ESTALE});
            if (!offer->staged.branch.denial.empty())
                return refuse("the commits on {} cannot be applied. {}", staged.branch.name,
                              offer->staged.branch.denial);
            offers.push_back(*offer);
        }
        memos.push_back(TRY(git::planLanding(repository, offers, landing)));
    }
    if (!memos.empty())
        landing.plan.memo = {{"version", git::kFormatVersion}, {"repositories", std::move(memos)}};
    return landing;
}

Result<Landing> Repositories::takeBack(const json::object& memo) {
    Landing landing;
    for (const json::object& each : TRY(memosIn(memo)))
        TRY(git::planTakingBack(m_state->scope, each, landing));
    return landing;
}

Result<> Repositories::restage(StagedView& view, const json::object& memo) {
    for (const json::object& each : TRY(memosIn(memo)))
        TRY(git::stageAgain(m_state->scope, view, each));
    return {};
}

Result<> Repositories::discard(StagedView& view, const std::vector<StagedBranch>& branches) {
    auto grouped = byGitFolder(branches);
    for (const std::string& folder : git::stagedGitFolders(view)) {
        git::Repository repository(m_state->scope, view, folder);
        const std::vector<StagedBranch>& chosen = grouped[folder];
        if (std::ranges::any_of(chosen, &std::string::empty, &StagedBranch::tip)) {
            TRY(dropHistory(repository.site, view));
            continue;
        }
        if (!git::foreignFormatOf(repository.site, view).empty() ||
            (!repository.site.isReal && chosen.empty()))
            continue;
        TRY(repository.load());
        git::Wishes wishes{.afterDiscard = true};
        for (const StagedBranch& staged : chosen) {
            const std::string ref = git::isHead(staged.branch.name) || staged.branch.name == git::kStash
                                        ? staged.branch.name
                                        : git::branchRef(staged.branch.name);
            wishes.refs[ref] = git::valueOf(repository.real, ref);
        }
        if (repository.site.isReal) {
            TRY(git::reconcile(repository, wishes));
            continue;
        }
        const git::Refs left = git::overlaid(repository.agents, wishes.refs);
        const bool hasBranch =
            std::ranges::any_of(left, [](const auto& ref) { return git::isBranch(ref.first); });
        TRY(hasBranch && left.contains("HEAD")
                ? git::stageRefs(repository.site, view, {}, repository.agents, left)
                : dropHistory(repository.site, view));
    }
    return {};
}

} // namespace gatehouse::stage
