#pragma once

#include "broker/mediation/session.h"
#include "broker/net/passage.h"
#include "broker/net/secrets/store.h"
#include "broker/net/tls/trust.h"

namespace gatehouse::net {

class NameService;
class Ports;

/// What the gates of all sessions share.
struct Facilities {
    explicit Facilities(mediation::Services& services) : secrets(services), trust(services.loop) {}

    SecretStore secrets;
    Trust trust;
};

/// One session's only way to the network.
class Gate : public mediation::Network {
public:
    Gate(mediation::Session& owner, Facilities& shared);
    ~Gate() override;

    /// What a connection needs: its host, with the bound secrets that a person would be asked about.
    mediation::Need needFor(const Endpoint& endpoint) const;

    /// For a tool that speaks for the agent. Open it next; it is recorded when the call ends. A call's own
    /// need is not decided again. "localhost" is the session's own, and needs no yes.
    Result<std::shared_ptr<Passage>> passageTo(mediation::Call& call, Endpoint endpoint);

    /// Closes and records one of those now, so that a call which lasts does not collect them.
    Task<> takeBack(std::shared_ptr<Passage> passage, Ending why);

    /// Makes a port of the session reachable on the desktop's loopback. `call` has been allowed that.
    Result<> publish(mediation::Call& call, Port port, const mediation::Ruling& ruling);

    Task<Result<mediation::Furnishings>> furnish(std::shared_ptr<const policy::Policy> policy) override;
    void attend(mediation::Call& call, Channel line) override;
    Task<> finish(mediation::Call& call) override;
    void enforceTerms() override;
    Task<> close() override;

    /// Of the command that has run longest, as a dev server has, if any runs.
    Errands* oldestErrands() const;

    NameService& names() const { return *m_names; }
    Ports& ports() const { return *m_ports; }

    mediation::Session& session;
    Trust& trust;
    Wallet wallet;
    Dialer dialer;
    std::size_t openSockets = 0; ///< Of all its calls and ports.

private:
    Errands& errandsOf(mediation::Call& call);

    std::unique_ptr<NameService> m_names;
    std::unique_ptr<Ports> m_ports;
    std::map<const mediation::Call*, std::unique_ptr<Errands>> m_errands;
};

} // namespace gatehouse::net
