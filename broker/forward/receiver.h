#pragma once

#include "broker/forward/outlet.h"
#include "broker/mediation/policy_source.h"
#include "broker/net/dial/dialer.h"
#include "broker/net/tls/trust.h"

namespace gatehouse::forward {

/// A syslog receiver, with one connection for each round.
///
/// Syslog has no acknowledgement, and TCP's says only that the other kernel has the bytes. But a program that
/// closes with bytes unread resets the connection. So an orderly close in answer to ours shows that it read
/// all.
class Receiver : public Outlet {
public:
    Receiver(net::Errand& errand, policy::Forward where, const mediation::PolicySource& policy,
             net::Trust& trust);

    Cargo cargo() const override { return Cargo::Messages; }
    Duration pause() const override { return Duration(250); }

    Task<Result<>> open() override;
    Task<Result<>> write(std::string_view bytes) override;
    Task<Result<>> confirm() override;
    void close() override;

private:
    Task<Result<>> awaitEnd();
    Task<Result<>> checkStillOpen();
    Failure explained(const Error& error) const;

    net::Errand& m_errand;
    const policy::Forward m_where;
    const mediation::PolicySource& m_policy;
    net::Trust& m_trust;
    net::Dialer m_dialer;
    Fd m_socket;
    std::optional<net::Wire> m_wire;
};

} // namespace gatehouse::forward
