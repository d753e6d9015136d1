#include "broker/policy/explanation.h"

#include "broker/policy/spelling.h"
#include "broker/policy/subject.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/home.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::policy {
namespace {

/// A target that no call could have would match no rule, and be explained wrongly.
Result<std::string> targetAsCallsSpellIt(Capability capability, const std::string& typed) {
    if (typed.empty()) return badInput("the target is empty");
    if (capability == Capability::NetListen) return std::to_string(TRY(protocol::parsePort(typed)));
    if (capability != Capability::NetConnect) return typed;
    if (typed.contains('/'))
        return badInput(R"("{}" is not a host and a port; write it as in example.com:443)", typed);
    return TRY(protocol::Endpoint::parse(typed)).text();
}

std::string typedPathIn(const std::string& typed, const std::string& folder) {
    return normalPath(expandHome(typed, protocol::userHome()), folder);
}

Result<std::string> whereItLeads(const std::string& path) {
    auto real = resolveLinks(path);
    if (!real) return badInput("{}", real.error().message);
    return real;
}

Result<> checkHasServer(const Policy& rules, const Subject& subject) {
    const std::vector<ServerSettings> servers = rules.serversFor(subject);
    std::vector<std::string_view> known;
    std::ranges::transform(servers, std::back_inserter(known), &ServerSettings::name);
    if (std::ranges::count(known, subject.server) > 0) return {};
    return badInput(R"(the agent {} has no server "{}" in this workspace; {})", subject.agent, subject.server,
                    known.empty() ? "add [servers.NAME] to the policy" : suggestion(subject.server, known));
}

Explanation withRemedy(const Policy& rules, const Subject& subject, Obstacle action, Verdict verdict) {
    action.rule = verdict.rule;
    Explanation explanation{subject, action.target, std::move(verdict)};
    if (explanation.verdict.decision != Decision::Allow)
        explanation.remedy = remedyOnDisk(rules, subject, action);
    return explanation;
}

Explanation explainCall(const Policy& rules, const Subject& subject, const Inquiry& inquiry) {
    std::string tool = inquiry.target;
    ToolUse use{inquiry.arguments};

    constexpr auto kHarmless =
        names("resources/read", "resources/subscribe", "prompts/get", "completion/complete");
    for (const ServerSettings& server : rules.serversFor(subject)) {
        const std::string offered = asToolName(tool, "/");
        const std::string prefix = asToolName(server.name) + "__";
        if (!asToolName(tool).starts_with(prefix)) continue;
        const bool isMethod = std::ranges::count(kHarmless, offered.substr(prefix.size())) > 0;
        tool = isMethod ? offered : asToolName(tool);
        tool.replace(0, prefix.size(), prefix);
        use.isHarmless = isMethod || (server.trustsReadOnly && inquiry.isReadOnly);
    }
    Verdict verdict = rules.decideTool(subject, tool);
    if (verdict.decision != Decision::Deny) verdict = rules.decideCall(subject, tool, use, currentTime());
    return withRemedy(rules, subject,
                      {.capability = Capability::ToolCall, .target = tool, .tool = tool, .use = use},
                      std::move(verdict));
}

} // namespace

Result<Explanation> explain(const Policy& rules, const Inquiry& inquiry) {
    const Capability capability = inquiry.capability;
    const std::string target = TRY(targetAsCallsSpellIt(capability, inquiry.target));
    const std::string folder = TRY(whereItLeads(typedPathIn(inquiry.folder, protocol::userHome())));
    Subject subject = subjectFor(inquiry.agent, folder, currentEnvironment());
    subject.server = inquiry.server.value_or("");
    if (inquiry.server) TRY(checkHasServer(rules, subject));
    if (capability == Capability::ToolCall) return explainCall(rules, subject, inquiry);

    const auto about = [&](const std::string& decided) {
        // A rule can allow host.exec only for a hooked client's own shell.
        const Obstacle action{.capability = capability,
                              .target = decided,
                              .tool = capability == Capability::HostExec ? "run_outside" : ""};
        return withRemedy(rules, subject, action, rules.decide(subject, capability, decided, currentTime()));
    };
    if (!targetIsPath(capability) && capability != Capability::ChangesApply) return about(target);

    // A denied link is hidden, wherever it leads.
    Explanation asTyped = about(typedPathIn(target, folder));
    if (asTyped.verdict.decision == Decision::Deny) return asTyped;
    return about(TRY(whereItLeads(asTyped.target)));
}

Remedy remedyOnDisk(const Policy& rules, const Subject& subject, const Obstacle& obstacle) {
    Remedy remedy = remedyFor(&rules, subject, obstacle, currentTime());
    if (remedy.lines.empty() || !obstacle.capability || !targetIsPath(*obstacle.capability)) return remedy;
    const std::string real = resolveLinks(obstacle.target).value_or(obstacle.target);
    if (real == obstacle.target) return remedy;
    return {Cure::Edit, fmt::format("A link takes this path to {}, and a rule for it would open that place. "
                                    "`gatehouse policy explain` gives the rule for the real path.",
                                    protocol::printable(real))};
}

} // namespace gatehouse::policy
