#include "broker/policy/policy.h"

#include "broker/policy/narrowing.h"
#include "broker/policy/verdicts.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::policy {
namespace {

constexpr auto kKernelFolders = names("/proc", "/sys", "/dev", "/run", "/var/run");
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

    /// The innermost credential store that holds the target, or nothing.
    std::string_view credentialStore() const {
        for (const std::string& store : contents.credentialStores | std::views::reverse)
            if (isWithin(target, store)) return store;
        return {};
    }

    /// A link that merely leads into a store does not name it, and neither does a folder around it.
    bool ruleNames(std::string_view store, Capability capability) const {
        const auto namesStore = [&](const PathMatch& path) {
            return isWithin(path.pattern.prefix(), store) && path.pattern.covers(target) &&
                   isWithinAny(path.spelledOut, contents.credentialStores);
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
        return (subject.preset || server) && std::ranges::any_of(contents.clientFolders, keepsTarget);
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
        const std::string_view store = credentialStore();
        if (store.empty()) return byPlace(capability);
        if (!ruleNames(store, capability)) return verdicts::inCredentialStore(capability);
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

/// Of what the policy says for the subject itself, for its giver, and so on.
Verdict strictestInChain(const Subject& subject, const auto& verdictOn) {
    Verdict verdict = verdictOn(subject);
    for (auto giver = giverOf(subject); giver; giver = giverOf(*giver))
        verdict = stricterOf(std::move(verdict), verdictOn(*giver));
    return verdict;
}

bool holdsForAnyInChain(const Subject& subject, const auto& holds) {
    if (holds(subject)) return true;
    const auto giver = giverOf(subject);
    return giver && holdsForAnyInChain(*giver, holds);
}

AgentSettings ownSettings(const Contents& contents, const Subject& subject) {
    if (const auto own = contents.serverProfileOf(subject)) return own->settings;
    const Profile& profile = contents.profileOf(subject.agent);
    return subject.preset ? profile.settingsWith(*subject.preset) : profile.settings;
}

} // namespace

ConsentSettings Policy::consent() const {
    return m_contents->consent;
}

const NetworkSettings& Policy::network() const {
    return m_contents->network;
}

const AuditSettings& Policy::audit() const {
    return m_contents->audit;
}

const std::optional<GuardModel>& Policy::guardModel() const {
    return m_contents->guardModel;
}

AgentSettings Policy::settingsFor(const std::string& agent) const {
    return m_contents->profileOf(agent).settings;
}

AgentSettings Policy::settingsFor(const Subject& subject) const {
    if (!subject.warrant) return ownSettings(*m_contents, subject);
    const auto giver = giverOf(subject);
    const AgentSettings givers = giver ? settingsFor(*giver) : AgentSettings();
    return narrowed(ownSettings(*m_contents, subject), subject, giver ? &givers : nullptr);
}

std::vector<ServerSettings> Policy::serversFor(const Subject& subject) const {
    std::vector<ServerSettings> found;
    for (const auto& [name, server] : m_contents->servers) {
        const auto lacksIt = [&](const Subject& link) {
            return !isAmong(link, server.agents, server.workspaces);
        };
        if (holdsForAnyInChain(subject, lacksIt) || !mayReachServer(subject, name)) continue;
        ServerSettings& settings = found.emplace_back(server.settings);
        std::erase_if(settings.realSecrets, [&](const auto& entry) {
            return holdsForAnyInChain(subject, [&](const Subject& link) {
                return !m_contents->profileOf(link.agent).adminSecrets.admits(entry.second);
            });
        });
    }
    return found;
}

bool Policy::seesWorkspace(const Subject& subject) const {
    const ServerTable* server = m_contents->serverOf(subject);
    return !server || server->settings.seesWorkspace;
}

bool Policy::mayInspect(const Subject& subject) const {
    return holdsForAnyInChain(subject, [&](const Subject& link) {
        return std::ranges::any_of(m_contents->rules,
                                   [&](const Rule& rule) { return rule.inspects && rule.isFor(link); });
    });
}

Verdict Policy::decideTool(const Subject& subject, std::string_view tool) const {
    if (auto denial = beyondTools(subject, tool)) return std::move(*denial);
    return strictestInChain(subject, [&](const Subject& link) { return aboutTool(*m_contents, link, tool); });
}

Verdict Policy::decide(const Subject& subject, Capability capability, std::string_view target,
                       Time now) const {
    if (capability == Capability::ToolCall) return decideCall(subject, target, {}, now);
    if (auto denial = beyondBounds(*m_contents, subject, capability, target)) return std::move(*denial);
    return strictestInChain(subject, [&](const Subject& link) {
        return aboutTarget(*m_contents, link, capability, target, now);
    });
}

Verdict Policy::decideCall(const Subject& subject, std::string_view tool, const ToolUse& use,
                           Time now) const {
    if (auto denial = beyondTools(subject, tool)) return std::move(*denial);
    return strictestInChain(subject, [&](const Subject& link) {
        const Question question{
            .contents = *m_contents, .subject = link, .target = tool, .now = now, .use = &use};
        return question.byRules(Capability::ToolCall);
    });
}

/// A warrant's `hosts` have had their say about the name.
Verdict Policy::decideAddress(const Subject& subject, std::string_view target, Reach reach, Time now) const {
    const std::string address = canonicalHost(target);
    return strictestInChain(subject, [&](const Subject& link) {
        const Question question{*m_contents, link, address, now, reach == Reach::Local};
        return reach == Reach::Local ? question.aboutHost() : question.aboutPublicAddress();
    });
}

std::string Policy::activeFileRules(const Subject& subject, Time now) const {
    std::string active;
    // The same for an agent and its servers, since they share a stage, whose mask follows the newest rules.
    for (const Rule& rule : m_contents->rules)
        if (targetIsPath(rule.capability) && (rule.hours || rule.expires) &&
            holdsForAnyInChain(
                subject, [&](const Subject& link) { return isAmong(link, rule.agents, rule.workspaces); }))
            active += rule.isInForce(now) ? '1' : '0';
    return active;
}

std::vector<Landmark> Policy::landmarks(const Subject& subject, Time now) const {
    std::vector<Landmark> found;
    const auto add = [&](const auto& paths, Capability capability, Decision decision) {
        for (const std::string_view path : paths)
            found.push_back({PathPattern::literal(std::string(path)), capability, decision});
    };
    add(kKernelFolders, Capability::FsRead, Decision::Deny);
    add(m_contents->ownFolders, Capability::FsRead, Decision::Deny);
    add(m_contents->credentialStores, Capability::FsRead, Decision::Deny);
    const std::optional<Profile> server = m_contents->serverProfileOf(subject);
    if (subject.preset || server) add(m_contents->clientFolders, Capability::FsRead, Decision::Deny);
    if (!seesWorkspace(subject) || hasPartOfWorkspace(subject))
        add(std::views::single(subject.workspace), Capability::FsRead, Decision::Deny);
    for (const std::string& folder : subject.gitFolders)
        if (!seesWorkspace(subject) || beyondBounds(*m_contents, subject, Capability::FsRead, folder))
            add(std::views::single(folder), Capability::FsRead, Decision::Deny);
    add(subject.system, Capability::FsWrite, Decision::Deny);
    add(server ? server->read : m_contents->profileOf(subject.agent).read, Capability::FsRead,
        Decision::Allow);

    for (const Rule& rule : m_contents->rules) {
        if (!targetIsPath(rule.capability) || !rule.isFor(subject) || !rule.isInForce(now)) continue;
        for (const auto& [pattern, spelledOut] : rule.paths) {
            const bool isRelative = pattern.anchor() == PathPattern::Anchor::Workspace;
            found.push_back(
                {isRelative ? pattern.movedTo(normalPath(subject.workspace + pattern.prefix())) : pattern,
                 rule.capability, rule.decision});
        }
    }
    if (const auto giver = giverOf(subject))
        std::ranges::move(landmarks(*giver, now), std::back_inserter(found));
    return found;
}

} // namespace gatehouse::policy
