#include "broker/stage/differences.h"

#include "sandbox/os/paths.h"

#include <algorithm>
#include <unordered_set>

namespace gatehouse::stage {
namespace {

using protocol::ChangeKind;

std::unordered_set<std::string> foldersAround(const std::vector<Difference>& differences) {
    std::unordered_set<std::string> folders;
    for (const Difference& difference : differences)
        for (std::string folder = parentOf(difference.path); folder != "/" && folders.insert(folder).second;)
            folder = parentOf(folder);
    return folders;
}

/// `keyOf` says what must be equal, or nothing for a file that is not to be paired.
void pairRenames(std::vector<Difference>& differences, const MayPair& mayPair,
                 const std::function<std::string(const std::string&, const FileState&)>& keyOf) {
    std::multimap<std::string, Difference*> deleted;
    for (Difference& each : differences)
        if (each.kind == ChangeKind::Deleted && each.after.kind == FileKind::Missing &&
            !each.before.sha256.empty())
            deleted.emplace(keyOf(each.path, each.before), &each);
    deleted.erase("");
    for (auto added = differences.begin(); !deleted.empty() && added != differences.end(); ++added) {
        if (added->kind != ChangeKind::Added || added->before.kind != FileKind::Missing) continue;
        const auto source = deleted.lower_bound(keyOf(added->path, added->after));
        if (source == deleted.end() || source->first != keyOf(added->path, added->after)) continue;
        if (source->second->before.kind != added->after.kind || !mayPair(*source->second, *added)) continue;
        added->kind = ChangeKind::Renamed;
        added->before = source->second->before;
        added->from = std::exchange(source->second->path, {});
        deleted.erase(source);
    }
    std::erase_if(differences, [](const Difference& each) { return each.path.empty(); });
}

} // namespace

std::vector<Difference> describe(std::vector<Difference> raw, const MayPair& mayPair) {
    for (Difference& each : raw)
        for (FileState* state : {&each.before, &each.after})
            if (state->kind == FileKind::Special) *state = {};
    std::erase_if(raw, [](const Difference& each) {
        return each.before == each.after && each.after.kind == FileKind::Missing;
    });

    const auto holders = foldersAround(raw);
    std::vector<Difference> described;
    for (Difference& each : raw) {
        const bool comesWithContents = each.before.kind != each.after.kind && holders.contains(each.path);
        const auto counts = [&](const FileState& state) {
            return state.kind != FileKind::Missing && !(state.kind == FileKind::Folder && comesWithContents);
        };
        if (!counts(each.before) && !counts(each.after)) continue;
        each.kind = !counts(each.before) ? ChangeKind::Added
                    : counts(each.after) ? ChangeKind::Modified
                                         : ChangeKind::Deleted;
        described.push_back(std::move(each));
    }
    std::ranges::sort(described, {}, &Difference::path);
    // A moved file mostly keeps its name, and that is all that tells empty files apart.
    pairRenames(described, mayPair, [](const std::string& path, const FileState& state) {
        return state.sha256 + baseName(path);
    });
    pairRenames(described, mayPair, [](const std::string&, const FileState& state) {
        return state.size > 0 ? state.sha256 : "";
    });
    return described;
}

json::object toJson(const Difference& difference) {
    const auto hashOf = [](const FileState& state) {
        return state.sha256.empty() ? json::value() : json::value(state.sha256);
    };
    json::object object(5);
    object["path"] = difference.path;
    object["kind"] = nameOf(difference.kind);
    if (!difference.from.empty()) object["from"] = difference.from;
    object["before"] = hashOf(difference.before);
    object["after"] = hashOf(difference.after);
    return object;
}

} // namespace gatehouse::stage
