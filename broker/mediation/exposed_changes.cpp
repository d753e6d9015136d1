#include "broker/mediation/exposed_changes.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>

namespace gatehouse::mediation {
namespace {

constexpr std::int64_t kExposuresVersion = 1;
constexpr std::size_t kLargestExposuresFile = 16 * 1024 * 1024;
constexpr std::size_t kExposuresBeforePruning = 256;

std::string exposuresFile(const stage::Project& project) {
    return joinPath(parentOf(project.history()), "exposed.json");
}

/// {source, call} by session.
Result<json::object> readExposures(const stage::Project& project) {
    const std::string path = exposuresFile(project);
    const auto text = readFile(path, kLargestExposuresFile);
    if (!text && text.error().code == ENOENT) return json::object();
    if (!text) return Failure(text.error());
    const auto stored = parseObject(*text);
    if (!stored) return fail("{} is damaged; review the staged changes, and remove it", path);
    if (integerAt(*stored, "version") != kExposuresVersion)
        return fail("{} is from a newer Gatehouse; upgrade this one", path);
    return objectAt(*stored, "sessions");
}

std::set<std::string> sessionsWithWaitingChanges(stage::Project& project) {
    std::set<std::string> sessions;
    const auto addAuthorsOf = [&](const std::string& path) {
        const stage::Record* record = project.place(path).record();
        if (!record || !record->isPending()) return false;
        for (const auto& author : record->authors)
            sessions.insert(author->session);
        return true;
    };
    for (const stage::Difference& difference : project.differences())
        if (project.rules().ignoredRoot(difference).empty()) addAuthorsOf(difference.path);
    if (project.changedGitFolders().empty()) return sessions;
    // A commit on a branch that is not checked out leaves no file staged. One that cannot be read never
    // lands.
    for (const stage::StagedBranch& staged :
         project.git().branches(project).value_or(std::vector<stage::StagedBranch>()))
        if (!addAuthorsOf(joinPath(staged.gitFolder, "refs/heads/" + staged.branch.name)))
            for (const std::string& path :
                 project.changedUnder(staged.gitFolder)) // its ref is packed, or HEAD
                addAuthorsOf(path);
    return sessions;
}

} // namespace

std::string placeOf(const Exposure& exposure) {
    const std::string source = protocol::printable(exposure.source);
    return exposure.call.empty() ? "the description of " + source
                                 : fmt::format("{}, call {}", source, exposure.call);
}

Result<> rememberExposure(stage::Project& project, const std::string& session, const Exposure& exposure) {
    json::object sessions = TRY(readExposures(project));
    if (sessions.size() >= kExposuresBeforePruning) {
        // The newer half may still be open, and write later.
        const std::set<std::string> waiting = sessionsWithWaitingChanges(project);
        json::object kept;
        std::size_t newer = sessions.size();
        for (const auto& [id, entry] : sessions)
            if (--newer < kExposuresBeforePruning / 2 || waiting.contains(std::string(id))) kept[id] = entry;
        sessions = std::move(kept);
    }
    sessions[session] = json::object{{"source", exposure.source}, {"call", exposure.call}};
    json::object stored{{"version", kExposuresVersion}};
    stored["sessions"] = std::move(sessions);
    const std::string path = exposuresFile(project);
    TRY(makePrivateFolders(parentOf(path)));
    return replaceFile(path, json::serialize(stored));
}

Result<std::optional<Exposure>> exposureBehindChanges(stage::Project& project) {
    const json::object exposed = TRY(readExposures(project));
    if (exposed.empty()) return std::nullopt;
    for (const std::string& session : sessionsWithWaitingChanges(project))
        if (const json::object& entry = objectAt(exposed, session); !entry.empty())
            return Exposure{textAt(entry, "source"), textAt(entry, "call")};
    return std::nullopt;
}

std::string warningAboutChanges(stage::Project& project) {
    const auto exposure = exposureBehindChanges(project);
    if (!exposure)
        return fmt::format("Gatehouse cannot tell whether an exposed session made these changes: {}.",
                           exposure.error().message);
    if (!*exposure) return {};
    return fmt::format(
        "Some of the changes staged here are by a session that read instructions aimed at the model in {}.",
        placeOf(**exposure));
}

} // namespace gatehouse::mediation
