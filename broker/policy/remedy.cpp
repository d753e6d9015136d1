#include "broker/policy/remedy.h"

#include "broker/policy/contents.h"
#include "broker/policy/limits_reader.h"
#include "broker/policy/narrow_rule.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::policy {
namespace {

constexpr std::string_view kOutsideTool = "run_outside";

Remedy allowedByNow() {
    return {Cure::Allowed, "The policy allows this now."};
}

Remedy onlyByAdmin(std::string_view obstacle) {
    return {Cure::None, fmt::format("Nothing in the user's policy can allow it: only the administrator can "
                                    "change {}.",
                                    obstacle)};
}

std::string tableOf(const Subject& subject) {
    return subject.server.empty() ? fmt::format("[agents.{}]", tomlKey(subject.agent))
                                  : fmt::format("[servers.{}]", tomlKey(subject.server));
}

Remedy bySetting(const Subject& subject, std::string advice, std::string line) {
    return {Cure::Edit, std::move(advice), tableOf(subject), {std::move(line)}};
}

Remedy raiseQuota(const Policy& policy, const Subject& subject, Limit limit, std::int64_t reached) {
    // A server has no table that could raise the limit of its agent.
    const bool isOwn = amountIn(policy.settingsFor(subject).quotas, limit).has_value();
    const Subject holder = isOwn ? subject : Subject{subject.agent, subject.workspace};
    Quotas quotas = policy.settingsFor(holder).quotas;
    quotas.calls = quotas.calls.value_or(kUsualCalls);
    const auto current = amountIn(quotas, limit);
    if (limit == Limit::Disk && reached == 0) return {Cure::None, "The user must free some space."};
    if (reached > 0 && (!current || *current > reached))
        return {Cure::None, "This agent's own limit is higher now, or was not the one reached. An agent that "
                            "it works for has its limits too, and so has the machine."};
    if (!current) return {Cure::Allowed, "The policy allows more now."};
    const auto most = amountIn(policy.contents().profileOf(subject.agent).adminTable.quotas, limit);
    const std::int64_t more = std::min(2 * *current, most.value_or(2 * *current));
    if (more <= *current) return onlyByAdmin(fmt::format("limits.{}", nameOf(limit)));
    const std::string text = formatAmount(limit, more);
    return bySetting(
        holder, "The user can raise the limit in the policy.",
        fmt::format("limits.{} = {}", nameOf(limit), limit == Limit::Cpu ? text : tomlString(text)));
}

/// Nobody can tell how much would have been enough, so it proposes twice as much.
Remedy raiseLimit(const Policy& policy, const Subject& subject, const Obstacle& obstacle) {
    if (obstacle.limit() >= Limit::Memory)
        return raiseQuota(policy, subject, *obstacle.limit(), obstacle.amount);
    const AgentSettings settings = policy.settingsFor(subject);
    const AgentTable& admin = policy.contents().profileOf(subject.agent).adminTable;
    const std::string advice = "The user can raise the limit in the policy.";
    if (obstacle.limit() == Limit::Processes) {
        if (settings.processes > obstacle.amount) return {Cure::Allowed, "The policy allows more now."};
        const std::int64_t more = std::min(2 * obstacle.amount, admin.processes.value_or(kMostProcesses));
        if (more > obstacle.amount)
            return bySetting(subject, advice, fmt::format("limits.processes = {}", more));
        return admin.processes ? onlyByAdmin("limits.processes") : Remedy{};
    }
    if (obstacle.tool != "run_command" && obstacle.tool != "run" && obstacle.tool != kOutsideTool)
        return {Cure::None, "No setting raises this tool's limit."};
    const Duration reached(obstacle.amount);
    if (!settings.timeout || *settings.timeout > reached)
        return {Cure::Allowed, obstacle.tool == "run"
                                   ? "The policy allows more now."
                                   : "The policy allows more: the agent can give a larger timeout_ms."};
    const Duration more = std::min(2 * reached, admin.timeout.value_or(kLongestDuration));
    if (more <= reached) return onlyByAdmin("limits.timeout");
    return bySetting(subject, advice, fmt::format(R"(limits.timeout = "{}")", formatDuration(more)));
}

Remedy offerTool(const Policy& policy, const Subject& subject, const Obstacle& obstacle) {
    const Verdict listed = policy.decideTool(subject, obstacle.tool);
    if (listed.rule == "admin.tools") return onlyByAdmin("the list of tools");
    if (obstacle.rule == "tool.off" && !policy.settingsFor(subject).outside) {
        if (policy.contents().profileOf(subject.agent).adminTable.outside) return onlyByAdmin("`outside`");
        return bySetting(subject, "The user can turn it on in the policy. Each use still asks.",
                         "outside = true");
    }
    if (listed.decision == Decision::Allow) return allowedByNow();
    return {Cure::Edit, "To allow it, the user must add this tool to the agent's `tools` in the policy."};
}

/// What the person would be agreeing to.
std::string_view reachOf(Capability capability) {
    constexpr auto kReaches =
        names("run exactly this command", "run exactly this command with no sandbox",
              "read this path and all below it", "read and write this path and all below it",
              "apply its changes with no review", "connect to this host and port", "open this port",
              "use this secret", "call this tool with any arguments", "start this agent");
    static_assert(kReaches.size() == namesOf(Capability{}).size());
    return kReaches.at(static_cast<std::size_t>(capability));
}

/// Takes what stands in the way out of a copy of the policy, one thing at a time, until the copy allows it.
class Trial {
public:
    Trial(const Contents& contents, const Subject& subject, const Obstacle& obstacle, Time now)
        : m_copy(std::make_shared<Contents>(contents)),
          m_subject(subject),
          m_obstacle(obstacle),
          m_now(now) {}

