// Makes one request of the desktop's keyring for the broker. broker/net/secrets/keyring_request.h describes
// its input and output.

#include "app/keyring/secret_service.h"
#include "broker/net/secrets/keyring_request.h"
#include "sandbox/os/channel.h"

#include <sys/prctl.h>

#include <csignal>

namespace gatehouse::app {
namespace {

Result<json::object> answerBroker(const Channel& broker) {
    const json::object request = TRY(broker.receive()).body;
    const auto verb = enumAt<net::KeyringVerb>(request, "verb");
    if (!verb) return fail("the running broker is of another version; run `gatehouse stop` and try again");
    const std::string name = textAt(request, "name");
    const SecretServiceLink::Attributes anyEdition{
        {"application", "gatehouse"}, {"home", textAt(request, "home")}, {"name", name}};
    SecretServiceLink::Attributes thisEdition = anyEdition;
    thisEdition["edition"] = textAt(request, "edition");

    const auto keyring =
        TRY(SecretServiceLink::open([&] { std::ignore = broker.send({{"unlocking", true}}); }));
    json::object reply;
    switch (*verb) {
    case net::KeyringVerb::Get: reply["value"] = TRY(keyring.lookUp(thisEdition)); break;
    case net::KeyringVerb::KeepOnly: TRY(keyring.remove(anyEdition, thisEdition)); break;
    case net::KeyringVerb::Put:
        TRY(keyring.store(thisEdition, "Gatehouse: " + name, textAt(request, "value")));
    }
    return reply;
}

} // namespace
} // namespace gatehouse::app

int main() {
    using namespace gatehouse;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const Channel broker{Fd(STDIN_FILENO)};
    const auto reply = app::answerBroker(broker);
    if (!reply) broker.sendError(reply.error());
    return reply && broker.send(*reply) ? 0 : 1;
}
