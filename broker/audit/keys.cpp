#include "broker/audit/keys.h"

#include "broker/audit/schema.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

namespace gatehouse::audit {

std::string keyFile(const protocol::Home& home, KeyUse use) {
    return home.inState(use == KeyUse::Signing ? "audit.signing-key" : "audit.payload-key");
}

Result<SecretKey> loadKey(const protocol::Home& home, KeyUse use) {
    constexpr std::size_t kLargestKeyFile = 64 * 1024;
    const std::string path = keyFile(home, use);
    const json::object saved = parseObject(TRY(readFile(path, kLargestKeyFile))).value_or(json::object());
    if (const auto format = integerAt(saved, "v"); format > kLogFormat) return newerFormat(path, *format);

    auto log = VerifierKey::parse(textAt(saved, "log"));
    std::string secret = protocol::fromBase64(textAt(saved, "secret")).value_or("");
    if (!log || secret.size() != SecretKey::kBytes) return fail("{} does not hold a key", path);
    return SecretKey{std::move(*log), std::move(secret)};
}

Result<> saveKey(const protocol::Home& home, KeyUse use, const SecretKey& key) {
    const json::object saved{
        {"v", kLogFormat}, {"log", key.log.text()}, {"secret", protocol::toBase64(key.secret)}};
    return replaceFile(keyFile(home, use), json::serialize(saved) + '\n');
}

} // namespace gatehouse::audit
