#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/channel.h"

// The channel on which a call's supervisor hands the broker what the command tries to reach.
namespace gatehouse::sandbox {

/// 198.18.0.0/15 is reserved for benchmarks, so no real host has it. The session's loopback has the
/// first address, and the name service gives the others to names.
constexpr std::uint32_t kOwnAddress = 0xc612'0001;
constexpr int kSyntheticBits = 15;

bool isSynthetic(const Address& address);

enum class Outlet {
    Tcp,      ///< Any address but the session's own.
    SshAgent, ///< kSshAgentSocket
    Broker,   ///< kInnerAgentSocket
    Listener  ///< No connection: a program listens at `port`.
};
constexpr auto namesOf(Outlet) {
    return names("tcp", "ssh_agent", "broker", "listener");
}

/// Names a connect() that waits for the broker's word.
using Hold = std::int64_t;

/// The broker decides about this destination and connects to no other, so it does not matter whether the
/// program's own copy has changed since.
struct Attempt {
    Outlet outlet = Outlet::Tcp;
    Address address;
    Port port = 0;
    std::optional<Hold> hold;
    Fd socket; ///< The far end of the program's. It never blocks.
};

struct Release {
    Hold hold = 0;
    int error = 0; ///< The errno that connect() gives, or 0.
};

Result<> send(const Channel& line, const Attempt& attempt);
Result<> send(const Channel& line, const Release& release);
Result<Attempt> receiveAttempt(const Channel& line);
Result<Release> receiveRelease(const Channel& line);

} // namespace gatehouse::sandbox
