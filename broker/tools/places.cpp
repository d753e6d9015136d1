#include "broker/tools/places.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::tools {
namespace {

Task<Result<sandbox::Place>> lookAt(Call& call, std::string path) {
    co_return co_await call.session.services.loop.offload(
        [&] { return sandbox::probe(protocol::programPath(protocol::Program::Worker), path); });
}

bool isSessionFolder(const std::string& path) {
    return std::ranges::count(mediation::kSessionFolders, path) > 0;
}

/// "/tmp/a" for "/tmp/a/b". Empty outside the session's folders.
std::string entryInSessionFolder(std::string path) {
    for (; path != "/"; path = parentOf(path))
        if (isSessionFolder(parentOf(path))) return path;
    return {};
}

} // namespace

Task<Result<std::optional<Need>>> needForPath(Call& call, Use use, std::string path) {
    if (isSessionFolder(path) && !isWithin(path, call.session.subject().workspace)) co_return std::nullopt;
    Need need{use == Use::Read ? Capability::FsRead : Capability::FsWrite, std::move(path)};
    // A denied path is not even looked at, and an allowed one is looked at from inside the sandbox.
    if (mediation::decide(call.session, need).verdict.decision != Decision::Ask) co_return need;

    const auto place = co_await lookAt(call, need.target);
    if (!place) co_return call.refuse("path.unusable", place.error().message);
    if (place->path != need.target) co_return co_await needForPath(call, use, place->path);
    if (place->kind == sandbox::PathKind::Other)
        co_return call.refuse(
            "path.special",
            "Only files and folders can be opened to a sandbox, not sockets, pipes or devices.");
    need.targetIsFolder = place->kind == sandbox::PathKind::Folder;
    if (place->kind != sandbox::PathKind::Missing || isWithin(need.target, call.session.subject().workspace))
        co_return need;

    const mediation::Session& session = call.session;
    const bool isStaged = co_await session.services.loop.offload([&] {
        return stage::isStaged(session.services.home, session.around.stageOwner, session.subject().workspace,
                               need.target);
    });
    if (isStaged) co_return need;
    if (use != Use::ChangeOrCreate) co_return std::nullopt;
    const std::string entry = entryInSessionFolder(need.target);
    if (entry.empty()) co_return need;
    const auto top = co_await lookAt(call, entry);
    if (top && top->kind == sandbox::PathKind::Missing) co_return std::nullopt;
    co_return need;
}

} // namespace gatehouse::tools
