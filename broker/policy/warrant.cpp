#include "broker/policy/warrant.h"

#include "broker/policy/pattern_reader.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <climits>

namespace gatehouse::policy {
namespace {

constexpr std::size_t kMaxBoundEntries = 1000;

Result<> checkEntries(const std::vector<std::string>& entries, std::string_view list) {
    if (entries.size() > kMaxBoundEntries)
        return badInput("{} has more than {} entries; use wildcards or folders", list, kMaxBoundEntries);
    for (const std::string& entry : entries)
        if (entry.empty() || entry.size() >= PATH_MAX || entry.contains('\0'))
            return badInput("each entry of {} is 1 to {} bytes of text", list, PATH_MAX - 1);
    return {};
}

Result<std::vector<Glob>> compileEntries(const std::optional<std::vector<std::string>>& entries,
                                         std::string_view list, TextKind kind) {
    std::vector<Glob> globs;
    if (!entries) return globs;
    TRY(checkEntries(*entries, list));
    for (const std::string& entry : *entries) {
        auto compiled = globsOf(entry, kind);
        if (!compiled)
            return badInput(R"({} "{}": {})", list, protocol::printable(entry), compiled.error().message);
        std::ranges::move(*compiled, std::back_inserter(globs));
        if (globs.size() > 4 * kMaxBoundEntries)
            return badInput("{} spells out too many patterns; use wildcards", list);
    }
    return globs;
}

Result<std::shared_ptr<const Warrant>> sealWarrant(Warrant warrant) {
    const Bounds& bounds = warrant.bounds;
    warrant.toolGlobs = TRY(compileEntries(bounds.tools, "tools", TextKind::Tool));
    warrant.hostGlobs = TRY(compileEntries(bounds.hosts, "hosts", TextKind::Host));
    if (bounds.paths) {
        TRY(checkEntries(*bounds.paths, "paths"));
        for (const std::string& path : *bounds.paths)
            if (normalPath(path) != path)
                return badInput(R"(paths "{}": write an absolute path without "." or "..")",
                                protocol::printable(path));
    }
    return std::make_shared<const Warrant>(std::move(warrant));
}

} // namespace

Result<std::shared_ptr<const Warrant>> warrantOfToken(std::string token, Bounds bounds) {
    return sealWarrant({.bounds = std::move(bounds), .token = std::move(token)});
}

Result<std::shared_ptr<const Warrant>> delegate(const Subject& giver, Bounds bounds) {
    return sealWarrant({.bounds = std::move(bounds),
                        .token = giver.warrant ? giver.warrant->token : "",
                        .giver = std::make_shared<const Subject>(giver)});
}

} // namespace gatehouse::policy
