#include "broker/server/control_door.h"

#include "broker/attest/live/attesting.h"
#include "broker/protocol/text.h"
#include "broker/server/changes_door.h"
#include "broker/server/secrets_door.h"
#include "broker/server/session_report.h"
#include "broker/server/tokens_door.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::server {
namespace {

using protocol::ControlVerb;
using protocol::Notice;

constexpr std::size_t kLongestMessage = 16 * 1024;

Result<json::value> asReply(const Result<>& done) {
    TRY(Result<>(done));
    return json::object();
}

json::array waitingRequests(const consent::Desk& desk) {
    json::array requests;
    for (const protocol::ConsentRequest& request : desk.waiting())
        requests.push_back(toJson(request));
    return requests;
}

json::array grantsInForce(const consent::GrantBook& book) {
    json::array grants;
    for (const Time now = currentTime(); const protocol::Grant& grant : book.all())
        if (!consent::hasExpired(grant, now)) grants.push_back(toJson(grant));
    return grants;
}

/// The filter may hold words that were searched for, so it is a payload.
audit::Draft exportEvent(const json::object& with, const consent::Person& person) {
    const json::object& filter = objectAt(with, "filter");
    audit::Draft event{audit::EventType::ExportCreated,
                       {{"format", textAt(with, "format")},
                        {"partial", !filter.empty()},
                        {"with_payloads", flagAt(with, "with_payloads")},
                        {"complete", with.contains("sha256")},
                        {"user", person.user},
                        {"program", person.program}}};
    for (const char* key : {"events", "log_size"})
        if (const auto count = integerAt(with, key)) event.fields[key] = *count;
    for (const char* key : {"file", "sha256"})
        if (with.contains(key)) event.fields[key] = textAt(with, key);
    if (!filter.empty()) event.payloads.push_back({"filter", protocol::printableJson(filter)});
    return event;
}

} // namespace

ControlDoor::ControlDoor(mediation::Services& services, mediation::Mediator& mediator,
                         net::SecretStore& secrets, guard::TokenBook& tokens, Desktop& desktop,
                         Retention& retention, forward::Forwarder& forwarder,
                         std::function<void()> stopBroker)
    : m_services(services),
      m_mediator(mediator),
      m_secrets(secrets),
      m_tokens(tokens),
      m_desktop(desktop),
      m_retention(retention),
      m_forwarder(forwarder),
      m_stopBroker(std::move(stopBroker)),
      m_meter(services.loop, mediator),
      m_growthPause(services.loop),
      m_stagePause(services.loop) {
    services.desk.onRequested = [this](const protocol::ConsentRequest& request) { announce(request); };
    services.desk.onSettled = [this](const protocol::ConsentAnswer& answer) {
        broadcast(Notice::Settled,
                  {{"id", answer.id}, {"by", nameOf(answer.by)}, {"decision", nameOf(answer.decision)}});
    };
    services.log.onGrowth = [this] {
        announceGrowth();
        m_retention.noteGrowth();
        m_forwarder.noticeGrowth();
    };
    services.reviews.onChange = [this](const stage::SharedProject& project) {
        if (!m_watchers.empty()) m_changedStages.emplace(project.agent(), project.workspace());
        announceStages();
    };
    mediator.onChange = [this] {
        broadcast(Notice::StatusChanged);
        m_retention.notePolicy();
        m_forwarder.followPolicy();
    };
}

Task<> ControlDoor::serve(std::shared_ptr<Connection> connection, consent::Person person) {
    while (true) {
        const auto frame = co_await connection->receive();
        if (!frame) break;
        const auto request = connection->open(*frame);
        if (!request) continue;
        auto result = co_await handle(*request, *connection, person);
        connection->reply(request->id, std::move(result));
    }
    m_watchers.erase(connection.get());
    m_services.desk.releaseHolds(connection.get());
}

Task<Result<json::value>> ControlDoor::handle(const Request& request, Connection& connection,
                                              const consent::Person& person) {
    const auto verb = fromName<ControlVerb>(request.verb);
    if (!verb)
        co_return badInput(
            "the running broker does not know this command; run `gatehouse stop` and try again");
    const std::string id = textAt(request.with, "id");
    Result<> done;
    switch (*verb) {
    case ControlVerb::Status: co_return co_await status(flagAt(request.with, "usage"));
    case ControlVerb::ConsentList: co_return waitingRequests(m_services.desk);
    case ControlVerb::GrantsList: co_return grantsInForce(m_services.grants);
    case ControlVerb::Stop: m_stopBroker(); break;
    case ControlVerb::Watch:
        watch(connection, flagAt(request.with, "console") ? Watcher::Console : Watcher::Other);
        break;
    case ControlVerb::ConsentHold:
        done = m_services.desk.hold(id, &connection, flagAt(request.with, "held"));
        break;
    case ControlVerb::ConsentAnswer: done = co_await answer(request.with, person); break;
    case ControlVerb::GrantsRevoke: done = co_await revoke(id, person); break;
    case ControlVerb::SessionsStop:
    case ControlVerb::SessionsCut:
    case ControlVerb::SessionsRestore: done = co_await steerSession(*verb, id, person); break;
    case ControlVerb::Erase: co_return co_await m_retention.erase(request.with, person);
    case ControlVerb::Attest: co_return co_await attest::attestFor(request.with, m_services, m_mediator);
    case ControlVerb::ExportRecord: done = co_await recordExport(request.with, person); break;
    case ControlVerb::SecretSet:
    case ControlVerb::SecretList:
    case ControlVerb::SecretRemove: co_return co_await serveSecrets(m_secrets, *verb, request.with, person);
    case ControlVerb::TokenIssue:
    case ControlVerb::TokenList:
    case ControlVerb::TokenRevoke: co_return co_await serveTokens(m_tokens, *verb, request.with, person);
    default: co_return co_await serveChanges(m_services, *verb, request.with, person);
    }
    co_return asReply(done);
}

