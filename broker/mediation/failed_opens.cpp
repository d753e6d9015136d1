#include "broker/mediation/failed_opens.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using sandbox::PathKind;

/// These deny most of the machine, so nearly all that a program misses under them never existed.
bool deniesWholesale(const std::string& rule) {
    constexpr auto kRules = names("builtin.kernel", "builtin.system", "server.files", "writes");
    return rule.starts_with("otherwise.") || rule.starts_with("admin.otherwise.") ||
           std::ranges::count(kRules, rule) > 0;
}

bool isDenied(const FailedOpen& open) {
    return open.verdict.decision == Decision::Deny;
}

/// An error that only the sandbox can have caused, and that the command has seen for itself.
bool metReadOnly(const FailedOpen& open, const View& view) {
    return open.seen.error == EROFS ||
           (open.seen.error == EACCES && open.seen.writes() && view.has({open.seen.path, false}));
}

void conclude(FailedOpen& open, const Call& call, const sandbox::Place& place, bool couldBeMade) {
    if (!isDenied(open) && place.path != open.target) {
        Ruling behindLink = decide(call.session, {open.capability, place.path});
        if (!behindLink.allows()) {
            open.target = place.path;
            open.verdict = std::move(behindLink.verdict);
        }
    }
    const bool isLacking = !call.view->has({open.seen.path, open.seen.writes()});
    const bool isPlain = isLacking && metReadOnly(open, *call.view);
    open.isReal = place.kind != PathKind::Missing;
    open.wasRefused = isPlain || (isLacking && (open.isReal || couldBeMade));
    // A file tool tells an agent whether any other path exists, but never looks at a denied one.
    open.mayBeNoted = isDenied(open) ? isPlain || deniesByName(open.verdict) : open.wasRefused;
    if (open.verdict.decision == Decision::Allow)
        open.verdict = {Decision::Deny, "sandbox.absent",
                        "The policy allows this path, but the command's sandbox was built without it."};
}

} // namespace

bool deniesByName(const policy::Verdict& verdict) {
    return verdict.decision == Decision::Deny && !deniesWholesale(verdict.rule);
}

Task<Result<std::vector<sandbox::Place>>> lookAtRealPaths(Loop& loop, std::vector<std::string> paths) {
    if (paths.empty()) co_return std::vector<sandbox::Place>();
    co_return co_await loop.offload(
        [&] { return sandbox::probeAll(protocol::programPath(protocol::Program::Worker), paths); });
}

Task<Result<std::vector<FailedOpen>>> judgeFailedOpens(Call& call, std::vector<sandbox::Sighting> failures) {
    std::vector<FailedOpen> opens;
    std::vector<std::string> paths; // of each, and then of its folder if it would be made there
    for (sandbox::Sighting& seen : failures) {
        FailedOpen open{.capability = seen.writes() ? Capability::FsWrite : Capability::FsRead,
                        .target = seen.path};
        open.verdict = decide(call.session, {open.capability, open.target}).verdict;
        if (!deniesByName(open.verdict) && call.view->has({seen.path, seen.writes()})) continue;
        paths.push_back(seen.path);
        if (seen.creates) paths.push_back(parentOf(seen.path));
        open.seen = std::move(seen);
        opens.push_back(std::move(open));
    }
    const auto places = co_await lookAtRealPaths(call.session.services.loop, std::move(paths));
    CO_CHECK(places);
    std::size_t next = 0;
    for (FailedOpen& open : opens) {
        const sandbox::Place& place = places->at(next++);
        conclude(open, call, place, open.seen.creates && places->at(next++).kind == PathKind::Folder);
    }
    std::erase_if(opens, [](const FailedOpen& open) { return !open.wasRefused && !open.mayBeNoted; });
    co_return opens;
}

} // namespace gatehouse::mediation
