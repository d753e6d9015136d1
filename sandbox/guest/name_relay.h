#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/fd.h"

#include <vector>

namespace gatehouse::sandbox {

/// Passes a guest's name queries to the session's name service. All go over one socket, so each is given an
/// id of the relay's own on the way.
class NameRelay {
public:
    NameRelay(Fd queries, Fd service) : m_queries(std::move(queries)), m_service(std::move(service)) {}

    int queries() const { return m_queries.get(); }
    int answers() const { return m_service.get(); }

    void passQuery();
    Result<> passAnswer() const;

private:
    using Id = std::uint16_t;

    struct Asker {
        SocketName name;
        Id id = 0;
    };

    Fd m_queries;
    Fd m_service;
    std::vector<Asker> m_askers = std::vector<Asker>(1024); ///< The latest, by the relay's id.
    Id m_next = 0;
};

} // namespace gatehouse::sandbox
