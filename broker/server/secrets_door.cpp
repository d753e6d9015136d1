#include "broker/server/secrets_door.h"

namespace gatehouse::server {
namespace {

Result<json::value> listSecrets(net::SecretStore& store) {
    json::array secrets;
    for (const protocol::Secret& secret : TRY(store.list()))
        secrets.push_back(toJson(secret));
    return secrets;
}

} // namespace

Task<Result<json::value>> serveSecrets(net::SecretStore& store, protocol::ControlVerb verb,
                                       const json::object& with, const consent::Person& person) {
    if (verb == protocol::ControlVerb::SecretList) co_return listSecrets(store);
    const auto secret = protocol::readSecret(with);
    CO_CHECK(secret);
    const net::SecretStore::Author author{person, textMapAt(with, "environment")};
    Result<net::SecretStore::Change> change;
    if (verb == protocol::ControlVerb::SecretSet)
        change = co_await store.set(*secret, textAt(with, "value"), author);
    else
        change = co_await store.remove(secret->name, author);
    CO_CHECK(change);
    json::object reply = toJson(change->secret);
    if (!change->warning.empty()) reply["warning"] = change->warning;
    co_return reply;
}

} // namespace gatehouse::server
