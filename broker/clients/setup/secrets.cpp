#include "broker/clients/setup/secrets.h"

#include "broker/clients/setup/writing.h"
#include "broker/protocol/client.h"

namespace gatehouse::setup {
namespace {

Result<json::value> askSecretStore(const protocol::Home& home, protocol::ControlVerb verb,
                                   json::object with) {
    // The broker may have been started without these, and finds the keyring by them.
    json::object& variables = with["environment"].emplace_object();
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"})
        if (const char* value = std::getenv(name)) variables[name] = value;
    protocol::Client broker(TRY(protocol::connectOrStartBroker(home, protocol::Door::Control)));
    return broker.ask(verb, std::move(with));
}

} // namespace

Result<std::set<std::string>> storedSecretNames(const protocol::Home& home) {
    std::set<std::string> stored;
    // No broker is started just to say that there is none.
    if (::access(home.inState("secrets").c_str(), F_OK) != 0) return stored;
    const json::value secrets = TRY(askSecretStore(home, protocol::ControlVerb::SecretList, {}));
    for (const json::value& secret : secrets.as_array())
        stored.insert(textAt(secret.as_object(), "name"));
    return stored;
}

Result<> storeSecret(const protocol::Home& home, const CarriedSecret& secret) {
    json::object request{{"name", secret.name}, {"value", secret.value}};
    if (!secret.plainHost.empty()) {
        request["hosts"] = toJson(Keys{secret.plainHost});
        request["header"] = secret.header;
    }
    TRY(askSecretStore(home, protocol::ControlVerb::SecretSet, std::move(request)));
    return {};
}

Result<> removeUnusedSecrets(const protocol::Home& home, Client client) {
    Record record = TRY(loadRecord(recordPath(home, client)));
    if (record.secrets.empty()) return {};
    const std::string policy = TRY(readContents(home.policyFile())).value_or("");
    const std::set<std::string> stored = TRY(storedSecretNames(home));
    for (const std::string& name : std::exchange(record.secrets, {})) {
        // Once the client is disconnected, one that is still in use is the person's.
        if (namesSecret(policy, name) && !record.files.empty()) record.secrets.insert(name);
        if (!namesSecret(policy, name) && stored.contains(name))
            TRY(askSecretStore(home, protocol::ControlVerb::SecretRemove, {{"name", name}}));
    }
    return saveRecord(recordPath(home, client), record);
}

bool namesSecret(std::string_view text, const std::string& secret) {
    const auto isInWord = [&](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) || text[at] == '_');
    };
    for (std::size_t at = text.find(secret); at != std::string::npos; at = text.find(secret, at + 1))
        if (!isInWord(at - 1) && !isInWord(at + secret.size())) return true;
    return false;
}

} // namespace gatehouse::setup
