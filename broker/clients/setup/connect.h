#pragma once

#include "broker/clients/setup/report.h"
#include "broker/clients/setup/settings.h"

namespace gatehouse::setup {

struct Order {
    protocol::Home home;
    Client client = Client::Claude;
    OwnTools tools = OwnTools::Off;
    bool isDryRun = false;
    std::string folder; ///< Where the person is. Servers that belong to no project are tried there.
};

/// Starts one of the policy's servers, and says why if it does not work. An error with code EINTR calls off
/// the whole connect.
using Trial = std::function<Result<>(const std::string& server, const std::string& workspace)>;

/// After an error, the client's files and the policy are as they were.
Result<Report> connect(const Order& order, const Trial& trial);
Result<Report> disconnect(const Order& order);

struct Standing {
    bool connected = false;
    bool hooked = false;
};
Standing standingOf(const protocol::Home& home, const Layout& layout);

} // namespace gatehouse::setup
