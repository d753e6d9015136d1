#include "broker/policy/verdicts.h"

#include "broker/policy/warrant.h"

#include <fmt/format.h>

#include <ranges>

namespace gatehouse::policy::verdicts {
namespace {

/// The workspace cannot be listed without all of it, so this is how an agent learns what it has.
std::string pathsInWords(const std::vector<std::string>& paths) {
    constexpr std::size_t kMostNamed = 8;
    if (paths.empty()) return " There are none.";
    return fmt::format(" They are: {}{}.", fmt::join(paths | std::views::take(kMostNamed), ", "),
                       paths.size() > kMostNamed ? fmt::format(", and {} more", paths.size() - kMostNamed)
                                                 : "");
}

std::string_view actionOf(Capability capability) {
    constexpr auto kActions =
        names("running this command", "running this command outside the sandbox", "reading this path",
              "writing to this path", "applying staged changes", "connecting to this host",
              "opening this port", "using this secret", "calling this tool", "starting this agent");
    static_assert(kActions.size() == namesOf(Capability{}).size());
    return kActions.at(static_cast<std::size_t>(capability));
}

std::string_view verbOf(Decision decision) {
    return names("allows", "requires a person's consent for", "denies")
        .at(static_cast<std::size_t>(decision));
}

std::string_view policyOf(Author author) {
    return author == Author::Admin ? "the administrator's policy" : "the user's policy";
}

std::string defaultName(Capability capability) {
    return fmt::format("default.{}", nameOf(capability));
}

Verdict markAuthor(Verdict verdict, Author author) {
    if (author == Author::Admin) {
        verdict.cause = protocol::AskCause::AdminRule;
        verdict.rememberable = verdict.decision != Decision::Ask;
    }
    return verdict;
}

} // namespace

Verdict byRule(const Rule& rule, Capability capability) {
    std::string reason = fmt::format(R"(Rule "{}" in {} {} {})", rule.id, policyOf(rule.author),
                                     verbOf(rule.decision), actionOf(capability));
    // A dialog shows the author's words by themselves, but a refused agent gets only this sentence.
    if (rule.decision == Decision::Deny && !rule.reason.empty()) reason.append(": ").append(rule.reason);
    if (!reason.ends_with('.')) reason += '.';
    return markAuthor({rule.decision, rule.id, reason, protocol::AskCause::Rule, rule.reason}, rule.author);
}

Verdict byOtherwise(Profile::Fallback fallback, Capability capability) {
    const bool isAdmin = fallback.author == Author::Admin;
    const bool isFinal = isAdmin && fallback.decision == Decision::Deny;
    return markAuthor(
        {fallback.decision, fmt::format("{}otherwise.{}", isAdmin ? "admin." : "", nameOf(capability)),
         fmt::format("{} matches, and in that case {} {} {}.",
                     isFinal ? "None of the administrator's rules" : "No rule", policyOf(fallback.author),
                     verbOf(fallback.decision), actionOf(capability))},
        fallback.author);
}

Verdict byDefault(Capability capability) {
    if (capability == Capability::Exec)
        return {Decision::Allow, defaultName(capability),
                "Commands may run inside the sandbox without asking."};
    return {Decision::Ask, defaultName(capability),
            fmt::format("No rule covers {}{}, so a person must decide.", actionOf(capability),
                        targetIsPath(capability) ? " outside the workspace" : "")};
}

Verdict byToolList(std::optional<Author> leftOutBy) {
    if (!leftOutBy) return {Decision::Allow, "default.tools", "This agent may use this tool."};
    return {Decision::Deny, leftOutBy == Author::Admin ? "admin.tools" : "tools",
            fmt::format("This tool is not among those that {} lists for this agent.", policyOf(*leftOutBy))};
}

Verdict bySecretList() {
    return {Decision::Deny, "admin.secrets",
            "This secret is not among those that the administrator's policy lists for this agent."};
}

Verdict byPreset(const Preset& preset, Capability capability) {
    return {Decision::Allow, "preset." + preset.name,
            capability == Capability::SecretUse
                ? fmt::format("This is the key that {} sends to its model.", preset.name)
                : fmt::format("This host serves the model or the login of {}.", preset.name)};
}

Verdict asHarmless() {
    return {Decision::Allow, defaultName(Capability::ToolCall),
            "What only reads from a server needs no consent."};
}

Verdict byWarrant(const Warrant& link, std::string_view list, std::string_view what) {
    return {Decision::Deny, fmt::format("warrant.{}", list),
            fmt::format("{} the {} {}, and no rule or answer can add to those.{}", what, list,
                        link.giver ? fmt::format(R"(that "{}" handed on)", link.giver->agent)
                                   : fmt::format("of token {}", link.token),
                        list == "paths" && link.bounds.paths ? pathsInWords(*link.bounds.paths) : "")};
}

Verdict inServersTable(Capability capability) {
    if (capability == Capability::FsRead) return inReadList();
    if (capability == Capability::NetConnect)
        return {Decision::Allow, "server.url", "This is the host of the server's own URL."};
    return {Decision::Allow, "server.secrets", "The server's table in the policy lists this secret."};
}

Verdict notGivenToServer(Capability capability) {
    return {Decision::Deny, "server.files",
            fmt::format(R"(A server has only the files that it is given; {} would give it this path.)",
                        capability == Capability::FsRead ? R"(its "read" list)"
                                                         : R"(an fs.write rule that names it as "server")")};
}

Verdict inWithheldWorkspace() {
    return {Decision::Deny, "server.workspace",
            "A server has the workspace and its git folders only if its table says workspace = true."};
}

Verdict atPublicAddress() {
    return {Decision::Allow, "default.address", "An approved name may lead to any public address."};
}

Verdict atLocalAddress() {
    return {
        Decision::Ask, "default.address",
        "The name leads to this machine or a private network, and no rule names that address, so a person "
        "must decide."};
}

Verdict inWorkspace(Capability capability, Writes writes) {
    if (capability == Capability::FsWrite && writes != Writes::Staged)
        return {Decision::Allow, defaultName(capability),
                fmt::format(R"(With writes = "{}", writes reach the workspace without consent.)",
                            nameOf(writes))};
    return {Decision::Allow, defaultName(capability),
            capability == Capability::FsRead
                ? "The workspace and its git folders may be read without asking."
                : "Writes to the workspace and its git folders are staged, so they need no consent."};
}

Verdict inSystem(Capability capability) {
    if (capability == Capability::FsRead)
        return {Decision::Allow, defaultName(capability),
                "System folders and toolchains may be read without asking."};
    return {Decision::Deny, "builtin.system",
            "System folders and toolchains are read-only in every sandbox."};
}

Verdict inReadList() {
    return {Decision::Allow, "read", R"(The policy's "read" list includes this path.)"};
}

Verdict inOwnFolder() {
    return {Decision::Deny, "builtin.gatehouse",
            "This path is among Gatehouse's own files, which no rule or answer opens to an agent."};
}

Verdict inKernelFolder() {
    return {Decision::Deny, "builtin.kernel",
            "/proc, /sys, /dev and /run lead to the desktop's processes, devices and sockets, so no rule or "
            "answer opens them, or / as a whole."};
}

Verdict inCredentialStore(Capability capability) {
    return {Decision::Deny, "builtin.credentials",
            fmt::format("This path is in a credential store, which opens only to an {} rule that names it "
                        "without wildcards.",
                        nameOf(capability))};
}

Verdict inClientFolder() {
    return {Decision::Deny, "builtin.client",
            "This path is in an agent client's real folder, with its login and history. A wrapped client or "
            "a server has a folder of its own."};
}

Verdict writesAreOff() {
    return {Decision::Deny, "writes",
            R"(The policy sets writes = "none", so this agent may not change files.)"};
}

Verdict notNormalPath() {
    return {Decision::Deny, "builtin.path", R"(Only an absolute path without "." or ".." can be decided.)"};
}

} // namespace gatehouse::policy::verdicts