    Remedy run() {
        for (Verdict verdict = decide(); verdict.decision > wanted(); verdict = decide())
            if (auto deadEnd = remove(verdict)) return std::move(*deadEnd);
        if (m_edits.empty() && m_lines.empty())
            return wanted() == Decision::Allow
                       ? allowedByNow()
                       : Remedy{Cure::None, "No rule can allow run_outside: a person is asked each time. A "
                                            "rule for host.exec allows only a hooked client's own shell."};
        Remedy remedy{m_edits.empty() ? Cure::Rule : Cure::Edit, advice()};
        if (!m_lines.empty()) remedy.table = "[[rules]]";
        remedy.lines = std::move(m_lines);
        return remedy;
    }

private:
    Capability capability() const { return *m_obstacle.capability; }

    Decision wanted() const {
        const bool leavesSandbox = capability() == Capability::HostExec && m_obstacle.tool == kOutsideTool;
        return leavesSandbox ? Decision::Ask : Decision::Allow;
    }

    Verdict decide() const {
        const Policy policy(m_copy);
        if (!m_obstacle.resolvedFrom.empty())
            return policy.decideAddress(m_subject, m_obstacle.target, Reach::Local, m_now);
        if (capability() == Capability::ToolCall)
            return policy.decideCall(m_subject, m_obstacle.target, m_obstacle.use, m_now);
        return policy.decide(m_subject, capability(), m_obstacle.target, m_now);
    }

    /// Says why, if it cannot be removed.
    std::optional<Remedy> remove(const Verdict& verdict) {
        // The administrator's `otherwise` yields to a user's rule, unless it denies.
        if (verdict.rule.starts_with("admin.otherwise.") && verdict.decision == Decision::Ask)
            return addRule(verdict);
        if (verdict.cause == protocol::AskCause::AdminRule || verdict.rule == "admin.secrets")
            return onlyByAdmin(tomlString(verdict.rule));
        if (verdict.cause == protocol::AskCause::Rule) return removeRule(verdict.rule);
        if (const auto final = adviceBeyondPolicy({.rule = verdict.rule}))
            return Remedy{Cure::None, std::string(*final)};
        if (verdict.rule == "writes") return allowWrites();
        if (verdict.rule == "server.workspace") return lendWorkspace();
        return addRule(verdict);
    }

    std::optional<Remedy> removeRule(const std::string& id) {
        std::erase_if(m_copy->rules,
                      [&](const Rule& rule) { return rule.author == Author::User && rule.id == id; });
        m_edits.push_back(fmt::format("narrow or remove rule {}", tomlString(id)));
        m_meetsRule = true;
        return std::nullopt;
    }

    std::optional<Remedy> allowWrites() {
        Profile profile = m_copy->profileOf(m_subject.agent);
        if (profile.adminTable.writes) return onlyByAdmin("`writes`");
        profile.settings.writes = Writes::Staged;
        m_copy->agents[m_subject.agent] = std::move(profile);
        m_edits.push_back(fmt::format(R"(set writes = "staged" in {})", tableOf({m_subject.agent})));
        return std::nullopt;
    }

    std::optional<Remedy> lendWorkspace() {
        if (m_copy->serverOf(m_subject)->settings.name.empty())
            return Remedy{Cure::None, "The policy no longer gives this agent that server."};
        ServerTable& server = m_copy->servers.at(m_subject.server);
        if (server.author == Author::Admin) return onlyByAdmin("this server's table");
        server.settings.seesWorkspace = true;
        m_edits.push_back(fmt::format("set workspace = true in {}", tableOf(m_subject)));
        return std::nullopt;
    }

