#include "broker/gateway/server.h"

#include "broker/gateway/messages.h"
#include "broker/gateway/pins.h"
#include "broker/gateway/real_secrets.h"
#include "broker/gateway/stdio_link.h"
#include "broker/net/gate.h"
#include "broker/protocol/person_note.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::gateway {
namespace {

using namespace std::chrono_literals;

constexpr Duration kDefaultCallLimit = 10min;
constexpr Duration kShortestStartLimit = 3s;
constexpr Duration kLongestStartLimit = 1min;
constexpr Duration kProbeLimit = 3s;
constexpr Duration kTimeToExit = 1s;

constexpr Duration kFirstBackOff = 250ms;
constexpr Duration kLongestBackOff = 1min;
constexpr Duration kBackOffWorthWaiting = 1s;
constexpr Duration kHealthyAfter = 30s;
/// After this many failures in a row, only a call or a list starts it again.
constexpr int kMaxUnaskedRestarts = 8;

Task<> requestUnheard(std::shared_ptr<Peer> peer, std::string method, json::object params) {
    std::ignore = co_await peer->request(std::move(method), std::move(params), kLongestStartLimit);
}

} // namespace

Server::Server(Context& context, policy::ServerSettings settings)
    : m_context(context),
      m_settings(std::move(settings)),
      m_prefix(prefixOf(name())),
      m_subject(context.session.around.forServer(name()).subject),
      m_setup(currentSetup()),
      m_chatter(std::make_shared<Chatter>(context, name())),
      m_retry(context.loop()) {}

Server::Setup Server::currentSetup() const {
    const policy::Policy& policy = *m_context.session.services.policy.current();
    Setup setup{policy.settingsFor(m_subject)};
    for (const policy::Landmark& mark : policy.landmarks(m_subject, currentTime()))
        if (mark.decision == Decision::Allow)
            setup.places += fmt::format("{} {}\n", nameOf(mark.capability), mark.pattern.prefix());
    return setup;
}

std::string Server::currentSecrets() const {
    return editionOfRealSecrets(*m_context.session.services.policy.current(), m_subject, m_context.facilities,
                                m_settings);
}

Duration Server::callLimit() const {
    return m_setup.settings.timeout.value_or(kDefaultCallLimit);
}

Duration Server::startLimit() const {
    if (m_setup.settings.isolation != Isolation::Namespace) return kLongestStartLimit; // its guest must boot
    return std::clamp(callLimit(), kShortestStartLimit, kLongestStartLimit);
}

Failure Server::unavailable() const {
    if (m_isRetired) return fail("The server \"{}\" is not running. {}", name(), m_problem);
    const auto wait = std::max(std::chrono::ceil<std::chrono::seconds>(timeUntil(m_notBefore)), 1s);
    return fail("The server \"{0}\" is not running. {1}\nTry again in {2}. If it keeps failing, the user can "
                "check [servers.{0}] in the policy.",
                name(), m_problem, formatDuration(wait));
}

void Server::start() {
    if (m_phase != Phase::Down || m_isRetired || m_context.session.ended || Clock::now() < m_notBefore)
        return;
    m_phase = Phase::Starting;
    m_started = Clock::now();
    m_retry.cancel();
    m_context.spawn(live(shared_from_this()));
}

Task<> Server::live([[maybe_unused]] std::shared_ptr<Server> self) {
    std::string problem = co_await runOnce();
    const bool wasUp = std::exchange(m_phase, Phase::Down) == Phase::Up;
    const bool askedPerson = m_peer && m_peer->hasAskedPerson();
    m_peer.reset();
    m_isInDoubt = false;
    if (!m_isRetired) m_problem = std::move(problem);
    if (m_session && m_session->ended)
        retire("Its session was stopped, so it stays off until the agent starts anew.");
    if (std::exchange(m_restartsAtOnce, false)) {
        start();
    } else if (!m_isRetired) {
        if (!wasUp) reportFailedStart();
        backOff(wasUp, askedPerson);
    }
    m_context.wake();
}

