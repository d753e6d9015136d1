#include "broker/stage/git/offers.h"

#include "broker/stage/git/index.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::stage::git {
namespace {

constexpr std::size_t kMaxOffers = 200;

Offer offerOf(const Repository& repository, const std::string& source, const Id& tip) {
    const Site& site = repository.site;
    const std::string name = isHead(source) ? source : branchName(source);
    return {
        .staged = {.branch = {.repository = repository.scope.shown(site.home ? site.home->top : site.folder),
                              .name = name,
                              .landsOn = name},
                   .gitFolder = site.folder,
                   .tip = tip},
        .source = source};
}

void seal(const Repository& repository, Offer& offer) {
    const StagedBranch& staged = offer.staged;
    offer.staged.branch.digest = sha256Of(json::serialize(json::array{
        staged.gitFolder, offer.source, staged.tip, offer.target, valueOf(repository.real, offer.target)}));
}

/// Why a repository that the agent made cannot become a real one. Empty if it can.
std::string objectionToNew(const Repository& repository) {
    const Site& site = repository.site;
    if (site.isReal) return {};
    if (!site.home)
        return "They are in a submodule that the agent added or fetched. Its files arrive without their "
               "history.";
    if (!mainGitFolder(repository.scope).empty())
        return "They are in a repository that the agent made inside yours. Its files arrive without their "
               "history.";
    return realExists(site.folder)
               ? fmt::format("{} is in the way of the agent's new repository. Remove it first.",
                             repository.scope.shown(site.folder))
               : "";
}

/// Whether applying the files would take away uncommitted work of the person's that a stash holds.
bool holdsPersonsWork(Repository& repository, const Offer& stash) {
    if (!stash.contents || !repository.site.home) return false;
    return std::ranges::any_of(stash.contents->versions, [&](const auto& file) {
        const std::string path = joinPath(repository.site.home->top, file.first);
        if (repository.view.changedUnder(path).empty()) return false;
        const auto bytes = readReal(path, kMaxObjectBytes).value_or(std::nullopt);
        const Id id = bytes ? hashOf(GIT_OBJECT_BLOB, *bytes).value_or("") : "";
        return bytes && (file.second.contains(id) || !repository.objects.isReal(id));
    });
}

/// The newest commit from which these set out.
Result<Id> startOf(Objects& objects, const std::vector<Id>& commits) {
    const std::set<Id> own(commits.begin(), commits.end());
    Id start;
    for (const Id& id : commits)
        for (const Id& parent : TRY(objects.commit(id))->parents)
            if (!own.contains(parent) && (start.empty() || isAncestor(objects, start, parent)))
                start = parent;
    return start;
}

} // namespace

bool isInWorkingFile(StagedView& view, const std::string& path, const Node& node) {
    if (!node.isBlob()) return true;
    if (node.mode == kLinkMode) return realExists(path) || !view.changedUnder(path).empty();
    const auto bytes = readStaged(view, path, kMaxObjectBytes).value_or(std::nullopt);
    return bytes && hashOf(GIT_OBJECT_BLOB, *bytes) == node.id;
}

const Checkout* checkoutOn(const Site& site, const Refs& real, const std::string& ref) {
    const Checkout* found = nullptr;
    for (const Checkout& checkout : site.checkouts) {
        const auto rebases = [&](const char* file) {
            return realLine(site.path(checkout.file(file))) == ref;
        };
        if (targetOf(real, checkout.head()) != ref && !rebases("rebase-merge/head-name") &&
            !rebases("rebase-apply/head-name"))
            continue;
        // Where two have it, the other one is what matters.
        if (!found || !site.home || checkout.own != site.home->own) found = &checkout;
    }
    return found;
}

void Offers::begin() {
    m_inspectedBefore = std::exchange(m_inspected, {});
    m_sorter.reset();
}

Sorter& Offers::sorter(Repository& repository) {
    if (!m_sorter) m_sorter.emplace(repository.view, repository.scope.workspace, repository.scope.gitFolders);
    return *m_sorter;
}