    std::optional<Remedy> addRule(const Verdict& verdict) {
        auto narrow = narrowRule(m_subject, capability(), m_obstacle.target, wanted(), m_copy->userHome);
        if (!narrow || !m_lines.empty())
            return Remedy{Cure::None, "No rule can name exactly this: a name is too long, or has characters "
                                      "that a policy cannot spell."};
        m_opensCredentials = verdict.rule == "builtin.credentials";
        m_copy->rules.push_back(std::move(narrow->rule));
        m_lines = std::move(narrow->lines);
        return std::nullopt;
    }

    std::string advice() const {
        std::vector<std::string> sentences;
        if (m_meetsRule) sentences.emplace_back("The strictest rule wins, so adding one is not enough.");
        if (!m_edits.empty())
            sentences.push_back(fmt::format("To allow it, the user must {}{}.", fmt::join(m_edits, ", and "),
                                            m_lines.empty() ? "" : ", and add a rule"));
        if (m_opensCredentials) sentences.emplace_back("Take care: files here hold keys or logins.");
        if (!m_lines.empty())
            sentences.push_back(fmt::format(
                "This rule would let the {}, in this workspace, {} {}.",
                m_subject.server.empty() ? "agent" : "server", reachOf(capability()),
                wanted() == Decision::Allow ? "without asking" : "each time that a person agrees"));
        return fmt::format("{}", fmt::join(sentences, " "));
    }

    std::shared_ptr<Contents> m_copy;
    const Subject& m_subject;
    const Obstacle& m_obstacle;
    Time m_now;

    std::vector<std::string> m_edits;
    std::vector<std::string> m_lines; ///< Of the rule that it added.
    bool m_meetsRule = false;
    bool m_opensCredentials = false;
};

bool isAboutToolItself(const Obstacle& obstacle) {
    return obstacle.rule == "tool.off" || obstacle.rule == "tools" || obstacle.rule == "admin.tools";
}

/// Whether it was refused only for want of a rule, so that one can be written with no policy at hand.
bool lacksOnlyRule(const Obstacle& obstacle) {
    return obstacle.capability &&
           (obstacle.rule.starts_with("default.") || obstacle.rule.starts_with("otherwise.") ||
            obstacle.rule == "server.files");
}

Remedy withoutPolicy(const Subject& subject, const Obstacle& obstacle, Time now) {
    if (obstacle.rule.starts_with("admin.") && !obstacle.rule.starts_with("admin.otherwise."))
        return onlyByAdmin(tomlString(obstacle.rule));
    if (lacksOnlyRule(obstacle))
        if (Remedy remedy = Trial({}, subject, obstacle, now).run(); remedy.cure != Cure::Allowed)
            return remedy;
    return {Cure::Edit, "What would allow it depends on the policy, which is not at hand."};
}

} // namespace

std::string Remedy::toml() const {
    return lines.empty() ? "" : fmt::format("{}\n{}\n", table, fmt::join(lines, "\n"));
}

std::string Remedy::inFull() const {
    return lines.empty() ? advice : fmt::format("{}\n{}", advice, toml());
}

json::object Remedy::asJson() const {
    json::object object{{"cure", nameOf(cure)}, {"advice", advice}};
    if (!lines.empty()) object["toml"] = toml();
    return object;
}

Remedy remedyFor(const Policy* policy, const Subject& subject, const Obstacle& obstacle, Time now) {
    // The author of a rule may have given it a name that Gatehouse uses too.
    const bool isByRule = policy && obstacle.capability &&
                          std::ranges::count(policy->contents().rules, obstacle.rule, &Rule::id) > 0;
    if (const auto advice = adviceBeyondPolicy(obstacle); advice && !isByRule)
        return {Cure::None, std::string(*advice)};
    // It refuses a connection, which a rule for the host would not get through.
    if (policy && obstacle.rule == "limits.egress" && !isByRule)
        return raiseQuota(*policy, subject, Limit::Egress, obstacle.amount);
    if (obstacle.capability && (obstacle.target.empty() || subject.workspace.empty()))
        return {Cure::Edit, "What would allow it depends on text that is not in the log."};
    if (!policy) return withoutPolicy(subject, obstacle, now);
    if (obstacle.limit()) return raiseLimit(*policy, subject, obstacle);
    if (isAboutToolItself(obstacle) && !isByRule) return offerTool(*policy, subject, obstacle);
    if (!obstacle.capability) return {};
    return Trial(policy->contents(), subject, obstacle, now).run();
}

} // namespace gatehouse::policy