Task<Result<>> ControlDoor::answer(const json::object& with, const consent::Person& person) {
    auto answer = protocol::readConsentAnswer(with);
    CO_CHECK(answer);
    if (answer->message.size() > kLongestMessage)
        co_return badInput("a message may be at most {} KiB", kLongestMessage >> 10);
    const auto allowed = co_await checkMayAnswer(m_services, person);
    CO_CHECK(allowed);
    const auto answered = co_await m_services.desk.answer(std::move(*answer), person);
    CO_CHECK(answered);
    // A remembered no may close part of a folder that a running command has.
    m_services.loop.spawn(m_mediator.enforceTerms());
    co_return Result<>();
}

Task<Result<>> ControlDoor::revoke(std::string grant, const consent::Person& person) {
    const auto revoked = co_await m_services.grants.revoke(std::move(grant), person);
    CO_CHECK(revoked);
    co_await m_mediator.enforceTerms();
    co_return Result<>();
}

Task<Result<>> ControlDoor::steerSession(ControlVerb verb, std::string id, const consent::Person& person) {
    const auto found = m_mediator.sessions().find(id);
    if (found == m_mediator.sessions().end())
        co_return badInput("there is no session {}; `gatehouse status` lists those that are open", id);
    if (verb != ControlVerb::SessionsStop)
        co_return co_await m_mediator.setNetwork(
            found->second, verb == ControlVerb::SessionsCut ? NetworkState::Cut : NetworkState::On, person);
    co_await m_mediator.end(found->second, mediation::SessionEnd::Stopped);
    co_return Result<>();
}

Task<Result<>> ControlDoor::recordExport(const json::object& with, const consent::Person& person) {
    audit::Draft event = exportEvent(with, person);
    const auto recorded = co_await m_services.log.record(std::move(event));
    CO_CHECK(recorded);
    co_return Result<>();
}

void ControlDoor::watch(Connection& connection, Watcher kind) {
    m_watchers[&connection] = kind;
    for (const protocol::ConsentRequest& request : m_services.desk.waiting())
        connection.notify(Notice::Requested, toJson(request));
}

Task<json::object> ControlDoor::status(bool withUsage) {
    std::ignore = co_await m_services.policy.refresh();
    std::optional<std::map<std::string, Usage>> usage;
    if (withUsage) usage = co_await m_meter.measure();
    const std::vector<protocol::ConsentRequest> waiting = m_services.desk.waiting();
    json::object status{{"running", true},
                        {"pid", ::getpid()},
                        {"version", protocol::productVersion()},
                        {"events", m_services.log.size()},
                        {"pending", waiting.size()},
                        {"sessions", reportSessions(m_mediator, waiting, usage)}};
    if (!m_services.policy.problem().empty()) status["policy_error"] = m_services.policy.problem();
    if (!m_retention.problem().empty()) status["erasure_error"] = m_retention.problem();
    if (json::array destinations = m_forwarder.report(); !destinations.empty())
        status["forwarding"] = std::move(destinations);
    co_return status;
}

void ControlDoor::broadcast(Notice notice, const json::object& with) {
    for (Connection* connection : m_watchers | std::views::keys)
        connection->notify(notice, with);
}

void ControlDoor::announce(const protocol::ConsentRequest& request) {
    broadcast(Notice::Requested, toJson(request));
    // Only for a new request: a console that the person has just closed should stay closed.
    const bool isNew = request.id > m_newestRequest;
    m_newestRequest = std::max(m_newestRequest, request.id);
    if (isNew && std::ranges::count(m_watchers | std::views::values, Watcher::Console) == 0)
        m_desktop.openConsole();
}

void ControlDoor::announceStages() {
    constexpr Duration kPause(500);
    if (m_changedStages.empty() || m_stagePause.isRunning()) return;
    for (const auto& [agent, workspace] : std::exchange(m_changedStages, {}))
        broadcast(Notice::StageChanged, {{"agent", agent}, {"workspace", workspace}});
    m_stagePause.start(kPause, [this] { announceStages(); });
}

void ControlDoor::announceGrowth() {
    constexpr Duration kPause(100);
    if (m_watchers.empty() || m_growthPause.isRunning()) return;
    const audit::Seq announced = m_services.log.size();
    broadcast(Notice::LogGrew, {{"events", announced}});
    m_growthPause.start(kPause, [this, announced] {
        if (m_services.log.size() > announced) announceGrowth();
    });
}

} // namespace gatehouse::server