std::vector<Offer> Offers::in(Repository& repository) {
    const Site& site = repository.site;
    const auto movesRefs = [](const std::string& path) {
        return isBranch(path) || isHead(path) || path == kStash || path == "packed-refs" ||
               path.starts_with("reftable/");
    };
    if (std::ranges::none_of(site.staged, movesRefs)) return {};
    // Package managers clone into ignored folders.
    if (!site.isReal && site.home && site.home->top != repository.scope.workspace &&
        !sorter(repository).ignoredRoot(site.home->top, FileKind::Folder).empty())
        return {};

    const std::string format = foreignFormatOf(site, repository.view);
    auto offers = format.empty() ? find(repository) : refuse("Gatehouse cannot read a {} repository", format);
    if (offers) return std::move(*offers);
    Offer unread = offerOf(repository, "HEAD", "");
    unread.source.clear();
    unread.staged.branch.denial = fmt::format(
        "They cannot be read: {}. The files can be applied without them.", offers.error().message);
    seal(repository, unread);
    return {std::move(unread)};
}

Result<std::vector<Offer>> Offers::find(Repository& repository) {
    TRY(repository.load());
    Objects& objects = repository.objects;
    std::vector<Id> branchTips;
    for (const auto& [ref, value] : repository.staged)
        if (isBranch(ref) && isId(value)) branchTips.push_back(value);

    std::vector<Offer> offers;
    Refs taken = repository.real;
    for (const auto& [ref, value] : repository.staged) {
        if (!isId(value) || (!isBranch(ref) && !isHead(ref) && ref != kStash) ||
            value == valueOf(repository.real, ref) || value == valueOf(repository.known, ref))
            continue;
        if (isHead(ref)) {
            const auto beyond = commitsBeyond(objects, value, branchTips);
            if (repository.isInOperation({.own = parentOf(ref)}) || (beyond && beyond->empty())) continue;
        }
        Offer offer = offerOf(repository, ref, withoutOwnMerge(objects, value));
        const Id& tip = offer.staged.tip;
        const Id persons = valueOf(repository.real, ref);
        // A merge that only moves a branch forward makes no commit.
        const bool isOwn = repository.isAgentsWork(tip);
        if (!isOwn && (!isBranch(ref) || tip == persons || !isAncestor(objects, persons, tip))) continue;
        route(repository, offer, taken);
        if (!isOwn && offer.target != ref) continue;
        if (offers.size() == kMaxOffers)
            return refuse("the agent has commits on more branches than the limit of {}", kMaxOffers);

        offer.staged.branch.denial = objectionToNew(repository);
        auto filled = fillIn(repository, offer);
        if (filled && offer.staged.branch.commits.empty()) continue;
        if (ref == kStash && !holdsPersonsWork(repository, offer)) continue;
        if (!filled && offer.staged.branch.denial.empty())
            offer.staged.branch.denial = fmt::format("They are refused: {}.", filled.error().message);
        taken[offer.target] = tip;
        seal(repository, offer);
        offers.push_back(std::move(offer));
    }
    return offers;
}

void Offers::route(Repository& repository, Offer& offer, const Refs& taken) {
    const Site& site = repository.site;
    const Id& tip = offer.staged.tip;
    const auto obstacle = [&](const std::string& ref) -> std::string {
        if (repository.real.contains(ref)) {
            if (!isAncestor(repository.objects, valueOf(repository.real, ref), tip))
                return fmt::format("your {} has commits that the agent's lacks", branchName(ref));
            if (repository.wasRewritten(ref, tip))
                return fmt::format("they build on commits that you took off {}", branchName(ref));
            if (valueOf(taken, ref) != valueOf(repository.real, ref)) return "other commits land there";
        } else if (ref == offer.source && repository.known.contains(ref)) {
            return fmt::format("you deleted {}", branchName(ref));
        } else if (!canBeMade(taken, ref)) {
            return "that name cannot be used here";
        }
        const Checkout* checkout = checkoutOn(site, repository.real, ref);
        return checkout ? hindranceIn(repository, *checkout, ref) : "";
    };
    std::string name = branchName(offer.source);
    if (offer.source == kStash) {
        name = "stash";
        offer.detour =
            "the agent stashed uncommitted work of yours; `git stash apply` with that branch brings it back";
    } else if (isHead(offer.source)) {
        name = "detached";
        offer.detour = "they were made on no branch";
    } else {
        offer.detour = obstacle(offer.source);
    }
    offer.target = offer.source;
    if (!offer.detour.empty())
        offer.target =
            repository.ownBranch(taken, name, [&](const std::string& ref) { return obstacle(ref).empty(); });
    offer.staged.branch.landsOn = branchName(offer.target);
}

