#include "broker/stage/project.h"

#include "broker/protocol/text.h"
#include "broker/stage/caches.h"
#include "sandbox/host/host.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::stage {
namespace {

/// A .git is never deleted, so neither are the hooks and settings that went with it.
bool isInDeletedGitFolder(const Project& project, const std::string& path) {
    const std::size_t inGit = path.find("/.git/");
    if (inGit == std::string::npos) return false;
    const Record* git = project.place(path.substr(0, inGit) + "/.git").record();
    return git && git->staged.state.kind == FileKind::Missing;
}

} // namespace

Project::Project(protocol::Home home, std::string agent, std::string workspace)
    : m_home(std::move(home)), m_agent(std::move(agent)), m_workspace(std::move(workspace)) {}

std::string Project::shown(const std::string& path) const {
    return path != m_workspace && isWithin(path, m_workspace) ? relativeTo(path, m_workspace) : path;
}

Result<> Project::load() {
    if (!m_store.empty()) return {};
    const std::string store = TRY(openProjectStore(m_home, m_agent, m_workspace));
    TRY(makePrivateFolders(historyIn(store)));
    TRY(makePrivateFolders(joinPath(store, "git")));
    TRY(recover(historyIn(store)));
    for (const std::string& folder : foldersWithWrites(m_home, m_agent, m_workspace))
        TRY(stage(folder));
    m_gitFolders = sandbox::gitFoldersOf(m_workspace, protocol::userHome());
    m_git.emplace(m_agent, m_workspace, m_gitFolders, joinPath(store, "git"));
    m_gitIsBehind = true;
    m_store = store;
    return {};
}

void Project::close() {
    for (const auto& [folder, stage] : m_stages)
        if (stage->catchUp(Care::Usual)) std::ignore = stage->rest();
    forgetRules();
    m_git.reset();
    m_stages.clear();
    m_store.clear();
}

Result<Stage*> Project::stage(const std::string& folder) {
    if (!m_stages.contains(folder))
        m_stages.emplace(folder, TRY(Stage::open(m_home, {m_agent, m_workspace, folder})));
    return m_stages.at(folder).get();
}

Project::Place Project::place(const std::string& path) const {
    Place innermost;
    for (const auto& [folder, stage] : m_stages | std::views::reverse) {
        if (!isWithin(path, folder)) continue;
        Place here{stage.get(), relativeTo(path, folder)};
        if (here.record()) return here;
        if (!innermost.stage) innermost = std::move(here);
    }
    return innermost;
}

bool Project::isBusy() const {
    return std::ranges::any_of(m_stages | std::views::values, &Stage::isBusy);
}

std::uint64_t Project::revision() const {
    std::uint64_t sum = 0;
    for (const auto& stage : m_stages | std::views::values)
        sum += stage->ledger().revision();
    return sum;
}

Result<> Project::expect(const Claim& claim) {
    if (TRY(stage(claim.folder))->expect(claim)) m_gitIsBehind = true;
    return {};
}

Result<> Project::catchUp(Care care) {
    if (care == Care::Thorough) forgetRules();
    for (const auto& [folder, stage] : m_stages) {
        // A granted folder that has gone must not hold up the rest. What is staged for it is kept.
        if (folder != m_workspace && identityOf(folder) == Identity{}) continue;
        TRY(catchUpStage(*stage, care));
    }
    TRY(dropOutdatedCaches());
    if (!std::exchange(m_gitIsBehind, false) || identityOf(m_workspace) == Identity{}) return {};
    auto notes = m_git->reconcile(*this);
    m_gitIsBehind = m_git->isBehind();
    if (!notes) notes = std::vector{"Git in the sandbox may be behind the user's: " + notes.error().message};
    for (std::string& note : *notes)
        tellAgent(std::move(note));
    return {};
}

Result<> Project::catchUpWithOwnWork() {
    m_gitIsBehind = true;
    return catchUp(Care::Usual);
}

Result<> Project::catchUpStage(Stage& stage, Care care) {
    const Stage::News news = TRY(stage.catchUp(care));
    for (const std::string& path : news.staged)
        if (Sorter::isRuleFile(joinPath(stage.folder(), path))) forgetRules();
    if (news.outside.isEmpty()) return {};

    if (news.outside.everything) noticeArrival(stage.folder());
    if (!isOwnFolder(stage.folder())) return {};
    if (news.outside.everything) {
        forgetRules();
        m_gitIsBehind = true;
    }
    for (const auto& [path, reach] : news.outside.paths)
        noticeChange(joinPath(stage.folder(), path), reach);
    if (stage.folder() != m_workspace || stage.ledger().all().empty()) return {};
    Caches caches(stage, rules());
    for (const std::string& cache : caches.find(news.outside))
        if (TRY(caches.isOutdated(cache, news.outside))) m_outdatedCaches.insert(cache);
    return {};
}

