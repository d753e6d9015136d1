#include "broker/stage/review/diff.h"

#include "broker/stage/review/choice.h"
#include "broker/stage/text/patch.h"
#include "sandbox/os/paths.h"

namespace gatehouse::stage {
namespace {

// JSON may make a patch several times as long, and it must still fit a frame.
constexpr std::int64_t kMaxFileBytes = 8 * 1024 * 1024;
constexpr std::size_t kMaxPatchBytes = 24 * 1024 * 1024;

/// What is shown is what the digest names, or nothing.
Result<Version> versionIn(Tree& tree, const std::string& relative, const std::string& name,
                          const FileState& state) {
    Version version{name, state};
    if (state.sha256.empty()) return version;
    auto bytes = tree.read(relative, 2 * kMaxFileBytes);
    if (bytes) version.bytes = bytes->substr(0, static_cast<std::size_t>(state.size));
    if (sha256Of(version.bytes) != state.sha256) return refuse("{} is changing right now; try again", name);
    return version;
}

Result<std::string> patchOf(const Item& item) {
    const Prospect& first = item.prospects.front();
    const Prospect& last = item.prospects.back();
    Layers layers = TRY(last.place.stage->layers());
    const std::string& path = item.change.path;
    const Version before = TRY(versionIn(
        layers.real, first.place.path, item.change.from.empty() ? path : item.change.from, first.real.state));
    const Version after = last.merged ? Version{path, last.result, *last.merged}
                                      : TRY(versionIn(layers.upper, last.place.path, path, last.result));
    return makePatch(before, after);
}

} // namespace

Result<json::object> diffOf(Project& project, const protocol::Selection& selection, const WriteCheck& check) {
    std::string patch;
    std::vector<std::string> skipped;
    if (selection.branches) {
        for (const StagedBranch& staged :
             TRY(namedBranches(TRY(surveyBranches(project, check)), *selection.branches)))
            if (patch.size() < kMaxPatchBytes)
                patch += TRY(project.git().show(project, staged, kMaxPatchBytes - patch.size()));
    } else {
        const Survey found =
            TRY(survey(project, selection, check, selection.paths ? Ignored::Included : Ignored::LeftOut));
        std::vector<const Item*> shown;
        for (const Item& item : found.items)
            if (!item.change.ignored || item.isNamed) shown.push_back(&item);
        if (selection.expect) TRY(checkSelection(found, {}, selection, shown));
        for (const Item* item : shown) {
            const bool isTooLarge = std::max(item->prospects.front().real.state.size,
                                             item->prospects.back().result.size) > kMaxFileBytes;
            const std::string part = isTooLarge || patch.size() > kMaxPatchBytes ? "" : TRY(patchOf(*item));
            if (isTooLarge || patch.size() > kMaxPatchBytes) skipped.push_back(item->change.path);
            patch += part;
        }
    }
    return json::object{{"patch", patch}, {"skipped", toJson(skipped)}};
}

} // namespace gatehouse::stage
