#include "broker/net/secrets/sealed_files.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sodium.h>

namespace gatehouse::net {
namespace {

constexpr std::string_view kSealingKeyFile = "key.json";
constexpr std::size_t kSealingKeyBytes = crypto_aead_xchacha20poly1305_ietf_KEYBYTES;
constexpr std::size_t kSealNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kSealTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;

const unsigned char* sealInput(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* sealOutput(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

std::string unguessableBytes(std::size_t count) {
    std::string bytes(count, '\0');
    ::randombytes_buf(bytes.data(), count);
    return bytes;
}

std::string decodedAt(const json::object& fields, std::string_view key) {
    return protocol::fromBase64(textAt(fields, key)).value_or("");
}

/// It is also authenticated, so that one secret's file cannot stand in for another's.
std::string sealedName(const ValueId& id) {
    return id.name + '@' + id.edition;
}

} // namespace

Result<> SealedFiles::put(const ValueId& id, std::string_view value) {
    const std::string key = TRY(loadOrMakeKey());
    const std::string nonce = unguessableBytes(kSealNonceBytes);
    const std::string label = sealedName(id);
    std::string sealed(value.size() + kSealTagBytes, '\0');
    ::crypto_aead_xchacha20poly1305_ietf_encrypt(sealOutput(sealed), nullptr, sealInput(value), value.size(),
                                                 sealInput(label), label.size(), nullptr, sealInput(nonce),
                                                 sealInput(key));
    return writeSecretsFile(fileOf(id),
                            {{"nonce", protocol::toBase64(nonce)}, {"sealed", protocol::toBase64(sealed)}});
}

Result<std::string> SealedFiles::get(const ValueId& id) const {
    const std::string key = TRY(loadKey());
    const json::object saved = TRY(readSecretsFile(fileOf(id)));
    const std::string nonce = decodedAt(saved, "nonce");
    const std::string sealed = decodedAt(saved, "sealed");
    const std::string label = sealedName(id);
    std::string value(sealed.size(), '\0');
    if (nonce.size() != kSealNonceBytes ||
        ::crypto_aead_xchacha20poly1305_ietf_decrypt(sealOutput(value), nullptr, nullptr, sealInput(sealed),
                                                     sealed.size(), sealInput(label), label.size(),
                                                     sealInput(nonce), sealInput(key)) != 0)
        return fail(
            "{} is damaged, or belongs to another key; store the value again with `gatehouse secret set`",
            fileOf(id));
    value.resize(sealed.size() - kSealTagBytes);
    return value;
}

Result<> SealedFiles::keepOnly(const ValueId& id) const {
    const auto folder = openFile(m_folder, O_RDONLY | O_DIRECTORY);
    if (!folder) return folder.error().code == ENOENT ? Result<>() : Failure(folder.error());
    for (const std::string& file : TRY(listFolder(*folder)))
        if (file.starts_with(sealedName({id.name})) && file != sealedName(id))
            TRY(check(::unlinkat(folder->get(), file.c_str(), 0), "remove", joinPath(m_folder, file)));
    return {};
}

std::string SealedFiles::fileOf(const ValueId& id) const {
    return joinPath(m_folder, sealedName(id));
}

Result<std::string> SealedFiles::loadKey() const {
    if (::sodium_init() < 0) return fail("libsodium could not start");
    const std::string path = joinPath(m_folder, kSealingKeyFile);
    std::string key = decodedAt(TRY(readSecretsFile(path)), "key");
    if (key.size() == kSealingKeyBytes) return key;
    return fail("{} is damaged; restore it from a backup, or remove it and set your secrets again", path);
}

Result<std::string> SealedFiles::loadOrMakeKey() {
    const std::scoped_lock lock(m_makingKey);
    if (auto found = loadKey(); found || found.error().code != ENOENT) return found;
    std::string key = unguessableBytes(kSealingKeyBytes);
    TRY(writeSecretsFile(joinPath(m_folder, kSealingKeyFile), {{"key", protocol::toBase64(key)}}));
    return key;
}

} // namespace gatehouse::net
