#include "broker/policy/question.h"

#include "broker/policy/narrowing.h"
#include "broker/policy/verdicts.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::policy {
namespace {

constexpr auto kDisksInKernelFolders = names("/run/media/", "/dev/shm/");

bool isWithinAny(std::string_view path, const auto& folders) {
    return std::ranges::any_of(folders, [&](std::string_view folder) { return isWithin(path, folder); });
}

/// What the rules that match one question come to.
struct Matches {
    const Rule* strictest = nullptr; ///< The admin's, among equals.
    bool includesAdmin = false;
    bool includesAllow = false;
    bool inspects = false;
};

/// One question to the policy.
struct Question {
    const Contents& contents;
    const Subject& subject;
    std::string_view target;
    Time now;
    bool isLocalAddress = false; ///< A name led there, and only a rule that names the address allows it.
    const ToolUse* use = nullptr;
    const ServerTable* server = contents.serverOf(subject); ///< Null when the agent itself acts.
    std::optional<Profile> serverProfile = contents.serverProfileOf(subject);
    const Profile& profile = serverProfile ? *serverProfile : contents.profileOf(subject.agent);

    bool applies(const Rule& rule, Capability capability) const {
        return rule.governs(capability) && rule.matches(target, subject.workspace) && rule.isFor(subject) &&
               rule.isInForce(now) && (!use || rule.fits(use->arguments));
    }

    Matches matches(Capability capability) const {
        Matches found;
        for (const Rule& rule : contents.rules) {
            if (!applies(rule, capability)) continue;
            if (rule.inspects) found.inspects = true;
            if (isLocalAddress && rule.decision == Decision::Allow && !rule.namesAddress(target)) continue;
            if (!found.strictest || rule.decision > found.strictest->decision) found.strictest = &rule;
            if (rule.author == Author::Admin) found.includesAdmin = true;
            if (rule.decision == Decision::Allow) found.includesAllow = true;
        }
        return found;
    }

    /// The workspace or git folder that holds the target, or nothing.
    std::string_view projectFolder() const { return projectFolderOf(subject, target); }

    bool seesWorkspace() const { return !server || server->settings.seesWorkspace; }

    /// A folder around the workspace does not give it to a server. A program or a `read` entry in it is
    /// lent, as it really is, so that a server still runs while an agent works on its source.
    bool isInWithheldProject(Capability capability) const {
        const std::string_view folder = projectFolder();
        if (seesWorkspace() || folder.empty()) return false;
        const auto lends = [&](std::string_view part) {
            return isWithin(part, folder) && isWithin(target, part);
        };
        return capability == Capability::FsWrite ||
               (std::ranges::none_of(subject.system, lends) && std::ranges::none_of(profile.read, lends));
    }

    bool isInKernelFolder() const {
        if (target == "/") return true;
        if (!isWithinAny(target, kKernelFolders) || isWithinAny(target, subject.system)) return false;
        return std::ranges::none_of(kDisksInKernelFolders, [&](std::string_view disks) {
            return projectFolder().starts_with(disks);
        });
    }

    /// The innermost of these credential stores that holds the target, or nothing.
    std::string_view storeAmong(const std::vector<std::string>& stores) const {
        for (const std::string& store : stores | std::views::reverse)
            if (isWithin(target, store)) return store;
        return {};
    }

    /// A link that merely leads into a store does not name it, and neither does a folder around it.
    /// `moreNames` count as names of stores too.
    bool ruleNames(std::string_view store, Capability capability,
                   const std::vector<std::string>& moreNames = {}) const {
        const auto namesStore = [&](const PathMatch& path) {
            return isWithin(path.pattern.prefix(), store) && path.pattern.covers(target) &&
                   (isWithinAny(path.spelledOut, contents.credentialStores) ||
                    isWithinAny(path.spelledOut, moreNames));
        };
        return std::ranges::any_of(contents.rules, [&](const Rule& rule) {
            return applies(rule, capability) && std::ranges::any_of(rule.paths, namesStore);
        });
    }

