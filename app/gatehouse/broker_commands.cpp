#include "app/gatehouse/commands.h"
#include "app/shared/status.h"
#include "broker/protocol/client.h"

namespace gatehouse::app {
namespace {

Result<> reportStatus(const Invocation& given) {
    auto socket = protocol::connectToBroker(given.home, protocol::Door::Control);
    if (!socket && socket.error().code == ECONNREFUSED) {
        // Without a broker, counting the events takes SQLite.
        std::vector<std::string> arguments = given.home.arguments();
        arguments.emplace_back("status");
        if (given.has("--json")) arguments.emplace_back("--json");
        return become(protocol::Program::Admin, std::move(arguments));
    }
    protocol::Client broker(TRY(std::move(socket)));
    const json::value status = TRY(broker.ask(protocol::ControlVerb::Status, {{"usage", true}}));
    printStatus(status.as_object(), given.has("--json"));
    return {};
}

Result<> stopRunningBroker(const Invocation& given) {
    const bool wasRunning = TRY(protocol::stopBroker(given.home));
    fmt::print("{}\n", wasRunning ? "The broker has stopped." : "The broker is not running.");
    return {};
}

} // namespace

void addBrokerCommands(Command& program) {
    program.add("status", "Show the broker and its sessions").json().runs(reportStatus);
    program.add("serve", "Run the broker in the foreground").runs([](const Invocation& given) {
        return become(protocol::Program::Broker, given.home.arguments());
    });
    program.add("stop", "Stop the broker, and wait until it has ended").runs(stopRunningBroker);
}

} // namespace gatehouse::app
