#include "app/admin/policy/commands.h"
#include "app/shared/output.h"
#include "broker/policy/load.h"
#include "broker/policy/spelling.h"
#include "broker/policy/subject.h"
#include "broker/protocol/endpoint.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::app {
namespace {

struct Explanation {
    std::string target; ///< As it was decided.
    policy::Verdict verdict;
};

Result<Capability> capabilityNamed(const std::string& name) {
    if (const auto capability = fromName<Capability>(name)) return *capability;
    return badInput(R"(there is no capability "{}"; {})", name,
                    policy::suggestion(name, namesOf(Capability{})));
}

/// A target that no call could have would match no rule, and be explained wrongly.
Result<std::string> targetAsCallsSpellIt(Capability capability, const std::string& typed) {
    if (typed.empty()) return badInput("the target is empty");
    if (capability == Capability::NetListen) return std::to_string(TRY(protocol::parsePort(typed)));
    if (capability != Capability::NetConnect) return typed;
    if (typed.contains('/'))
        return badInput(R"("{}" is not a host and a port; write it as in example.com:443)", typed);
    return TRY(protocol::Endpoint::parse(typed)).text();
}

std::string absolutePath(const std::string& typed, const std::string& folder) {
    return normalPath(expandHome(typed, protocol::userHome()), folder);
}

Result<std::string> realPathOf(const std::string& path) {
    auto real = resolveLinks(path);
    if (!real) return badInput("{}", real.error().message);
    return real;
}

Result<> checkServer(const policy::Policy& rules, const policy::Subject& subject, Capability capability) {
    if (capability == Capability::ToolCall)
        return badInput("--server is for what a server does itself; name one of its tools as SERVER__TOOL");
    const std::vector<policy::ServerSettings> servers = rules.serversFor(subject);
    std::vector<std::string_view> known;
    std::ranges::transform(servers, std::back_inserter(known), &policy::ServerSettings::name);
    if (std::ranges::count(known, subject.server) > 0) return {};
    return badInput(R"(the agent {} has no server "{}" in this workspace; {})", subject.agent, subject.server,
                    known.empty() ? "add [servers.NAME] to the policy"
                                  : policy::suggestion(subject.server, known));
}

Result<Explanation> explainCall(const policy::Policy& rules, const policy::Subject& subject, std::string tool,
                                const Invocation& given) {
    const auto arguments = parseObject(given.text("--arguments").value_or("{}"));
    if (!arguments)
        return badInput(R"(--arguments: {}; write them as in '{{"to": "a@example.com"}}')",
                        arguments.error().message);
    policy::ToolUse use{*arguments};

    constexpr auto kHarmless =
        names("resources/read", "resources/subscribe", "prompts/get", "completion/complete");
    for (const policy::ServerSettings& server : rules.serversFor(subject)) {
        const std::string offered = policy::asToolName(tool, "/");
        const std::string prefix = policy::asToolName(server.name) + "__";
        if (!policy::asToolName(tool).starts_with(prefix)) continue;
        const bool isMethod = std::ranges::count(kHarmless, offered.substr(prefix.size())) > 0;
        tool = isMethod ? offered : policy::asToolName(tool);
        tool.replace(0, prefix.size(), prefix);
        use.isHarmless = isMethod || (server.trustsReadOnly && given.has("--read-only"));
    }
    const policy::Verdict listed = rules.decideTool(subject.agent, tool);
    if (listed.decision == Decision::Deny) return Explanation{tool, listed};
    return Explanation{tool, rules.decideCall(subject, tool, use, currentTime())};
}

Result<Explanation> explainTarget(const policy::Policy& rules, const policy::Subject& subject,
                                  Capability capability, const std::string& target,
                                  const std::string& folder) {
    const auto about = [&](const std::string& decided) {
        return Explanation{decided, rules.decide(subject, capability, decided, currentTime())};
    };
    if (!targetIsPath(capability) && capability != Capability::ChangesApply) return about(target);

    // A denied link is hidden, wherever it leads.
    Explanation asTyped = about(absolutePath(target, folder));
    if (asTyped.verdict.decision == Decision::Deny) return asTyped;
    return about(TRY(realPathOf(asTyped.target)));
}

void printExplanation(const policy::Subject& subject, Capability capability, const Explanation& explanation,
                      bool asJson) {
    const auto& [target, verdict] = explanation;
    const bool asks = verdict.decision == Decision::Ask;
    if (asJson) {
        json::object facts{
            {"decision", nameOf(verdict.decision)}, {"rule", verdict.rule}, {"reason", verdict.reason},
            {"capability", nameOf(capability)},     {"target", target},     {"agent", subject.agent},
            {"workspace", subject.workspace}};
        if (!subject.server.empty()) facts["server"] = subject.server;
        if (asks) facts["rememberable"] = verdict.rememberable;
        if (verdict.inspects) facts["inspect"] = true;
        if (!verdict.ruleReason.empty()) facts["rule_reason"] = verdict.ruleReason;
        printJson(std::move(facts));
        return;
    }
    const std::string_view everyTime = asks && !verdict.rememberable ? ", every time" : "";
    std::vector<std::vector<std::string>> rows{
        {"Decision", fmt::format("{}{}", nameOf(verdict.decision), everyTime)},
        {"Rule", verdict.rule},
        {"Reason", verdict.reason}};
    if (!verdict.reason.contains(verdict.ruleReason)) rows.push_back({"", verdict.ruleReason});
    if (verdict.inspects) rows.push_back({"Inspect", "each request's method and URL is recorded"});
    rows.push_back({"Action", fmt::format("{} {}", nameOf(capability), target)});
    rows.push_back({"Agent", subject.agent});
    if (!subject.server.empty()) rows.push_back({"Server", subject.server});
    rows.push_back({"Workspace", subject.workspace});
    printTable(rows);
}

} // namespace

Result<> explainPolicy(const Invocation& given) {
    const Capability capability = TRY(capabilityNamed(*given.text("CAPABILITY")));
    const std::string target = TRY(targetAsCallsSpellIt(capability, *given.text("TARGET")));

    const bool isCall = capability == Capability::ToolCall;
    if (!isCall && (given.has("--arguments") || given.has("--read-only")))
        return badInput("--arguments and --read-only are for tool.call");

    const std::string current = TRY(readLink(AT_FDCWD, "/proc/self/cwd"));
    const std::string folder =
        TRY(realPathOf(absolutePath(given.text("--workspace").value_or("."), current)));
    policy::Subject subject =
        policy::subjectFor(given.text("--agent").value_or("default"), folder, currentEnvironment());
    const auto rules = TRY(policy::load(TRY(policy::readSources(given.home)), given.home));
    subject.server = given.text("--server").value_or("");
    if (given.has("--server")) TRY(checkServer(*rules, subject, capability));

    const Explanation explanation = TRY(isCall ? explainCall(*rules, subject, target, given)
                                               : explainTarget(*rules, subject, capability, target, folder));
    printExplanation(subject, capability, explanation, given.has("--json"));
    if (explanation.verdict.decision == Decision::Deny) return refuse("");
    return {};
}

} // namespace gatehouse::app