void Project::noticeChange(const std::string& path, Reach reach) {
    // A link at a risky place makes its target risky.
    if (Sorter::isRuleFile(path) || (m_rules && reach == Reach::Below && readLink(AT_FDCWD, path)))
        forgetRules();
    if (isInGitFolder(path))
        m_gitIsBehind = true;
    else if (reach == Reach::Below)
        noticeArrival(path);
}

void Project::noticeArrival(std::string path) {
    constexpr std::size_t kRemembered = 256;
    m_arrivals.push_back(std::move(path));
    if (m_arrivals.size() > kRemembered) m_arrivals.pop_front();
    ++m_arrivalCount;
}

std::vector<std::string> Project::arrivalsSince(std::size_t& count) const {
    const std::size_t news = m_arrivalCount - std::exchange(count, m_arrivalCount);
    if (news > m_arrivals.size()) return {m_workspace};
    return {m_arrivals.end() - static_cast<std::ptrdiff_t>(news), m_arrivals.end()};
}

bool Project::isOwnFolder(const std::string& folder) const {
    return folder == m_workspace || std::ranges::count(m_gitFolders, folder) > 0;
}

/// A granted folder may be the whole home folder, for the sake of one file, so it is not watched.
void Project::watchRealFolders() {
    for (const auto& [folder, stage] : m_stages)
        if (isOwnFolder(folder)) stage->watchRealFolder();
}

bool Project::isInGitFolder(const std::string& path) const {
    return (path + '/').contains("/.git/") ||
           std::ranges::any_of(m_gitFolders,
                               [&](const std::string& folder) { return isWithin(path, folder); });
}

/// A server may be running from one, so they wait until nothing is.
Result<> Project::dropOutdatedCaches() {
    if (m_outdatedCaches.empty() || isBusy()) return {};
    const std::vector<std::string> outdated(m_outdatedCaches.begin(), m_outdatedCaches.end());
    m_outdatedCaches.clear();
    for (const std::string& cache : outdated)
        tellAgent(fmt::format("The user's own {} changed, so you now see that instead of your copy.",
                              protocol::printable(cache)));
    return dropCaches(outdated);
}

void Project::tellAgent(std::string note) {
    constexpr std::size_t kMaxNotes = 16;
    if (notesForAgent.size() < kMaxNotes && std::ranges::count(notesForAgent, note) == 0)
        notesForAgent.push_back(std::move(note));
}

Rules& Project::rules() {
    if (!m_rules) m_rules.emplace(*this, m_workspace, m_gitFolders);
    return *m_rules;
}

std::string Project::history() const {
    return historyIn(m_store);
}

void Project::forgetRules() {
    m_rules.reset();
    m_described.clear();
    m_differences = std::vector<Difference>();
}

const std::vector<Difference>& Project::differences() {
    std::vector<const Stage*> present;
    std::vector<std::uint64_t> revisions;
    for (const auto& [folder, stage] : m_stages) {
        if (identityOf(folder) == Identity{}) continue;
        present.push_back(stage.get());
        revisions.push_back(stage->ledger().revision());
    }
    if (revisions == m_described) return m_differences;

    std::vector<Difference> raw;
    for (const Stage* stage : present)
        for (const auto& [relative, record] : stage->ledger().all())
            if (record.isPending())
                raw.push_back({joinPath(stage->folder(), relative), record.base.state, record.staged.state});
    m_differences = describeFor(*this, std::move(raw));
    m_described = std::move(revisions);
    return m_differences;
}

Result<> Project::dropAllCaches() {
    if (!m_stages.contains(m_workspace)) return {};
    return dropCaches(Caches(*m_stages.at(m_workspace), rules()).find({.everything = true}));
}

Result<> Project::dropCaches(const std::vector<std::string>& folders) {
    for (const std::string& folder : folders)
        droppedCaches.push_back(joinPath(m_workspace, folder));
    std::set<std::string> moved; // the person's own files, which the agent moved there
    for (const Difference& difference : differences())
        if (!difference.from.empty() && rules().ignoredRoot(difference).empty())
            moved.insert(difference.path);
    return Caches(*TRY(stage(m_workspace)), rules()).drop(folders, moved);
}

std::vector<Difference> describeFor(Project& project, std::vector<Difference> raw) {
    Sorter& sorter = project.sorter();
    std::erase_if(raw, [&](const Difference& each) {
        return isInDeletedGitFolder(project, each.path) || sorter.isGitInternal(each.path, each.type());
    });
    return describe(std::move(raw), [&](const Difference& deleted, const Difference& added) {
        const Project::Place from = project.place(deleted.path);
        const Project::Place to = project.place(added.path);
        if (from.stage != to.stage) return false;
        if (sorter.ignoredRoot(added.path, added.type()).empty() &&
            project.rules().ignoredRoot(deleted).empty())
            return true;
        // An installed file may equal a deleted one by chance. One that was moved has kept its time too.
        return from.record() && to.record() &&
               from.record()->base.stamp.modified == to.record()->staged.stamp.modified;
    });
}

} // namespace gatehouse::stage
