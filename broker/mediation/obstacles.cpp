#include "broker/mediation/obstacles.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "broker/protocol/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::mediation {
namespace {

std::string withRemedy(const Call& call, std::string lead, const policy::Obstacle& obstacle) {
    const Session& session = call.session;
    const std::string remedy =
        policy::remedyFor(session.services.policy.current().get(), session.subject(), obstacle, currentTime())
            .inFull();
    if (!lead.empty() && !remedy.empty()) lead += ' ';
    return lead + remedy;
}

/// Those of one family share a note.
void noteSystemCalls(Call& call, const std::vector<std::string>& names) {
    std::map<std::string, std::vector<std::string>> byReason;
    for (const std::string& name : names) {
        const policy::Obstacle obstacle = policy::refusedSystemCall(name);
        audit::Draft& event = call.measures.events.emplace_back(call.event(audit::EventType::AccessDecided));
        event.fields["capability"] = "syscall";
        event.fields["target"] = name;
        denial(obstacle.rule, obstacle.reason).describeIn(event.fields);
        byReason[obstacle.reason].push_back(name);
    }
    for (const auto& [reason, family] : byReason)
        call.notes.push_back(withRemedy(
            call,
            fmt::format("The sandbox refused these system calls: {}. {}", fmt::join(family, ", "), reason),
            policy::refusedSystemCall(family.front())));
}

} // namespace

policy::Obstacle obstacleTo(const Call& call, const Need& need, const policy::Verdict& refusal) {
    policy::Obstacle obstacle{need.capability,   need.target,       refusal.rule, refusal.reason,
                              call.request.tool, need.resolvedFrom, need.use};
    // Behind an answer stands whatever had the question asked.
    if (refusal.rule.starts_with("consent.") && refusal.rule != "consent.queue")
        obstacle.rule = decide(call.session, need).verdict.rule;
    return obstacle;
}

void noteObstacle(Call& call, std::string lead, const policy::Obstacle& obstacle) {
    policy::Obstacle measured = obstacle;
    if (const auto limit = obstacle.limit())
        measured.amount = integerAt(call.measures.limits, nameOf(*limit)).value_or(obstacle.amount);
    if (std::string note = withRemedy(call, std::move(lead), measured); !note.empty())
        call.note(std::move(note));
}

void noteHiddenPath(Call& call, const policy::Obstacle& obstacle) {
    const Capability capability = *obstacle.capability;
    const bool canAsk = call.request.entrance == Entrance::Tools &&
                        decide(call.session, {capability, obstacle.target}).verdict.decision == Decision::Ask;
    noteObstacle(
        call,
        fmt::format("{} could not be {}: {} (rule: {}){}", protocol::printable(obstacle.target),
                    capability == Capability::FsRead ? "read" : "written", obstacle.reason, obstacle.rule,
                    canAsk ? fmt::format(" Ask for it with request_access ({}).", nameOf(capability)) : ""),
        obstacle);
}

void noteLimit(Call& call, policy::Obstacle obstacle) {
    if (!call.measures.limits.emplace(nameOf(*obstacle.limit()), obstacle.amount).second) return;
    obstacle.tool = call.request.tool;
    call.notes.push_back(withRemedy(call, obstacle.reason, obstacle));
}

void noteBlocks(Call& call, const Job& job, const sandbox::Report& report) {
    noteSystemCalls(call, report.refusedSystemCalls);
    if (report.reachedProcessLimit)
        noteLimit(call, policy::reachedLimit(policy::Limit::Processes, call.session.settings().processes));
    if (!call.measures.wasCutShort) return;
    const auto isBy = [&](policy::Limit limit, std::int64_t amount) {
        return call.stopped->reason == policy::reachedLimit(limit, amount).reason;
    };
    if (job.timeout && isBy(policy::Limit::Timeout, job.timeout->count()))
        noteLimit(call, policy::reachedLimit(policy::Limit::Timeout, job.timeout->count()));
    else if (isBy(policy::Limit::Output, job.outputLimit))
        noteLimit(call, policy::reachedLimit(policy::Limit::Output, job.outputLimit));
    else if (std::ranges::none_of(
                 call.notes, [&](const std::string& note) { return note.starts_with(call.stopped->reason); }))
        call.notes.push_back(call.stopped->reason);
}

} // namespace gatehouse::mediation