/// Why the branch of this checkout cannot move.
std::string Offers::hindranceIn(const Repository& repository, const Checkout& checkout,
                                const std::string& ref) {
    const Site& site = repository.site;
    if (!site.home || checkout.own != site.home->own)
        return fmt::format("{} is checked out in {}", branchName(ref), checkout.top);
    if (isPersonInOperation(site, checkout)) return "you are in the middle of a merge, a rebase or the like";

    const std::string path = site.path(checkout.file("index"));
    auto tree = Tree::open(site.folder);
    const Stamp stamp = tree ? tree->stat(checkout.file("index")).value_or(Entry()).stamp : Stamp();
    auto& [checked, fault] = m_indexFaults[path];
    if (std::exchange(checked, stamp) != stamp) {
        const auto index = Index::read(openNoLinks(path, O_RDONLY), joinPath(repository.store, "index"));
        fault = index ? "" : fmt::format("the checked-out branch cannot move: {}", index.error().message);
    }
    return fault;
}

Result<> Offers::fillIn(Repository& repository, Offer& offer) {
    const Id& tip = offer.staged.tip;
    const Id from = valueOf(repository.real, offer.target);
    // A branch that moves is answerable for all that it gains, whoever made it.
    const std::vector<Id> commits =
        TRY(commitsBeyond(repository.objects, tip, from.empty() ? repository.realTips() : std::vector{from}));
    if (commits.empty()) return {};
    offer.start = from.empty() ? TRY(startOf(repository.objects, commits)) : from;

    const std::string key =
        fmt::format("{} {} {} {}", tip, offer.start, commits.size(), repository.site.folder);
    if (const auto before = m_inspectedBefore.find(key); before != m_inspectedBefore.end())
        offer.contents = before->second;
    else
        offer.contents = std::make_shared<Contents>(TRY(inspect(repository.objects, commits, offer.start)));
    m_inspected[key] = offer.contents;
    offer.staged.branch.commits = offer.contents->commits;
    return repository.site.home ? assess(repository, offer)
                                : refuse("their repository has no files in the workspace");
}

Result<> Offers::assess(Repository& repository, Offer& offer) {
    protocol::Branch& branch = offer.staged.branch;
    const bool movesRealBranch =
        offer.target == offer.source && checkoutOn(repository.site, repository.real, offer.target) != nullptr;
    for (const auto& [relative, versions] : offer.contents->versions) {
        const std::string path = joinPath(repository.site.home->top, relative);
        const std::string shown = repository.scope.shown(path);
        branch.paths.push_back(shown);
        if (branch.denial.empty() && !isWithin(path, repository.scope.workspace))
            branch.denial = fmt::format("They change {}, which is outside the workspace.", path);
        std::string risk = versions.empty() ? "" : sorter(repository).riskOf(path);
        const Node& latest = offer.contents->latest.at(relative);
        if (risk.empty() && latest.isBlob() && !sorter(repository).ignoredRoot(path, FileKind::File).empty())
            risk = "Git ignores that file.";
        if (risk.empty() && movesRealBranch && repository.view.changedUnder(path).empty() &&
            !isInWorkingFile(repository.view, path, latest))
            risk = "No working file has what they put there, so only their own diff shows it.";
        if (risk.empty()) continue;
        if (branch.risk.empty()) branch.risk = fmt::format("They hold {}. {}", shown, risk);
        for (const Id& version : versions)
            offer.staged.riskyVersions.emplace(
                shown, sha256Of(TRY(repository.objects.read(version, GIT_OBJECT_BLOB))));
    }
    std::ranges::sort(branch.paths);
    return {};
}

} // namespace gatehouse::stage::git
