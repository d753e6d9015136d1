#pragma once

#include "sandbox/engine_spec.h"

namespace gatehouse::sandbox {

/// What differs between the kernels that a guest can have.
class GuestKernel {
public:
    virtual ~GuestKernel() = default;

    /// Once, in the process that all others come from. Afterwards the loopback has the session's addresses.
    /// Gives the bound socket that the guest's resolv.conf names.
    virtual Result<Fd> setUp(const EngineSpec& spec) = 0;

    /// In a process of its own: takes a launcher's orders until they end. To {"connect": PORT} it answers
    /// {"connected": true} with a socket, or an error. To any other it answers as superviseCall() does.
    virtual Result<> serveView(const GuestView& view, const Channel& orders) = 0;
};

/// Serves one session from inside its guest, until the link closes.
Result<> serveGuest(GuestKernel& kernel, Fd link);

/// Answers {"connect": PORT} for the guest's own loopback.
void lendConnection(const Channel& asker, std::uint16_t port);

// Each finds its link, and calls serveGuest().
Result<> runInGvisor();
Result<> runInLinux();

} // namespace gatehouse::sandbox
