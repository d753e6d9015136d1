#pragma once

#include "broker/net/dns.h"
#include "broker/net/errand.h"
#include "sandbox/os/fd.h"

#include <map>
#include <vector>

namespace gatehouse::net {

/// Gives each name that a session looks up an address of its own. It sends no query anywhere.
class NameService {
public:
    explicit NameService(Loop& loop) : m_errand(loop) {}

    /// Answers at `socket`, which must last until close(), unless it does already.
    void start(const Fd& socket);
    Task<> close();

    /// The name that was given a synthetic address.
    std::optional<std::string> nameAt(const Address& address) const;

    std::string answer(const dns::Query& query);

private:
    Task<> serve(int socket);

    Errand m_errand;
    bool m_isServing = false;
    std::map<std::string, std::uint32_t> m_numbers;
    std::vector<const std::string*> m_names; ///< By number.
};

} // namespace gatehouse::net
