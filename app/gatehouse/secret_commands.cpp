#include "app/gatehouse/secret_commands.h"

#include "app/gatehouse/hidden_prompt.h"
#include "app/shared/output.h"
#include "broker/protocol/client.h"
#include "broker/protocol/secret.h"
#include "broker/protocol/text.h"
#include "sandbox/host/variables.h"
#include "sandbox/os/files.h"

#include <fmt/format.h>

#include <algorithm>

namespace gatehouse::app {
namespace {

using protocol::Secret;

/// Anything shorter turns up in replies by chance.
constexpr std::size_t kShortestUnmistakableSecret = 8;

Result<json::value> askAboutSecrets(const Invocation& given, protocol::ControlVerb verb, json::object with) {
    // The broker may have been started without these, and finds the keyring by them.
    json::object& variables = with["environment"].emplace_object();
    for (const char* name : {"DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR"})
        if (const char* value = std::getenv(name)) variables[name] = value;
    protocol::Client broker(TRY(protocol::connectOrStartBroker(given.home, protocol::Door::Control)));
    json::value reply = TRY(broker.ask(verb, std::move(with)));
    if (reply.is_object() && reply.get_object().contains("warning"))
        printNotice(textAt(reply.get_object(), "warning"));
    return reply;
}

Result<std::string> readSecretValue(const std::string& name) {
    if (::isatty(STDIN_FILENO)) return readHiddenLine(fmt::format("Value of {} (hidden): ", name));
    auto piped = readAll(STDIN_FILENO, 2 * protocol::kLargestSecret);
    if (piped || piped.error().code != EFBIG) return piped;
    return protocol::secretTooLarge();
}

void warnOfLikelySlips(const Secret& secret, std::string_view value) {
    if (secret.hosts.empty()) return;
    if (value.size() < kShortestUnmistakableSecret)
        printNotice(
            "the value is very short, and is redacted wherever it turns up in a reply from its hosts");
    if (value.starts_with(' ') || value.ends_with(' '))
        printNotice("the value starts or ends with a space, which was kept");
    for (const protocol::SecretHost& host : secret.hosts) {
        if (protocol::isLocalHost(host.endpoint.host))
            printNotice(
                fmt::format("in a sandbox {} is the session's own, and gets only the placeholder; the "
                            "desktop is {}",
                            host.endpoint.host, protocol::kDesktopHost));
        else if (host.isPlain && host.endpoint.host != protocol::kDesktopHost)
            printNotice(fmt::format("{} gets the value unencrypted", host.text()));
    }
}

void explainStored(const Secret& secret, const protocol::Home& home) {
    fmt::print("Stored {} in {}.\n", secret.name,
               secret.keptIn == protocol::KeptIn::Keyring ? "the desktop's keyring" : "an encrypted file");
    if (secret.hosts.empty()) {
        fmt::print("It is bound to no host. To let an agent use it, set it again with --host.\n"
                   "If it is the model key of a wrapped client, that client's preset supplies the host.\n"
                   "If the policy gives it to a remote MCP server, that server's url does.\n");
        return;
    }
    fmt::print("It goes only into the {} header of requests to {}.\n", secret.header,
               fmt::join(textsOf(secret.hosts), ", "));
    fmt::print("To give it to an agent, add this to [agents.NAME] or [defaults] in {}:\n\n"
               "    secrets = [\"{}\"]\n",
               protocol::printable(home.policyFile()), secret.name);
}

Result<> setSecret(const Invocation& given) {
    json::object request{{"name", *given.text("NAME")}, {"hosts", toJson(given.texts("--host"))}};
    if (const auto header = given.text("--header")) request["header"] = *header;
    if (given.has("--no-keyring")) request["kept_in"] = nameOf(protocol::KeptIn::File);
    // Before the prompt, so that nobody types a value in vain.
    const Secret wanted = TRY(protocol::readSecret(request));
    if (const auto named = sandbox::checkFreeForSecret(wanted.name); !named) {
        // One that is stored under such a name can still get a new value.
        const json::value secrets = TRY(askAboutSecrets(given, protocol::ControlVerb::SecretList, {}));
        const auto isIt = [&](const json::value& one) {
            return textAt(one.as_object(), "name") == wanted.name;
        };
        if (std::ranges::none_of(secrets.as_array(), isIt)) return named;
    }
    if (given.has("VALUE"))
        return badInput("the value comes from stdin or a hidden prompt, since others can read a command's "
                        "words; leave it out");
    const std::string value(protocol::bareValue(TRY(readSecretValue(wanted.name))));
    TRY(protocol::checkSecretValue(value, wanted.use()));
    request["value"] = value;

    const json::value stored =
        TRY(askAboutSecrets(given, protocol::ControlVerb::SecretSet, std::move(request)));
    warnOfLikelySlips(wanted, value);
    if (given.has("--json"))
        printJson(stored);
    else
        explainStored(TRY(protocol::readSecret(stored.as_object())), given.home);
    return {};
}

Result<> listSecrets(const Invocation& given) {
    const json::value secrets = TRY(askAboutSecrets(given, protocol::ControlVerb::SecretList, {}));
    if (given.has("--json")) {
        printJson(secrets);
    } else if (secrets.as_array().empty()) {
        fmt::print("No secret is set. Add one with `gatehouse secret set NAME --host HOST`.\n");
    } else {
        std::vector<std::vector<std::string>> rows{{"NAME", "KEPT IN", "CHANGED", "HEADER", "HOSTS"}};
        for (const json::value& each : secrets.as_array()) {
            const Secret secret = TRY(protocol::readSecret(each.as_object()));
            rows.push_back(
                {secret.name, std::string(nameOf(secret.keptIn)), formatLocalTime(secret.changed),
                 secret.header,
                 secret.hosts.empty() ? "none" : fmt::to_string(fmt::join(textsOf(secret.hosts), ", "))});
        }
        printTable(rows);
    }
    return {};
}

Result<> removeSecret(const Invocation& given) {
    const std::string name = *given.text("NAME");
    TRY(askAboutSecrets(given, protocol::ControlVerb::SecretRemove, {{"name", name}}));
    fmt::print("Removed {}.\n", name);
    return {};
}

} // namespace

void addSecretCommands(Command& program) {
    Command& secret = program.add("secret", "Keep keys that agents use but never see");
    secret.add("set", "Store a secret, or replace it")
        .argument("NAME", "The variable that holds its placeholder, such as API_TOKEN")
        .looseWords("VALUE") // only to refuse them without repeating them
        .repeatedOption("--host", "HOST[:PORT]", "A host that may get it, over HTTPS; or http://HOST:PORT")
        .option("--header", "NAME", "The header that carries it; Authorization by default")
        .flag("--no-keyring", "Keep it in an encrypted file even if there is a keyring")
        .json()
        .footer(fmt::format("The value comes from stdin or a hidden prompt, and may be up to {} KiB.",
                            protocol::kLargestSecret >> 10))
        .runs(setSecret);
    secret.add("list", "List the secrets, without their values").json().runs(listSecrets);
    secret.add("remove", "Remove a secret and erase its value")
        .argument("NAME", "The secret, from `gatehouse secret list`")
        .runs(removeSecret);
}

} // namespace gatehouse::app
