#pragma once

#include "broker/net/dial/dialer.h"

namespace gatehouse::net {

/// A NameSource that asks this machine's resolver.
Result<std::vector<Address>> askMachineResolver(const std::string& name);

/// Looks names up for one session. A look-up cannot be interrupted, so it runs on a thread of its own that
/// nothing ever waits for: neither another session nor the broker's end.
class Resolver {
public:
    static constexpr std::size_t kMaxThreads = 8;

    Resolver(Loop& loop, NameSource source);
    ~Resolver();

    /// At least one hop, best first. `limit` counts from the first who asked for this name.
    Task<Result<std::vector<Hop>>> lookUp(std::string name, Duration limit, Errand& errand);

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace gatehouse::net