/// Gives the reason for its end.
Task<std::string> Server::runOnce() {
    if (!m_session) {
        auto opened = co_await m_context.mediator.openForServer(m_context.session, name());
        if (!opened) co_return opened.error().message;
        m_session = std::move(*opened);
    }
    if (m_isRetired || m_session->ended) co_return std::string();
    m_restartsAtOnce = false;
    m_secrets = currentSecrets();
    m_session->sandboxes.forgetView();
    // The broker gives every session a Gate as its network.
    auto link = m_settings.command.empty()
                    ? linkByHttp(dynamic_cast<net::Gate&>(m_session->network()), m_settings)
                    : linkByStdio(m_context, m_settings, m_chatter);
    const auto peer = std::make_shared<Peer>(m_context, name(), m_chatter, std::move(link));
    m_peer = peer;
    peer->onListChanged = [this](std::string_view method) { noticeChange(method); };
    peer->launch(m_session, m_settings);
    const auto ready = co_await getReady(peer);
    if (!ready) peer->stop({Outcome::Error, ready.error().message});
    const std::function<bool()> hasEnded = [&] { return peer->ending().has_value(); };
    co_await m_context.until(hasEnded);
    co_return *peer->ending();
}

Task<Result<>> Server::getReady(std::shared_ptr<Peer> peer) {
    const auto greeted = co_await peer->shakeHands(startLimit());
    CO_CHECK(greeted);
    m_introduction = peer->introduction();
    const auto listed = co_await fetch(peer, ListKind::Tools, startLimit());
    CO_CHECK(listed);

    m_phase = Phase::Up;
    m_isReported = false;
    for (const ListForm& form : kListForms) {
        const List& list = listOf(form.kind);
        if (!hasFetched(form.kind) || (form.kind != ListKind::Tools && list.isKnown)) refresh(form.kind);
    }
    if (!m_logLevel.empty()) setLogLevel(m_logLevel);
    for (const std::string& uri : subscriptions)
        sendAside("resources/subscribe", {{"uri", uri}});
    m_context.wake();
    co_return Result<>();
}

void Server::backOff(bool wasUp, bool askedPerson) {
    if (wasUp && Clock::now() - m_started >= kHealthyAfter) m_failures = 0;
    const Duration delay =
        std::min(kFirstBackOff * (1 << std::min(m_failures, kMaxUnaskedRestarts)), kLongestBackOff);
    m_notBefore = Clock::now() + delay;
    // A person who has just said no is not asked again unless the agent calls.
    if (++m_failures <= kMaxUnaskedRestarts && (wasUp || !askedPerson))
        m_retry.start(delay, [this] { start(); });
}

/// Its tools are just missing from the list, so no call would ever show the cause.
void Server::reportFailedStart() {
    constexpr std::size_t kLongestReason = 400;
    if (m_context.session.ended || std::exchange(m_isReported, true)) return;
    std::string text = fmt::format("The server \"{}\" did not start. {}", name(), m_problem);
    if (!m_settings.command.empty())
        text += fmt::format("\nOf your files it sees only those that [servers.{}] gives it, as by `read`.",
                            name());
    audit::Draft alert = (m_session ? *m_session : m_context.session).event(audit::EventType::AlertRaised);
    alert.fields["kind"] = "server_failed";
    alert.fields["severity"] = "medium";
    alert.fields["server"] = name();
    alert.fields["reason"] = protocol::cutAtCharacter(text, std::min(text.find('\n'), kLongestReason));
    m_chatter->record(std::move(alert));
    // A client that has only this server hears of it by its own failed request.
    for (mediation::Audience* audience : m_context.session.audiences)
        if (audience->only().empty()) audience->notify(protocol::kPersonNote, {{"text", text}});
}

void Server::restart(std::string why) {
    m_isReported = false;
    m_failures = 0;
    m_notBefore = {};
    if (m_phase == Phase::Down) return;
    m_restartsAtOnce = true;
    if (m_peer) m_peer->stop({Outcome::Interrupted, std::move(why), kTimeToExit});
}

void Server::reconfigure(policy::ServerSettings settings) {
    const bool isSame = std::exchange(m_settings, settings) == settings;
    const Setup setup = currentSetup();
    if (std::exchange(m_setup, setup) == setup && isSame && (isDown() || m_secrets == currentSecrets()))
        return;
    restart("It was restarted, since the policy for it has changed.");
    if (!m_problem.empty()) start();
}

