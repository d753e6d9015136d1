#include "broker/mediation/preset_hooks.h"

#include "broker/clients/wrapped_hooks.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <mutex>

namespace gatehouse::mediation {
namespace {

/// A generated file would lie under the private HOME, so these are mounted from the state folder.
Result<> keepOnDisk(const std::string& folder, const sandbox::GeneratedFiles& files) {
    static std::mutex oneAtATime;
    const std::scoped_lock turn(oneAtATime);
    for (const auto& [name, text] : files) {
        const std::string path = joinPath(folder, name);
        if (readFile(path, text.size()) == text) continue;
        TRY(makePrivateFolders(parentOf(path)));
        TRY(replaceFile(path, text));
    }
    return {};
}

} // namespace

Result<> addPresetHooks(sandbox::ViewSpec& spec, const policy::FileView& files, const protocol::Home& home,
                        const Surroundings& around) {
    const auto& preset = around.subject.preset;
    if (!preset) return {};
    clients::WrappedHooks hooks = clients::wrappedHooks(preset->name, sandbox::kInnerProgram);
    spec.files.merge(hooks.system);

    const std::string path = joinPath(around.account.home, hooks.homeFolder);
    const auto coversIt = [&](const policy::VisibleTree& tree) { return isWithin(path, tree.path); };
    if (hooks.homeFolder.empty() || std::ranges::any_of(files, coversIt)) return {};
    const std::string source = home.inState(joinPath("presets", preset->name));
    TRY(keepOnDisk(source, hooks.inHomeFolder));
    const std::string realSource = TRY(resolveLinks(source));
    spec.mounts.push_back({sandbox::MountKind::Owned, path, realSource});
    return {};
}

} // namespace gatehouse::mediation
