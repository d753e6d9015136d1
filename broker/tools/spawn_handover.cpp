#include "broker/tools/spawn_handover.h"

#include "broker/clients/presets.h"
#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "broker/policy/contents.h"
#include "broker/policy/warrant.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>

namespace gatehouse::tools {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kMostHanded = 256;
constexpr std::size_t kLongestHandedName = 512;

/// What a spoke gets when `tools` is left out: none of them leads out of its sandbox.
constexpr auto kUsualSpokeTools = names("run_command", "read_output", "stop_process", "read_file",
                                        "write_file", "edit_file", "list_directory", "search_files");

Result<Words> handedList(const Call& call, std::string_view name, std::size_t longest) {
    Words list = textsAt(call.arguments(), name);
    if (list.size() > kMostHanded) return badInput("`{}` may have at most {} entries.", name, kMostHanded);
    for (const std::string& entry : list)
        if (entry.empty() || entry.size() >= longest || entry.contains('\0'))
            return badInput("Each of `{}` must be 1 to {} bytes, with no NUL character.", name, longest - 1);
    return list;
}

bool hasWildcard(std::string_view pattern) {
    return pattern.find_first_of("*?{") != std::string_view::npos;
}

Failure refuseToHand(Call& call, std::string_view what, const policy::Verdict& verdict) {
    return call.refuse("spawn.denied",
                       fmt::format("{} cannot be handed on, since this session is denied it ({}). {}",
                                   protocol::printable(what), verdict.rule, verdict.reason));
}

Result<Words> toolsToHand(Call& call) {
    const mediation::Session& session = call.session;
    const auto verdictOn = [&](std::string_view tool) {
        return session.services.policy.current()->decideTool(session.subject(), tool);
    };
    if (const json::value* given = call.arguments().if_contains("tools"); !given || given->is_null()) {
        Words usual;
        for (const std::string_view tool : kUsualSpokeTools)
            if (verdictOn(tool).decision == Decision::Allow) usual.emplace_back(tool);
        return usual;
    }
    Words tools = TRY(handedList(call, "tools", kLongestHandedName));
    for (const std::string& tool : tools) {
        if (hasWildcard(tool)) continue; // it matches no more than the parent has
        if (std::ranges::count(kHubsOwnTools, tool) > 0)
            return call.refuse("spawn.tool", fmt::format("{} is never handed to another agent.", tool));
        if (!session.findTool(tool) && !tool.contains("__"))
            return badInput("There is no tool named \"{}\" to hand on; tools/list names them all.",
                            protocol::printable(tool));
        if (const policy::Verdict verdict = verdictOn(tool); verdict.decision == Decision::Deny)
            return refuseToHand(call, tool, verdict);
    }
    return tools;
}

Result<Words> hostsToHand(Call& call) {
    Words hosts = TRY(handedList(call, "hosts", kLongestHandedName));
    for (std::string& host : hosts) {
        if (hasWildcard(host)) continue;
        const auto endpoint = protocol::Endpoint::parse(host, protocol::kHttpsPort);
        if (!endpoint)
            return badInput("\"{}\" in `hosts` is no host, such as example.com:443: {}",
                            protocol::printable(host), endpoint.error().message);
        host = endpoint->text();
        const policy::Verdict verdict =
            mediation::decide(call.session, {Capability::NetConnect, host}).verdict;
        if (verdict.decision == Decision::Deny) return refuseToHand(call, host, verdict);
    }
    return hosts;
}

Result<> checkMayHand(Call& call, const std::string& path) {
    const policy::Verdict verdict = mediation::decide(call.session, {Capability::FsRead, path}).verdict;
    if (verdict.decision == Decision::Deny) return refuseToHand(call, path, verdict);
    return {};
}

/// A worker looks where it really leads, and a denied path is not even looked at.
Task<Result<std::string>> pathToHand(Call& call, std::string path) {
    const auto mayLook = checkMayHand(call, path);
    CO_CHECK(mayLook);
    const mediation::Session& session = call.session;
    bool isStaged = false;
    const auto place = co_await session.services.loop.offload([&] {
        auto found = sandbox::probe(protocol::programPath(protocol::Program::Worker), path);
        isStaged = found && stage::isStaged(session.services.home, session.around.stageOwner,
                                            session.subject().workspace, found->path);
        return found;
    });
    if (!place) co_return call.refuse("path.unusable", place.error().message);
    const auto mayHand = checkMayHand(call, place->path);
    CO_CHECK(mayHand);
    if (place->kind == sandbox::PathKind::Other || (place->kind == sandbox::PathKind::Missing && !isStaged))
        co_return badInput("There is no file or folder at {} to hand on. Create it first; what is in this "
                           "session's own /tmp and HOME cannot be handed.",
                           protocol::printable(path));
    co_return place->path;
}

/// A program in the workspace is the parent's to hand, and goes along without being named.
Task<Result<Words>> pathsToHand(Call& call, const std::string& program) {
    auto paths = handedList(call, "paths", PATH_MAX);
    CO_CHECK(paths);
    const std::string& workspace = call.session.subject().workspace;
    if (program.contains('/') && isWithin(normalPath(program, workspace), workspace))
        paths->push_back(program);
    for (std::string& path : *paths) {
        auto real = co_await pathToHand(call, absolutePath(call, path));
        CO_CHECK(real);
        path = std::move(*real);
    }
    std::ranges::sort(*paths);
    paths->erase(std::ranges::unique(*paths).begin(), paths->end());
    co_return paths;
}

bool isRegularFile(const std::string& path) {
    struct stat status{};
    return ::stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
}

/// The files that the policy's command names, or for each the `read` entry of that agent that holds it.
/// It spells them in the command as a sandbox will have them. Blocks.
Words programFilesOf(Words& command, const Words& readList, const policy::Subject& hub) {
    Words files;
    const auto lend = [&](const std::string& path) {
        const auto holdsIt = [&](const std::string& folder) { return isWithin(path, folder); };
        if (std::ranges::any_of(hub.system, holdsIt) || std::ranges::any_of(files, holdsIt)) return;
        const auto listed = std::ranges::find_if(readList, holdsIt);
        // An entry around the workspace is no program's own folder, and would show the projects beside it.
        const bool isOwnFolder = listed != readList.end() && !isWithin(hub.workspace, *listed);
        files.push_back(isOwnFolder ? *listed : path);
    };
    for (std::string& word : command) {
        // A link in the workspace may be an agent's, so it is not followed.
        if (!word.starts_with('/') || isWithin(normalPath(word), hub.workspace)) continue;
        const auto folder = resolveLinks(parentOf(normalPath(word)));
        const auto real = resolveLinks(word);
        if (!folder || !real || !isRegularFile(*real)) continue;
        word = joinPath(*folder, baseName(word));
        lend(word);
        lend(*real);
    }
    return files;
}

/// A spoke sees only what all above it see, so its program counts as a toolchain in its copies of them too.
policy::Subject withToolchains(policy::Subject subject, const Words& paths) {
    std::ranges::copy(paths, std::back_inserter(subject.system));
    if (!subject.warrant || !subject.warrant->giver) return subject;
    auto warrant = std::make_shared<policy::Warrant>(*subject.warrant);
    warrant->giver = std::make_shared<policy::Subject>(withToolchains(*warrant->giver, paths));
    subject.warrant = std::move(warrant);
    return subject;
}

std::string listedOrNone(const std::optional<Words>& list) {
    return list->empty() ? "none" : protocol::printable(fmt::format("{}", fmt::join(*list, ", ")));
}

} // namespace

