#include "broker/stage/git/repository.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>

namespace gatehouse::stage::git {
namespace {

std::string knownPath(const std::string& store) {
    return joinPath(store, "known.json");
}

std::set<std::string> storesIn(const Scope& scope) {
    std::set<std::string> stores;
    if (const auto folder = openFile(scope.store, O_RDONLY | O_DIRECTORY))
        for (const std::string& name : listFolder(*folder).value_or(std::vector<std::string>()))
            if (name.starts_with("repository-")) stores.insert(joinPath(scope.store, name));
    return stores;
}

std::string plainName(std::string_view text) {
    constexpr std::size_t kMaxBytes = 60;
    std::string name(text.substr(0, kMaxBytes));
    std::ranges::replace_if(name, [](unsigned char byte) { return !std::isalnum(byte) && byte != '_'; }, '-');
    return name;
}

} // namespace

Repository::Repository(const Scope& scope, StagedView& view, const std::string& folder)
    : scope(scope),
      view(view),
      site(siteAt(scope, view, folder)),
      store(storeOf(scope, folder)),
      objects(site, &view, joinPath(store, "objects")) {}

Result<> Repository::load() {
    real = TRY(readRealRefs(site));
    if (!site.staged.empty()) staged = TRY(readStagedRefs(site, view));
    agents = overlaid(real, staged);
    if (!site.isReal) return {};
    // A file that a crash cut short is as good as none.
    const auto text = readFile(knownPath(store), 2 * kMaxPackedRefsBytes);
    const auto stored = text ? parseObject(*text) : Failure(text.error());
    if (stored) TRY(checkVersion(*stored, knownPath(store)));
    if (stored) m_stored = textMapAt(*stored, "refs");
    known = m_stored ? *m_stored : baseRefs(site, view, real, staged);
    return {};
}

Result<> Repository::remember(const Refs& refs) const {
    if (refs == m_stored) return {};
    return writePrivate(knownPath(store), json::serialize(json::object{{"version", kFormatVersion},
                                                                       {"refs", gatehouse::toJson(refs)}}));
}

Result<> Repository::stage(const LooseObject& object) {
    return objects.isReal(object.id) ? Result<>()
                                     : view.put(site.path("objects/" + loosePath(object.id)), object.bytes);
}

const std::vector<Id>& Repository::realTips() {
    if (m_realTips) return *m_realTips;
    std::set<Id> tips;
    for (const auto& [ref, value] : real) {
        if (!isId(value)) continue;
        if (ref.starts_with("refs/tags/")) tips.insert(objects.peel(value).value_or(value));
        if (isBranch(ref) || isHead(ref) || ref.starts_with("refs/remotes/")) tips.insert(value);
    }
    return m_realTips.emplace(tips.begin(), tips.end());
}

bool Repository::isAgentsWork(const Id& tip) {
    std::vector<Id> others = realTips();
    for (const auto& [ref, value] : known)
        if (isId(value) && (isBranch(ref) || isHead(ref))) others.push_back(value);
    // Nor is what it cloned or fetched.
    for (const auto& [ref, value] : staged)
        if (isId(value) && !site.isReal && ref.starts_with("refs/remotes/")) others.push_back(value);
    const auto commits = commitsBeyond(objects, tip, others);
    return !commits || !commits->empty();
}

bool Repository::wasRewritten(const std::string& ref, const Id& tip) {
    const Id before = valueOf(known, ref);
    const Id now = valueOf(real, ref);
    return isId(now) && before != now && isAncestor(objects, before, tip) &&
           !isAncestor(objects, before, now);
}

bool Repository::isInOperation(const Checkout& checkout) const {
    return std::ranges::any_of(kOperationFiles, [&](const char* name) {
        std::vector<std::string> files = site.stagedIn(checkout.file(name));
        if (site.isStaged(checkout.file(name))) files.push_back(checkout.file(name));
        return std::ranges::any_of(
            files, [&](const std::string& file) { return view.open(site.path(file)).has_value(); });
    });
}

bool Repository::isInOperation() const {
    return std::ranges::any_of(site.checkouts,
                               [&](const Checkout& checkout) { return isInOperation(checkout); });
}

bool Repository::isLocked() const {
    return std::ranges::any_of(site.staged, [&](const std::string& path) {
        return path.ends_with(".lock") && view.open(site.path(path));
    });
}

std::string Repository::ownBranch(const Refs& taken, const std::string& name,
                                  const std::function<bool(const std::string&)>& isUsable) const {
    const std::string agent = plainName(scope.agent);
    const std::string usual = fmt::format("{}/{}/{}", kOwnBranches, agent, name);
    // A branch named "gatehouse" leaves no room for a folder of that name.
    const std::string flat = fmt::format("{}-{}-{}", kOwnBranches, agent, plainName(name));
    const std::string& stem = canBeMade(taken, usual + "-0") ? usual : flat;
    for (std::size_t number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        std::string ref = stem + suffix;
        // Each ref is in the way of one name at most, so the last is free.
        if (number > taken.size() || canBeMade(taken, ref) || (isUsable && isUsable(ref))) return ref;
    }
}

std::string labelOf(const Scope& scope, const Site& site, const std::string& ref) {
    if (site.home && isWithin(scope.workspace, site.home->top)) return branchName(ref);
    return fmt::format("{} in {}", branchName(ref), scope.shown(site.home ? site.home->top : site.folder));
}

std::string storeOf(const Scope& scope, const std::string& gitFolder) {
    constexpr std::size_t kNameLength = 16;
    return joinPath(scope.store, "repository-" + sha256Of(gitFolder).substr(0, kNameLength));
}

void dropQuarantines(const Scope& scope) {
    for (const std::string& store : storesIn(scope))
        std::ignore = removeTree(joinPath(store, "objects"));
}

Result<> forgetOthers(const Scope& scope, const std::vector<std::string>& gitFolders) {
    std::set<std::string> others = storesIn(scope);
    for (const std::string& gitFolder : gitFolders)
        others.erase(storeOf(scope, gitFolder));
    for (const std::string& store : others)
        TRY(removeTree(store));
    return {};
}

Result<> checkVersion(const json::object& stored, std::string_view what) {
    const std::int64_t version = integerAt(stored, "version").value_or(0);
    if (version <= kFormatVersion) return {};
    return fail("{} has format {}, and this Gatehouse reads format {}; use the newer Gatehouse that wrote it",
                what, version, kFormatVersion);
}

} // namespace gatehouse::stage::git
