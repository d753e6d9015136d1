#include "broker/net/secrets/index.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <ranges>

namespace gatehouse::net {
namespace {

std::string secretIndexIn(const std::string& folder) {
    return joinPath(folder, "index.json");
}

std::optional<StoredSecret> readStoredSecret(const json::value& entry) {
    if (!entry.is_object()) return std::nullopt;
    auto about = protocol::readSecret(entry.get_object());
    std::string edition = textAt(entry.get_object(), "edition");
    if (!about || edition.empty() || edition.contains('/')) return std::nullopt;
    return StoredSecret{std::move(*about), std::move(edition)};
}

} // namespace

Result<json::object> readSecretsFile(const std::string& path) {
    constexpr std::size_t kLargestFile = 32 * 1024 * 1024;
    json::object fields = parseObject(TRY(readFile(path, kLargestFile))).value_or(json::object());
    const auto format = integerAt(fields, "v");
    if (format > kSecretsFormat)
        return fail("{} was written by a newer Gatehouse (format {}; this one reads {}); upgrade Gatehouse",
                    path, *format, kSecretsFormat);
    return format == kSecretsFormat ? fields : json::object();
}

Result<> writeSecretsFile(const std::string& path, json::object fields) {
    fields["v"] = kSecretsFormat;
    TRY(makePrivateFolders(parentOf(path)));
    return replaceFile(path, json::serialize(fields) + '\n');
}

Result<SecretIndex> loadSecretIndex(const std::string& folder) {
    const std::string path = secretIndexIn(folder);
    const auto saved = readSecretsFile(path);
    if (!saved) return saved.error().code == ENOENT ? Result<SecretIndex>() : Failure(saved.error());
    const Failure damaged =
        fail("{} is damaged; restore it from a backup, or remove it and set your secrets again", path);
    const json::value* entries = saved->if_contains("secrets");
    if (!entries || !entries->is_array()) return damaged;
    SecretIndex index;
    for (const json::value& entry : entries->get_array()) {
        const auto secret = readStoredSecret(entry);
        if (!secret) return damaged;
        index[secret->about.name] = *secret;
    }
    return index;
}

Result<> saveSecretIndex(const std::string& folder, const SecretIndex& index) {
    json::array entries;
    for (const StoredSecret& secret : index | std::views::values) {
        json::object entry = toJson(secret.about);
        entry["edition"] = secret.edition;
        entries.push_back(std::move(entry));
    }
    return writeSecretsFile(secretIndexIn(folder), {{"secrets", std::move(entries)}});
}

} // namespace gatehouse::net
