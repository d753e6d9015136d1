#include "broker/audit/diagnosis.h"

#include "broker/policy/explanation.h"
#include "broker/policy/load.h"
#include "broker/policy/subject.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <set>

namespace gatehouse::audit {
namespace {

using policy::Obstacle;

/// A rule for the text with its bytes replaced would be a rule for something else.
std::string exactTextAt(const json::object& object, const std::string& key) {
    const std::string text = textAt(object, key);
    const std::string exact = protocol::fromBase64(textAt(object, key + "_base64")).value_or("");
    return protocol::toUtf8(exact) == text ? exact
                                           : text; // in an input, the agent may have made that field up
}

std::string_view reasonOfNo(std::optional<AnsweredBy> by) {
    if (by == AnsweredBy::Timeout) return "It needs a person's approval, and no answer came in time.";
    if (by == AnsweredBy::Withdrawn) return "It needs a person's approval, and did not wait for the answer.";
    if (by == AnsweredBy::Grant) return "It needs a person's approval, and a remembered answer says no.";
    return "It needs a person's approval, and the person said no.";
}

class ObstacleList {
public:
    explicit ObstacleList(const CallStory& story)
        : m_tool(story.summary.tool), m_input(parseObject(story.input.bytes).value_or(json::object())) {
        for (const Event& event : story.events)
            take(event);
    }

    std::vector<Obstacle> all;

private:
    void take(const Event& event) {
        const auto type = event.type();
        const auto decision = enumAt<Decision>(event.fields, "decision");
        if (type == EventType::CallFinished) return takeEnd(event.fields);
        if (type != EventType::CallStarted && type != EventType::AccessDecided &&
            type != EventType::ConsentAnswered)
            return;
        Obstacle obstacle = obstacleIn(event.fields);
        const auto question = std::pair(obstacle.capability, obstacle.target);
        if (decision == Decision::Ask) m_asked[question] = obstacle;
        if (decision != Decision::Deny) return;
        if (type == EventType::ConsentAnswered) {
            if (const auto asked = m_asked.find(question); asked != m_asked.end()) obstacle = asked->second;
            obstacle.reason = reasonOfNo(enumAt<AnsweredBy>(event.fields, "by"));
        }
        add(std::move(obstacle));
    }

    void takeEnd(const json::object& finished) {
        const json::object& limits = objectAt(finished, "limits");
        for (const auto& entry : limits)
            if (const auto limit = fromName<policy::Limit>(entry.key())) {
                const std::int64_t amount = integerAt(limits, entry.key()).value_or(0);
                addLimit(policy::reachedLimit(*limit,
                                              std::clamp<std::int64_t>(amount, 0, kLongestDuration.count())));
            }
        if (enumAt<Decision>(finished, "decision") != Decision::Deny) return;
        // Most refusals repeat an earlier event.
        const std::string rule = textAt(finished, "rule");
        const bool isAnswer = rule == "consent.denied" || rule == "consent.timeout";
        if (all.empty() || (!isAnswer && std::ranges::count(all, rule, &Obstacle::rule) == 0))
            add(obstacleIn(finished));
    }

    Obstacle obstacleIn(const json::object& fields) const {
        if (textAt(fields, "capability") == "syscall")
            return policy::refusedSystemCall(textAt(fields, "target"));
        Obstacle obstacle{.capability = enumAt<Capability>(fields, "capability"),
                          .target = exactTextAt(fields, "target"),
                          .rule = textAt(fields, "rule"),
                          .reason = textAt(fields, "reason"),
                          .resolvedFrom = textAt(fields, "resolved_from")};
        if (obstacle.capability && targetIsCommand(*obstacle.capability))
            obstacle.target = exactTextAt(m_input, "command");
        if (obstacle.capability == Capability::ToolCall) obstacle.use.arguments = m_input;
        return obstacle;
    }

    /// A refusal has named its limit already, but not the amount.
    void addLimit(Obstacle reached) {
        for (Obstacle& known : all)
            if (known.limit() == reached.limit()) known.amount = reached.amount;
        add(std::move(reached));
    }

    void add(Obstacle obstacle) {
        obstacle.tool = m_tool;
        if (m_seen.emplace(obstacle.capability, obstacle.target, obstacle.rule).second)
            all.push_back(std::move(obstacle));
    }

    std::string m_tool;
    json::object m_input;
    std::map<std::pair<std::optional<Capability>, std::string>, Obstacle> m_asked;
    std::set<std::tuple<std::optional<Capability>, std::string, std::string>> m_seen;
};

Result<std::shared_ptr<const policy::Policy>> policyIn(const protocol::Home& home) {
    return policy::load(TRY(policy::readSources(home)), home);
}

} // namespace

Diagnosis diagnose(const CallStory& story, const json::object& session, const protocol::Home* home,
                   std::size_t mostBlocks) {
    std::vector<Obstacle> obstacles = ObstacleList(story).all;
    Diagnosis diagnosis{.subject = {story.summary.agent, exactTextAt(session, "workspace")}};
    if (obstacles.empty()) return diagnosis;
    diagnosis.leftOut = obstacles.size() - std::min(obstacles.size(), mostBlocks);
    obstacles.resize(obstacles.size() - diagnosis.leftOut);

    policy::Subject& subject = diagnosis.subject;
    const auto rules =
        home && subject.workspace.starts_with('/') ? policyIn(*home).value_or(nullptr) : nullptr;
    if (rules) subject = policy::subjectFor(subject.agent, subject.workspace, currentEnvironment());
    subject.server = textAt(story.summary.started.fields, "server");
    diagnosis.blocks.reserve(obstacles.size());
    for (Obstacle& obstacle : obstacles) {
        policy::Remedy remedy = rules ? policy::remedyOnDisk(*rules, subject, obstacle)
                                      : policy::remedyFor(nullptr, subject, obstacle, currentTime());
        diagnosis.blocks.push_back({std::move(obstacle), std::move(remedy)});
    }
    return diagnosis;
}

} // namespace gatehouse::audit
