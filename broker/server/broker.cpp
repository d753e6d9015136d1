#include "broker/server/broker.h"

#include "broker/audit/index/upkeep.h"
#include "broker/audit/write_access.h"
#include "broker/gateway/gateway.h"
#include "broker/guard/guards.h"
#include "broker/guard/token/token_guard.h"
#include "broker/protocol/client.h"
#include "broker/server/agent_door.h"
#include "broker/server/control_door.h"
#include "broker/server/folder_watch.h"
#include "broker/server/inner_door.h"
#include "broker/server/peer.h"
#include "sandbox/os/files.h"

#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

#include <csignal>
#include <set>

namespace gatehouse::server {
namespace {

using protocol::Door;

Result<Fd> catchStopSignals() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t stops;
    ::sigemptyset(&stops);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        ::sigaddset(&stops, number);
    TRY(check(::sigprocmask(SIG_BLOCK, &stops, nullptr), "block signals"));
    return own(::signalfd(-1, &stops, SFD_CLOEXEC), "catch signals");
}

/// A session holds about twenty descriptors, and the usual limit is 1024.
void raiseDescriptorLimit() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

Result<Fd> listenAt(const protocol::Home& home, Door door) {
    const protocol::SocketAddress where = TRY(protocol::addressOf(home, door));
    Fd socket = TRY(own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    ::unlink(home.socket(door).c_str()); // left by a broker that was killed
    TRY(check(::bind(socket.get(), reinterpret_cast<const sockaddr*>(&where.address), sizeof where.address),
              "create", home.socket(door)));
    TRY(check(::listen(socket.get(), SOMAXCONN), "listen at", home.socket(door)));
    return socket;
}

class Broker {
public:
    Broker(mediation::Services& services, const Options& options, Fd signals, std::string verifierKey,
           guard::IssuedTokens tokens)
        : m_services(services),
          m_options(options),
          m_signals(std::move(signals)),
          m_facilities(services),
          m_pins(services),
          m_mediator(services, std::bind_front(&Broker::equip, this)),
          m_tokens(services, m_mediator, std::move(tokens)),
          m_desktop(services.loop, options.home),
          m_forwarder(services, m_facilities.trust, std::move(verifierKey)),
          m_control(services, m_mediator, m_facilities.secrets, m_tokens, m_desktop, m_retention, m_forwarder,
                    [this] { stop(); }),
          m_changed(services.loop) {
        m_facilities.secrets.onChange = [this] { m_services.loop.spawn(m_mediator.enforceTerms()); };
        m_mediator.onSpoke = [this](const auto& spoke) { openInnerDoor(spoke, m_mediator); };
        m_retention.onErased = [this] { m_index.noteErasure(); };
        services.log.onGrowth = [this, announce = std::move(services.log.onGrowth)] {
            announce();
            m_index.noteGrowth(m_services.log.size());
        };
    }

    Task<> run(std::string verifierKey, Result<>& outcome) {
        outcome = co_await start(std::move(verifierKey));
        if (!outcome) co_return co_await m_forwarder.close();
        m_services.loop.spawn(m_retention.run());
        m_options.onListening();
        co_await superviseUntilStopped();

        if (ownsSockets())
            for (const Door door : {Door::Agent, Door::Control})
                ::unlink(m_options.home.socket(door).c_str());
        m_facilities.secrets.close();
        co_await m_mediator.close();
        co_await m_retention.close();
        m_hooked.close();
        m_desktop.close();
        audit::Draft event{audit::EventType::BrokerStopped};
        std::ignore = co_await m_services.log.record(std::move(event));
        co_await m_forwarder.close();
        for (const auto& connection : m_connections)
            connection->close();
    }

private:
    Task<Result<>> start(std::string verifierKey) {
        audit::Draft event{audit::EventType::BrokerStarted};
        event.fields["version"] = protocol::productVersion();
        event.fields["key"] = verifierKey;
        event.fields["pid"] = ::getpid();
        const auto recorded = co_await m_services.log.record(std::move(event));
        CO_CHECK(recorded);
        const auto loaded = co_await m_services.policy.refresh();
        CO_CHECK(loaded);
        const auto recovered = co_await m_services.reviews.recover();
        CO_CHECK(recovered);

        auto control = listenAt(m_options.home, Door::Control);
        CO_CHECK(control);
        auto agents = listenAt(m_options.home, Door::Agent);
        CO_CHECK(agents);
        m_socket = stage::identityOf(m_options.home.socket(Door::Control));
        m_services.loop.spawn(acceptAt(std::move(*control), Door::Control));
        m_services.loop.spawn(acceptAt(std::move(*agents), Door::Agent));
        co_return Result<>();
    }

    mediation::Equipment equip(mediation::Session& session) {
        auto gate = std::make_unique<net::Gate>(session, m_facilities);
        mediation::Equipment equipment{.guards = m_garrison.guardsFor(session)};
        // It comes first, so that nobody uses up the quotas of a name that is not theirs.
        equipment.guards.insert(equipment.guards.begin(), guard::makeTokenGuard(m_tokens, session));
        if (session.mode != Mode::Server) equipment.tools = m_options.makeTools(*gate, m_mediator);
        if (session.mode != Mode::Server && session.mode != Mode::Hooked)
            equipment.gateway = gateway::makeGateway(session, m_mediator, m_facilities, m_pins);
        equipment.network = std::move(gate);
        return equipment;
    }

    void stop() {
        m_stopping = true;
        m_changed.notify();
    }

    /// Without them nobody can reach or stop this broker, and the next client would start a second one.
    bool ownsSockets() const { return stage::identityOf(m_options.home.socket(Door::Control)) == m_socket; }

    Task<> superviseUntilStopped() {
        Watch signals(m_services.loop, m_signals.get(), m_changed);
        const FolderWatch folders(m_options.home);
        std::optional<Watch> saved;
        if (folders.events()) saved.emplace(m_services.loop, folders.events().get(), m_changed);
        while (!m_stopping && !signals.takeReadable() && ownsSockets()) {
            if (saved && saved->takeReadable()) {
                folders.clear();
                std::ignore = co_await m_services.policy.refresh();
            } else {
                co_await m_changed.wait();
            }
        }
        stop();
    }

    Task<> acceptAt(Fd listener, Door door) {
        Watch waiting(m_services.loop, listener.get(), m_changed);
        while (!m_stopping) {
            if (!waiting.takeReadable()) {
                co_await m_changed.wait();
            } else if (Fd socket(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
                       socket) {
                m_services.loop.spawn(serve(std::move(socket), door));
            } else if (errno != EAGAIN) {
                constexpr Duration kUntilDescriptorsFree(100);
                co_await sleepFor(m_services.loop, kUntilDescriptorsFree);
            }
        }
    }

    Task<> serve(Fd socket, Door door) {
        if (m_stopping) co_return;
        const Result<consent::Person> person =
            door == Door::Control ? identifyPerson(socket) : identifyUser(socket);
        const auto connection = std::make_shared<Connection>(m_services.loop, std::move(socket));
        m_connections.insert(connection);
        if (!person)
            co_await turnAway(*connection, person.error());
        else if (door == Door::Control)
            co_await m_control.serve(connection, *person);
        else
            co_await serveAgent(connection, m_mediator, m_desktop, m_hooked, m_tokens);
        m_connections.erase(connection);
    }

    static Task<> turnAway(Connection& connection, const Error& why) {
        const auto frame = co_await connection.receive();
        if (const auto request = frame ? connection.open(*frame) : std::nullopt)
            connection.reply(request->id, Failure(why));
    }

    mediation::Services& m_services;
    const Options& m_options;
    Fd m_signals;
    net::Facilities m_facilities;
    gateway::Pins m_pins;
    mediation::Mediator m_mediator;
    guard::TokenBook m_tokens;
    guard::Garrison m_garrison{{m_services, m_mediator, m_facilities}};
    hooks::HookedSessions m_hooked{m_services.loop, m_mediator};
    Desktop m_desktop;
    audit::IndexUpkeep m_index{m_options.home, m_services.log.size()};
    Retention m_retention{m_services};
    forward::Forwarder m_forwarder;
    ControlDoor m_control;
    std::set<std::shared_ptr<Connection>> m_connections;
    stage::Identity m_socket;
    Condition m_changed;
    bool m_stopping = false;
};

} // namespace

Result<> runBroker(const Options& options) {
    ::umask(S_IRWXG | S_IRWXO);
    raiseDescriptorLimit();
    Fd signals = TRY(catchStopSignals());
    const Fd lock = TRY(audit::lockHome(options.home));
    std::vector<protocol::Grant> grants =
        TRY(consent::loadGrants(options.home.inState(consent::kGrantsFile)));
    guard::IssuedTokens tokens = TRY(guard::loadTokens(options.home.inState(guard::kTokensFile)));
    const std::unique_ptr<audit::Writer> writer = TRY(audit::Writer::open(options.home));

    Loop loop;
    mediation::Services services(loop, options.home, *writer, std::move(grants));
    Broker broker(services, options, std::move(signals), writer->verifierKey(), std::move(tokens));
    Result<> outcome;
    loop.spawn(broker.run(writer->verifierKey(), outcome));
    loop.run();
    return outcome;
}

} // namespace gatehouse::server