void Server::retire(std::string why) {
    if (std::exchange(m_isRetired, true)) return;
    m_problem = std::move(why);
    m_retry.cancel();
    const bool isForced = m_context.session.ended == mediation::SessionEnd::Stopped;
    if (m_peer)
        m_peer->stop(
            {isForced ? Outcome::Cancelled : Outcome::Ok, m_problem, isForced ? Duration() : kTimeToExit});
    m_context.spawn(closeSession(shared_from_this()));
    m_context.wake();
}

Task<> Server::closeSession([[maybe_unused]] std::shared_ptr<Server> self) {
    const std::function<bool()> hasEnded = [this] { return isDown(); };
    co_await m_context.until(hasEnded);
    if (m_session)
        co_await m_context.mediator.end(m_session,
                                        m_context.session.ended.value_or(mediation::SessionEnd::Closed));
}

Task<Result<>> Server::awaitUp(Call* call) {
    if (!m_settings.realSecrets.empty() && m_phase != Phase::Starting)
        if (const std::string secrets = currentSecrets(); std::exchange(m_secrets, secrets) != secrets)
            restart("It was restarted, since one of its secrets has changed.");
    const std::function<bool()> hasSettled = [this] { return isUp() || isDown() || m_isRetired; };
    const std::function<bool()> hasStarted = [this] { return !isDown() || m_isRetired; };
    const std::function<bool()> hasTools = [this] { return !isUp() || !listOf(ListKind::Tools).hasChanged; };

    const bool wasStarting = m_phase == Phase::Starting;
    co_await m_context.until(hasSettled, call);
    if (isDown() && !wasStarting && timeUntil(m_notBefore) <= kBackOffWorthWaiting) {
        if (Clock::now() < m_notBefore) co_await m_context.until(hasStarted, call, timeUntil(m_notBefore));
        start();
        co_await m_context.until(hasSettled, call);
    }
    co_await m_context.until(hasTools, call, kListPatience);
    co_await m_context.until(hasSettled, call);
    if (call && call->stopped) co_return fail("{}", call->stopped->reason);
    if (!isUp() || m_isRetired) co_return unavailable();
    co_return Result<>();
}

Task<Result<mediation::Output>> Server::forward(Call& call, std::string method, json::object params) {
    if (!isUp()) co_return unavailable();
    const std::shared_ptr<Peer> peer = m_peer;
    auto response = co_await peer->request(std::move(method), std::move(params), callLimit(), &call);
    // What its sandbox was refused meanwhile most likely explains this answer.
    if (const auto life = peer->life(); life && !life->stopped)
        for (std::string& note : std::exchange(life->notes, {}))
            call.note(std::move(note));

    if (!response && response.error().code == ETIMEDOUT) {
        call.stop(
            {Outcome::Timeout,
             fmt::format("The server \"{0}\" gave no answer in {1}, so the call was cancelled. It may have "
                         "had its effect. The user can raise limits.timeout in [servers.{0}].",
                         name(), formatDuration(callLimit()))});
        if (peer == m_peer && !std::exchange(m_isInDoubt, true))
            m_context.spawn(examine(shared_from_this(), peer));
    }
    if (!response && peer->ending())
        co_return fail("The server \"{}\" ended before it answered, so the call may or may not have had its "
                       "effect. {}{}",
                       name(), response.error().message, m_isRetired ? "" : "\nIt will be started again.");
    if (!response) co_return fail("The server \"{}\" failed. {}", name(), response.error().message);

    mediation::Output output{.relayed = json::object()};
    if (response->contains("result")) output.relayed = std::move(objectIn(*response, "result"));
    // A result must not pass for the error that the front door would make of it.
    output.relayed->erase("rpc_error");
    if (response->contains("error")) (*output.relayed)["rpc_error"] = std::move((*response)["error"]);
    output.isError = response->contains("error") || flagAt(*output.relayed, "isError");
    co_return output;
}

