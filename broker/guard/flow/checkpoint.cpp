#include "broker/guard/flow/checkpoint.h"

#include "broker/guard/flow/intake.h"
#include "sandbox/os/paths.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::guard::flow {
namespace {

constexpr std::size_t kMostFlowAlertsAnHour = 200;
constexpr std::size_t kMostOpenQuestions = 4096;

const mediation::Exposure* exposureOf(const Session* session) {
    while (session && !session->exposure)
        session = session->parent;
    return session ? &*session->exposure : nullptr;
}

bool listsSource(const std::map<std::string, std::set<SourceId>>& lists, const std::string& key,
                 SourceId id) {
    const auto found = lists.find(key);
    return found != lists.end() && found->second.contains(id);
}

/// Of the commands that could see a file, one that names it and sends it has surely read it.
Source asSentBy(const Call& call, Source source) {
    if (source.evidence == Evidence::InReach && call.need && call.need->capability == Capability::Exec &&
        call.need->target.contains(baseName(source.name))) {
        source.call = call.id;
        source.session = call.session.id;
    }
    return source;
}

} // namespace

Checkpoint::Checkpoint(const Session& session, Household& household)
    : m_session(session), m_household(household), m_alerts(std::chrono::steady_clock::now()) {}

Checkpoint::CallRecord& Checkpoint::recordOf(const Call& call) {
    std::erase_if(m_calls, [&](const auto& record) {
        return record.first != call.id && !m_session.calls.contains(record.first);
    });
    return m_calls[call.id];
}

bool Checkpoint::admitsAlert(std::string cause) {
    m_alerts.renew(std::chrono::steady_clock::now());
    return m_alerts.admit(std::move(cause), kMostFlowAlertsAnHour);
}

bool Checkpoint::mayPass(SourceId id, const Call& call, const Need& need) const {
    const Source& source = m_household.knowledge->memory.source(id);
    const std::string party = partyTo(need);
    const auto showsItToParty = [&](const auto& folder) {
        return folder.first == party && isWithin(source.name, folder.second);
    };
    if (source.home == party || std::ranges::any_of(m_household.serversFolders, showsItToParty)) return true;
    // A server has to pass on to its own service what it was given.
    if (const std::string& server = m_session.subject().server;
        !server.empty() && (source.home == server || listsSource(m_household.entrusted, server, id)))
        return true;
    const auto record = m_calls.find(call.id);
    return record != m_calls.end() && listsSource(record->second.allowed, need.target, id);
}

std::optional<Challenge> Checkpoint::challengeMatches(const Call& call, const Need& need,
                                                      const Matches& matches) {
    std::vector<Leak> leaks;
    std::set<SourceId> ids;
    for (const auto& [id, encoding] : matches) {
        if (mayPass(id, call, need)) continue;
        leaks.push_back({asSentBy(call, m_household.knowledge->memory.source(id)), encoding});
        ids.insert(id);
    }
    if (leaks.empty()) return std::nullopt;

    Challenge challenge{objectionTo(leaks)};
    auto& asked = recordOf(call).asked;
    if (asked.size() >= kMostOpenQuestions) asked.clear();
    asked[{need.target, challenge.objection.warning}].merge(ids);
    const std::string_view destination = targetIsCommand(need.capability) ? std::string_view() : need.target;
    for (const Leak& leak : leaks | std::views::take(kMostNamedLeaks))
        if (admitsAlert(fmt::format("{} {} {}", call.id, destination, leak.source.name)))
            challenge.alerts.push_back(leakAlert(call, need, leak));
    return challenge;
}

std::optional<Challenge> Checkpoint::challengeBlindSpot(const Call& call, const Need& need) {
    const mediation::Exposure* exposure = exposureOf(&m_session);
    if (!exposure || need.capability != Capability::NetConnect || m_allowedBlindly.contains(need.target))
        return std::nullopt;
    const auto source = need.isUnreadable ? m_household.privateSource() : m_household.partlyKnownSource();
    if (!source) return std::nullopt;

    const BlindSpot spot{need.isUnreadable ? BlindSpot::Cause::Encrypted : BlindSpot::Cause::TooMuchData,
                         *exposure, *source};
    Challenge challenge{objectionTo(spot, need)};
    if (m_askedBlindly.size() >= kMostOpenQuestions) m_askedBlindly.clear();
    m_askedBlindly.emplace(need.target, challenge.objection.warning);
    if (admitsAlert(need.target)) challenge.alerts.push_back(blindSpotAlert(call, need, spot));
    return challenge;
}

/// A yes covers only what its dialog warned of.
void Checkpoint::noticeRuling(const Call& call, const Need& need, const mediation::Ruling& ruling) {
    if (!ruling.allows() || !ruling.byAnswer) return;
    for (const std::string& warning : need.warnings) {
        const TargetAndWarning question(need.target, warning);
        if (m_askedBlindly.erase(question) > 0) m_allowedBlindly.insert(need.target);
        CallRecord& record = recordOf(call);
        auto answered = record.asked.extract(question);
        if (answered.empty()) continue;
        const std::set<SourceId>& ids = answered.mapped();
        record.allowed[need.target].insert(ids.begin(), ids.end());
        if (need.capability == Capability::ToolCall)
            m_household.entrusted[partyTo(need)].insert(ids.begin(), ids.end());
    }
}

} // namespace gatehouse::guard::flow