    /// A wrapped client or a server sees only parts of a client's folder: a program, a workspace or a `read`
    /// entry in it.
    bool isInClientFolder() const {
        const auto keepsTarget = [&](const std::string& folder) {
            const auto lends = [&](std::string_view part) {
                return part.size() > folder.size() && isWithin(target, part);
            };
            return isWithin(target, folder) && !lends(projectFolder()) &&
                   std::ranges::none_of(subject.system, lends) && std::ranges::none_of(profile.read, lends);
        };
        return (subject.preset || server) && (std::ranges::any_of(contents.clientFolders, keepsTarget) ||
                                              std::ranges::any_of(subject.moved.clientFolders, keepsTarget));
    }

    bool isInPreset(Capability capability) const {
        if (!subject.preset) return false;
        if (capability == Capability::NetConnect)
            return std::ranges::count(subject.preset->hosts, target) > 0;
        return capability == Capability::SecretUse &&
               std::ranges::count(subject.preset->keys, target, &ModelKey::variable) > 0;
    }

    /// Whether the `read` list, or a server's own table, has the target.
    bool isListed(Capability capability) const {
        if (capability == Capability::FsRead) return isWithinAny(target, profile.read);
        if (!server) return false;
        if (capability == Capability::NetConnect) return !server->host.empty() && target == server->host;
        return capability == Capability::SecretUse &&
               (std::ranges::count(profile.settings.secrets, target) > 0 ||
                std::ranges::count(server->settings.realSecrets | std::views::values, target) > 0);
    }

    bool isListedByAdmin(Capability capability) const {
        return isListed(capability) && ((server && server->author == Author::Admin) ||
                                        (capability == Capability::FsRead && profile.adminListsRead));
    }

    Verdict byRules(Capability capability) const { return byMatches(matches(capability), capability); }

    /// By the rules, then the lists, then `otherwise`, then the preset, then the default.
    Verdict byMatches(const Matches& found, Capability capability) const {
        const Rule* rule = found.strictest;
        const auto fallback = profile.otherwise.find(capability);
        const bool hasFallback = fallback != profile.otherwise.end();
        const bool adminDenies = hasFallback && fallback->second.author == Author::Admin &&
                                 fallback->second.decision == Decision::Deny && !found.includesAdmin &&
                                 !isListedByAdmin(capability);

        if (rule && (!adminDenies || rule->decision == Decision::Deny))
            return verdicts::byRule(*rule, capability);
        if (isListed(capability) && !adminDenies)
            return server ? verdicts::inServersTable(capability) : verdicts::inReadList();
        if (isLocalAddress && (!hasFallback || fallback->second.decision == Decision::Allow))
            return verdicts::atLocalAddress();
        if (hasFallback) return verdicts::byOtherwise(fallback->second, capability);
        if (use && use->isHarmless) return verdicts::asHarmless();
        return isInPreset(capability) ? verdicts::byPreset(*subject.preset, capability)
                                      : verdicts::byDefault(capability);
    }

    Verdict aboutHost() const {
        const Matches found = matches(Capability::NetConnect);
        Verdict verdict = byMatches(found, Capability::NetConnect);
        verdict.inspects = found.inspects;
        return verdict;
    }

    Verdict aboutPublicAddress() const {
        const Matches found = matches(Capability::NetConnect);
        const bool isDenied = found.strictest && found.strictest->decision == Decision::Deny;
        Verdict verdict = isDenied ? verdicts::byRule(*found.strictest, Capability::NetConnect)
                                   : verdicts::atPublicAddress();
        verdict.inspects = found.inspects;
        return verdict;
    }

    /// No call of a server names a file, so there is no moment at which a person could be asked for one.
    Verdict elsewhereForServer(Capability capability) const {
        const Matches found = matches(capability);
        const bool isDenied = found.strictest && found.strictest->decision == Decision::Deny;
        return isDenied || found.includesAllow || isListed(capability)
                   ? byMatches(found, capability)
                   : verdicts::notGivenToServer(capability);
    }