/// One slow call is no reason to end a server that still answers.
Task<> Server::examine([[maybe_unused]] std::shared_ptr<Server> self, std::shared_ptr<Peer> peer) {
    const bool answers = co_await peer->probe(std::min(callLimit(), kProbeLimit));
    if (!answers) peer->stop({Outcome::Timeout, "It was ended, since it no longer answered at all."});
    if (peer == m_peer) m_isInDoubt = false;
    m_context.wake();
}

void Server::tell(std::string_view method, const json::object& params) {
    if (m_phase == Phase::Up) m_peer->tell(method, params);
}

void Server::setLogLevel(std::string level) {
    m_logLevel = std::move(level);
    if (objectAt(m_introduction, "capabilities").contains("logging"))
        sendAside("logging/setLevel", {{"level", m_logLevel}});
}

void Server::sendAside(std::string method, json::object params) {
    if (m_phase == Phase::Up) m_context.spawn(requestUnheard(m_peer, std::move(method), std::move(params)));
}

void Server::noticeChange(std::string_view method) {
    for (const ListForm& form : kListForms) {
        if (method != fmt::format("notifications/{}/list_changed", form.capability)) continue;
        listOf(form.kind).hasChanged = true;
        refresh(form.kind);
    }
}

void Server::refresh(ListKind kind) {
    List& list = listOf(kind);
    if (hasFetched(kind)) list.wantedSince = Clock::now();
    ++list.wanted;
    if (m_phase == Phase::Up && !std::exchange(list.isFetching, true))
        m_context.spawn(keepFetching(shared_from_this(), kind));
}

bool Server::hasFetched(ListKind kind) const {
    return listOf(kind).fetched == listOf(kind).wanted;
}

bool Server::isWorthWaitingFor(ListKind kind) const {
    if (isDown() || m_isRetired) return false;
    // One that has failed before must not hold up every list from then on.
    if (m_phase == Phase::Starting) return m_failures == 0 && Clock::now() - m_started < kListPatience;
    return !hasFetched(kind) && Clock::now() - listOf(kind).wantedSince < kListPatience;
}

Task<> Server::keepFetching([[maybe_unused]] std::shared_ptr<Server> self, ListKind kind) {
    constexpr Duration kBetweenFetches(50);
    List& list = listOf(kind);
    while (m_phase == Phase::Up && m_peer->isAlive() && !hasFetched(kind)) {
        std::ignore = co_await fetch(m_peer, kind, startLimit());
        m_context.wake();
        if (!hasFetched(kind)) co_await sleepFor(m_context.loop(), kBetweenFetches);
    }
    list.isFetching = false;
}

/// If the list cannot be had, the last one stays.
Task<Result<>> Server::fetch(std::shared_ptr<Peer> peer, ListKind kind, Duration limit) {
    List& list = listOf(kind);
    const std::int64_t wanted = list.wanted;
    Result<Offers> offers = co_await fetchOffers(*peer, name(), kind, limit);
    const bool differs = offers && *offers != *list.offers;
    if (differs && kind == ListKind::Tools && m_phase == Phase::Up && !m_toolChanges.take(1)) {
        offers = fail("It was ended, since it keeps changing its tools.");
        peer->stop({Outcome::Error, offers.error().message});
    } else if (differs && kind == ListKind::Tools) {
        json::array tools;
        for (const Offer& tool : *offers)
            tools.push_back(pinnedForm(tool, m_prefix));
        const auto checked = co_await m_context.pins.check(m_context.session, name(), std::move(tools));
        if (!checked) offers = fail("Its tools cannot be pinned: {}.", checked.error().message);
    }
    list.fetched = std::max(list.fetched, wanted);
    const bool isNews = (differs && list.isKnown) || (list.hasChanged && kind != ListKind::Templates);
    if (hasFetched(kind)) list.hasChanged = false;
    CO_CHECK(offers);
    if (differs) list.offers = std::make_shared<Offers>(std::move(*offers));
    if (isNews) announce(kind);
    co_return Result<>();
}

void Server::announce(ListKind kind) const {
    Clients(m_context, name(), m_chatter)
        .notify(fmt::format("notifications/{}/list_changed", formOf(kind).capability), {});
}

} // namespace gatehouse::gateway
