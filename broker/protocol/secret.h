#pragma once

#include "broker/protocol/endpoint.h"
#include "broker/protocol/time.h"
#include "sandbox/os/json.h"

// All that may be told about a secret, and what makes one fit to keep.
namespace gatehouse::protocol {

/// The built-in secret that stands for the user's SSH agent.
constexpr std::string_view kSshAgentSecret = "ssh-agent";

constexpr std::size_t kLargestSecret = 16 * 1024;

/// A host that may get a secret.
struct SecretHost {
    Endpoint endpoint;
    bool isPlain = false; ///< HTTP without TLS.

    /// Reads "HOST", "HOST:PORT", "https://HOST/" or "http://HOST:PORT".
    static Result<SecretHost> parse(std::string_view written);

    /// "HOST:PORT" or "http://HOST:PORT".
    std::string text() const;

    bool operator==(const SecretHost&) const = default;
};

std::vector<std::string> textsOf(const std::vector<SecretHost>& hosts);

enum class KeptIn { Keyring, File };
constexpr auto namesOf(KeptIn) {
    return names("keyring", "file");
}

enum class ValueUse { InHeader, AsVariable };

struct Secret {
    std::string name;
    std::vector<SecretHost> hosts;
    std::string header;
    KeptIn keptIn = KeptIn::Keyring;
    Time changed;

    ValueUse use() const { return hosts.empty() ? ValueUse::AsVariable : ValueUse::InHeader; }
};

json::object toJson(const Secret& secret);

/// Only `name` is required.
Result<Secret> readSecret(const json::object& object);

Result<> checkSecretName(std::string_view name);

/// The error never shows the value.
Result<> checkSecretValue(std::string_view value, ValueUse use);
Failure secretTooLarge();

/// Without the byte-order mark and the one line ending that a file or `echo` adds.
std::string_view bareValue(std::string_view text);

} // namespace gatehouse::protocol