std::string Handover::describe() const {
    const policy::Bounds& handed = around.subject.warrant->bounds;
    return fmt::format("paths: {}\nhosts: {}\ntools: {}\ntask:\n{}", listedOrNone(handed.paths),
                       listedOrNone(handed.hosts), listedOrNone(handed.tools), task);
}

Task<Result<Handover>> planHandover(Call& call, Words command) {
    mediation::Session& parent = call.session;
    const auto policy = parent.services.policy.current();
    auto tools = toolsToHand(call);
    CO_CHECK(tools);
    auto hosts = hostsToHand(call);
    CO_CHECK(hosts);
    auto paths = co_await pathsToHand(call, command.front());
    CO_CHECK(paths);
    auto warrant = policy::delegate(
        parent.subject(),
        {.tools = std::move(*tools), .paths = std::move(*paths), .hosts = std::move(*hosts)});
    CO_CHECK(warrant);

    Handover handover{std::move(command), textAt(call.arguments(), "task"), parent.around};
    mediation::Surroundings& around = handover.around;
    ++around.depth;
    around.spawnedBy = call.id;
    policy::Subject& subject = around.subject;
    subject.agent = textAt(call.arguments(), "agent");
    subject.system = parent.hub().subject().system;
    subject.preset = clients::presetFor(handover.command.front(), around.caller);
    subject.warrant = std::move(*warrant);
    const Words& readList = policy->contents().profileOf(subject.agent).read;
    const Words program = co_await parent.services.loop.offload(
        [&] { return programFilesOf(handover.command, readList, parent.hub().subject()); });
    subject = withToolchains(std::move(subject), program);
    co_return handover;
}

} // namespace gatehouse::tools
