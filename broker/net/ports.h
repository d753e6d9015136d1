#pragma once

#include "broker/net/passage.h"
#include "broker/net/rulings.h"

namespace gatehouse::net {

class Gate;

/// The ports of one session that the desktop's loopback leads to.
class Ports {
public:
    static constexpr std::size_t kMaxPorts = 64;

    explicit Ports(Gate& gate);
    ~Ports();

    bool has(Port port) const;
    Result<> publish(const mediation::Call& call, Port port, const Ruling& ruling);

    /// Closes those that are no longer allowed. A cut closes all, until the network is restored.
    void enforceTerms();
    Task<> close();

private:
    struct Published;
    struct Listener;

    Result<> listen(const std::shared_ptr<Published>& published);
    Task<> welcome(std::shared_ptr<Published> published, std::shared_ptr<Listener> listener);
    Task<> carry(std::shared_ptr<Published> published, Fd visitor);
    void endTask();

    Gate& m_gate;
    std::map<Port, std::shared_ptr<Published>> m_published;
    Condition m_idle;
    int m_tasks = 0;
};

} // namespace gatehouse::net
