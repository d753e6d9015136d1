#pragma once

#include "broker/protocol/secret.h"

// The list of the user's secrets. It holds no value.
namespace gatehouse::net {

/// Of the index, the key and the value files.
constexpr std::int64_t kSecretsFormat = 1;

/// Names one value. A new value gets a new edition, so the old one is whole until the index says otherwise.
struct ValueId {
    std::string name;
    std::string edition;

    auto operator<=>(const ValueId&) const = default;
};

struct StoredSecret {
    protocol::Secret about;
    std::string edition;

    ValueId id() const { return {about.name, edition}; }
};

using SecretIndex = std::map<std::string, StoredSecret>;

/// A missing file is an empty index.
Result<SecretIndex> loadSecretIndex(const std::string& folder);
Result<> saveSecretIndex(const std::string& folder, const SecretIndex& index);

/// Reads any of the secrets' files, and refuses a newer one. One that makes no sense reads as empty.
Result<json::object> readSecretsFile(const std::string& path);
Result<> writeSecretsFile(const std::string& path, json::object fields);

} // namespace gatehouse::net