    /// The workspace and the system's folders are open unless a rule says otherwise.
    Verdict byPlace(Capability capability) const {
        const bool inProject = seesWorkspace() && !projectFolder().empty();
        if (!inProject && !isWithinAny(target, subject.system))
            return server ? elsewhereForServer(capability) : byRules(capability);
        if (!inProject && capability == Capability::FsWrite) return verdicts::inSystem(capability);
        if (const Rule* rule = matches(capability).strictest) return verdicts::byRule(*rule, capability);
        return inProject ? verdicts::inWorkspace(capability, profile.settings.writes)
                         : verdicts::inSystem(capability);
    }

    Verdict aboutAccess(Capability capability) const {
        const std::string_view store = storeAmong(contents.credentialStores);
        const std::string_view moved = storeAmong(subject.moved.credentials);
        if (store.empty() && moved.empty()) return byPlace(capability);
        // Apart, or a caller's variable could make a link the name of a store that the broker knows.
        if ((!store.empty() && !ruleNames(store, capability)) ||
            (!moved.empty() && !ruleNames(moved, capability, subject.moved.credentials)))
            return verdicts::inCredentialStore(capability);
        Verdict verdict = byPlace(capability);
        if (verdict.decision == Decision::Ask) verdict.rememberable = false; // no grant opens a store
        return verdict;
    }

    Verdict aboutFile(Capability capability) const {
        if (normalPath(target) != target) return verdicts::notNormalPath();
        if (isWithinAny(target, contents.ownFolders)) return verdicts::inOwnFolder();
        if (isInKernelFolder()) return verdicts::inKernelFolder();
        if (isInClientFolder()) return verdicts::inClientFolder();
        if (isInWithheldProject(capability)) return verdicts::inWithheldWorkspace();
        if (capability == Capability::FsRead) return aboutAccess(capability);
        if (profile.settings.writes == Writes::None) return verdicts::writesAreOff();

        // Whoever may write a file can read it, so writing is never the looser of the two.
        const auto strictness = [](const Verdict& verdict) {
            const bool asks = verdict.decision == Decision::Ask;
            return std::tuple(verdict.decision, !verdict.rememberable,
                              asks ? verdict.cause : protocol::AskCause{});
        };
        Verdict reading = aboutAccess(Capability::FsRead);
        Verdict writing = aboutAccess(Capability::FsWrite);
        return strictness(reading) > strictness(writing) ? std::move(reading) : std::move(writing);
    }
};

} // namespace

Verdict aboutTool(const Contents& contents, const Subject& subject, std::string_view tool) {
    const Profile& profile = contents.profileOf(subject.agent);
    if (profile.adminTools && !anyMatches(*profile.adminTools, tool))
        return verdicts::byToolList(Author::Admin);
    if (profile.userTools && !anyMatches(*profile.userTools, tool)) return verdicts::byToolList(Author::User);
    return verdicts::byToolList(std::nullopt);
}

Verdict aboutTarget(const Contents& contents, const Subject& subject, Capability capability,
                    std::string_view target, Time now) {
    if (targetIsPath(capability)) return Question{contents, subject, target, now}.aboutFile(capability);
    if (capability == Capability::NetConnect)
        return Question{contents, subject, canonicalHost(target), now}.aboutHost();
    if (capability == Capability::SecretUse && !contents.profileOf(subject.agent).adminSecrets.admits(target))
        return verdicts::bySecretList();

    Verdict verdict = Question{contents, subject, target, now}.byRules(capability);
    if (capability == Capability::HostExec || capability == Capability::ChangesApply)
        verdict.rememberable = false;
    return verdict;
}

Verdict aboutCall(const Contents& contents, const Subject& subject, std::string_view tool, const ToolUse& use,
                  Time now) {
    const Question question{
        .contents = contents, .subject = subject, .target = tool, .now = now, .use = &use};
    return question.byRules(Capability::ToolCall);
}

Verdict aboutAddress(const Contents& contents, const Subject& subject, std::string_view address, Reach reach,
                     Time now) {
    const Question question{contents, subject, address, now, reach == Reach::Local};
    return reach == Reach::Local ? question.aboutHost() : question.aboutPublicAddress();
}

} // namespace gatehouse::policy
