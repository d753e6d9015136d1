#include "broker/mediation/tracer.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/obstacles.h"
#include "broker/mediation/session.h"
#include "sandbox/os/paths.h"

#include <algorithm>

namespace gatehouse::mediation {
namespace {

using sandbox::Handling;
using sandbox::Sighting;

constexpr std::size_t kSightingsAtOnce = 1000;
constexpr std::chrono::milliseconds kSightingAge(500);

// For one call in one hour. A command can make up any number of files with watched names, so past the first
// few only real ones count.
constexpr std::size_t kMostRefusals = 500;
constexpr std::size_t kMostWatched = 1000;
constexpr std::size_t kMostWatchedIfReal = 100'000;

constexpr std::size_t kMostRefusalNotes = 5;
constexpr std::size_t kMostKeptForNotes = 64;
constexpr std::size_t kMostRememberedNotes = 1000;

bool isFileTool(const Call& call) {
    return call.request.entrance == Entrance::Tools &&
           (!call.need || call.need->capability != Capability::Exec);
}

/// The C library and everyday programs try these, and do without. They would mark every call as blocked.
bool isRoutineProbe(const Sighting& seen) {
    constexpr auto kOptionalSettings = names("/etc/gai.conf", "/etc/host.conf", "/etc/inputrc",
                                             "/etc/locale.alias", "/etc/magic", "/etc/profile");
    if (seen.writes()) return parentOf(seen.path).ends_with("/__pycache__");
    return isWithin(seen.path, "/sys") || std::ranges::count(kOptionalSettings, seen.path) > 0;
}

TraceMemory& traceMemoryOf(Session& session) {
    if (!session.traceMemory) session.traceMemory = std::make_shared<TraceMemory>();
    return *session.traceMemory;
}

std::string rationKey(auto kind, const std::string& path) {
    return fmt::format("{} {}", nameOf(kind), path);
}

json::object watchedEntry(const std::string& path, const Sighting& seen, const View& view) {
    json::object file{{"path", path}, {"how", nameOf(seen.how)}};
    if (!seen.program.empty()) file["program"] = seen.program;
    if (seen.path != path) file["as"] = seen.path;
    if (!seen.to.empty()) file["to"] = seen.to;
    if (!view.has({path, false})) file["own"] = true;
    return file;
}

policy::Obstacle obstacleOf(const FailedOpen& open) {
    return policy::hiddenPath(open.capability, open.target, open.verdict);
}

audit::Draft refusedOpenEvent(const Call& call, const FailedOpen& open) {
    const policy::Obstacle obstacle = obstacleOf(open);
    audit::Draft event = call.event(audit::EventType::AccessDecided);
    audit::addAccess(event.fields, open.capability, open.target);
    denial(obstacle.rule, obstacle.reason).describeIn(event.fields);
    event.fields["traced"] = true;
    if (open.verdict.decision == Decision::Ask) event.fields["askable"] = true;
    if (!open.seen.program.empty()) event.fields["program"] = open.seen.program;
    return event;
}

audit::Draft shortageAlert(const Call& call, std::string_view severity, std::string_view what) {
    audit::Draft alert = call.event(audit::EventType::AlertRaised);
    alert.fields["kind"] = "quota";
    alert.fields["severity"] = severity;
    alert.fields["reason"] =
        fmt::format("This call has {} than the log takes in an hour. Some are counted, and not named.", what);
    return alert;
}

} // namespace

sandbox::Tracing tracingFor(const policy::Policy& policy, const policy::Subject& subject) {
    // A guest's opens are answered by its own kernel, and no supervisor of ours sees them.
    if (policy.settingsFor(subject).isolation != Isolation::Namespace) return sandbox::Tracing::Off;
    if (!policy.audit().watch.empty()) return sandbox::Tracing::All;
    return policy.settingsFor(subject.agent).trace ? sandbox::Tracing::Failures : sandbox::Tracing::Off;
}

Tracer::Tracer(Call& call)
    : m_call(call),
      m_memory(traceMemoryOf(call.session)),
      m_watchList(call.view->terms().policy->audit().watch, call.session.subject().workspace,
                  m_memory.formerNames),
      // A file tool's needs are decided, and recorded, before it runs.
      m_tracesRefusals(!isFileTool(call) &&
                       call.view->terms().policy->settingsFor(call.session.subject().agent).trace),
      m_age(call.session.services.loop),
      m_watched(call.arrived),
      m_refused(call.arrived) {}

void Tracer::take(sandbox::Sightings sightings) {
    const auto now = std::chrono::steady_clock::now();
    m_watched.renew(now);
    m_refused.renew(now);
    m_unread += sightings.unread;
    const bool wasEmpty = gathered() == 0;
    for (Sighting& seen : sightings.list) {
        if (seen.error == 0)
            takeSuccess(seen);
        else if ((m_tracesRefusals && !isRoutineProbe(seen)) ||
                 (!isFileTool(m_call) && !m_watchList.namesOf(seen).empty()))
            m_failures.push_back(std::move(seen));
    }
    if (wasEmpty && gathered() > 0) m_age.start(kSightingAge, [this] { m_call.changed.notify(); });
}

void Tracer::takeSuccess(const Sighting& seen) {
    // Of a file tool, the log lacks only what it reads beside its target, as a search does.
    const Need* own = isFileTool(m_call) && m_call.need ? &*m_call.need : nullptr;
    if (own && own->capability == Capability::FsWrite) return;
    const auto gather = [&](const Sighting& each) {
        for (const std::string& path : m_watchList.namesOf(each)) {
            if ((own && own->target == path) || m_watched.has(rationKey(each.how, path))) continue;
            m_watchedOpens.push_back({path, each});
            if (each.how != Handling::Write && m_call.view->has({path, false}))
                for (const auto& guard : m_call.session.guards())
                    guard->noticeWatchedRead(m_call, path);
        }
    };
    gather(seen);
    if (seen.to.empty()) return;
    // What gets a watched name is written as surely as by an open.
    gather({.how = Handling::Write, .path = seen.to, .program = seen.program, .isFolder = seen.isFolder});
    m_unfollowed += !m_watchList.follow(seen);
}

bool Tracer::isDue() const {
    return gathered() >= kSightingsAtOnce || (gathered() > 0 && !m_age.isRunning());
}

Task<Result<>> Tracer::flush() {
    std::vector<audit::Draft> events = co_await takeEvents();
    if (events.empty()) co_return Result<>();
    const auto recorded = co_await m_call.session.services.log.record(std::move(events));
    CO_CHECK(recorded);
    co_return Result<>();
}

Task<> Tracer::finish(bool commandFailed) {
    std::vector<audit::Draft> events = co_await takeEvents();
    std::ranges::move(events, std::back_inserter(m_call.measures.events));
    noteRefusals(commandFailed);
    describeInMeasures();
}

Task<std::vector<audit::Draft>> Tracer::takeEvents() {
    m_age.cancel();
    std::vector<audit::Draft> events;
    if (json::array files = co_await admitWatched(std::exchange(m_watchedOpens, {})); !files.empty()) {
        audit::Draft event = m_call.event(audit::EventType::FilesRead);
        event.fields["watched"] = true;
        events = withFiles(event, std::move(files));
    }
    const std::int64_t failures = std::ssize(m_failures);
    const auto judged = co_await judgeFailedOpens(m_call, std::exchange(m_failures, {}));
    if (!judged) m_unjudged += failures;
    for (const FailedOpen& open : judged.value_or(std::vector<FailedOpen>())) {
        if (open.wasRefused && admitRefusal(open)) events.push_back(refusedOpenEvent(m_call, open));
        // Whatever the rations say: how full they are depends on which denied files exist.
        if (open.mayBeNoted && m_tracesRefusals) keepForNotes(open);
    }
    if (m_watched.takeShortage())
        events.push_back(shortageAlert(m_call, "medium", "opened more watched files"));
    if (m_refused.takeShortage()) events.push_back(shortageAlert(m_call, "low", "been refused more files"));
    co_return events;
}

Task<json::array> Tracer::admitWatched(std::vector<WatchedOpen> opens) {
    std::vector<std::string> paths;
    if (m_watched.size() + opens.size() > kMostWatched)
        std::ranges::transform(opens, std::back_inserter(paths), &WatchedOpen::path);
    const auto places = co_await lookAtRealPaths(m_call.session.services.loop, std::move(paths));
    json::array files;
    for (std::size_t index = 0; index < opens.size(); ++index) {
        const auto& [path, seen] = opens[index];
        const bool isMadeUp =
            places && !places->empty() && places->at(index).kind == sandbox::PathKind::Missing;
        if (m_watched.admit(rationKey(seen.how, path), isMadeUp ? kMostWatched : kMostWatchedIfReal))
            files.push_back(watchedEntry(path, seen, *m_call.view));
    }
    co_return files;
}

bool Tracer::admitRefusal(const FailedOpen& open) {
    std::string key = rationKey(open.capability, open.target);
    if (open.isReal && !m_watchList.namesOf(open.seen).empty())
        return m_watched.admit(std::move(key), kMostWatchedIfReal);
    return m_refused.admit(std::move(key), kMostRefusals);
}

void Tracer::keepForNotes(const FailedOpen& open) {
    std::erase_if(m_forNotes, [&](const FailedOpen& kept) { return kept.target == open.target; });
    m_forNotes.push_back(open);
    if (m_forNotes.size() > kMostKeptForNotes) m_forNotes.pop_front();
}

/// The last ones, since a command that fails does so soon after its cause. One that does without a file, as
/// git does without its settings, would otherwise bring the same note each time.
void Tracer::noteRefusals(bool commandFailed) {
    if (!commandFailed)
        std::erase_if(m_forNotes,
                      [&](const FailedOpen& open) { return m_memory.noted.contains(open.target); });
    while (m_forNotes.size() > kMostRefusalNotes)
        m_forNotes.pop_front();
    if (m_memory.noted.size() > kMostRememberedNotes) m_memory.noted.clear();
    for (const FailedOpen& open : m_forNotes) {
        m_memory.noted.insert(open.target);
        noteHiddenPath(m_call, obstacleOf(open));
    }
}

void Tracer::describeInMeasures() const {
    json::object& fields = m_call.measures.fields;
    if (m_tracesRefusals) fields["traced"] = true;
    if (!m_watchList.isEmpty()) fields["watched"] = true;
    json::object leftOut;
    for (const auto& [name, count] : {std::pair("refused", m_refused.leftOut() + m_unjudged),
                                      {"watched", m_watched.leftOut()},
                                      {"renames", m_unfollowed},
                                      {"unread", m_unread}})
        if (count > 0) leftOut[name] = count;
    if (!leftOut.empty()) fields["left_out"] = std::move(leftOut);
}

} // namespace gatehouse::mediation
