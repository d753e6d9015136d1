#include "broker/audit/payload.h"

#include "broker/audit/hash.h"

#include <sodium.h>
#include <zstd.h>

namespace gatehouse::audit {
namespace {

constexpr std::size_t kSaltBytes = 16;
constexpr std::size_t kNonceBytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t kTagBytes = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr std::size_t kWorthCompressing = 256;
constexpr int kCompressionLevel = 1;

// The first byte of what is encrypted says how the rest is stored.
constexpr char kStoredPlain = 0;
constexpr char kStoredCompressed = 1;

std::string saltedHash(std::string_view salt, std::string_view bytes) {
    return toHex(bytesOf(sha256({salt, bytes})));
}

} // namespace

Sealer::Sealer(std::string key) : m_key(std::move(key)), m_compressor(ZSTD_createCCtx(), ZSTD_freeCCtx) {}

Result<Sealer::Sealed> Sealer::seal(Seq seq, const std::vector<Payload>& payloads,
                                    const std::vector<std::string>& salts) {
    std::string noise = randomBytes(kNonceBytes + kSaltBytes * (payloads.size() - salts.size()));
    for (const std::string& salt : salts)
        noise += salt;
    Sealed sealed;
    std::string packed(1, kStoredPlain);
    for (std::size_t next = kNonceBytes; const Payload& payload : payloads) {
        const auto salt = std::string_view(noise).substr(next, kSaltBytes);
        next += kSaltBytes;
        sealed.names[payload.role] = {{"hash", saltedHash(salt, payload.bytes)},
                                      {"size", payload.bytes.size()}};
        packed.append(salt).append(payload.bytes);
    }

    if (packed.size() >= kWorthCompressing) {
        std::string compressed(1 + ZSTD_compressBound(packed.size()), kStoredCompressed);
        const std::size_t size = ZSTD_compressCCtx(m_compressor.get(), &compressed[1], compressed.size() - 1,
                                                   &packed[1], packed.size() - 1, kCompressionLevel);
        if (ZSTD_isError(size)) return fail("cannot compress a payload: {}", ZSTD_getErrorName(size));
        compressed.resize(1 + size);
        if (compressed.size() < packed.size()) packed = std::move(compressed);
    }

    const std::string place = std::to_string(seq);
    sealed.bytes = noise.substr(0, kNonceBytes);
    sealed.bytes.resize(kNonceBytes + packed.size() + kTagBytes);
    crypto_aead_xchacha20poly1305_ietf_encrypt(writable(sealed.bytes) + kNonceBytes, nullptr,
                                               readable(packed), packed.size(), readable(place), place.size(),
                                               nullptr, readable(noise), readable(m_key));
    return sealed;
}

Unsealer::Unsealer(std::string key)
    : m_key(std::move(key)), m_decompressor(ZSTD_createDCtx(), ZSTD_freeDCtx) {
    startSodium();
}

std::optional<std::string> Unsealer::unpack(Seq seq, std::string_view sealed) {
    if (sealed.size() <= kNonceBytes + kTagBytes) return std::nullopt;
    const std::string place = std::to_string(seq);
    std::string packed(sealed.size() - kNonceBytes - kTagBytes, '\0');
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(
            writable(packed), nullptr, nullptr, readable(sealed) + kNonceBytes, sealed.size() - kNonceBytes,
            readable(place), place.size(), readable(sealed), readable(m_key)) != 0)
        return std::nullopt;
    const char storage = packed.front();
    packed.erase(0, 1);
    if (storage == kStoredPlain) return packed;

    // zstd's answers for "unknown" and "invalid" are above the limit too.
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (storage != kStoredCompressed || size > 2 * kMaxPayloadBytes) return std::nullopt;
    std::string joined(size, '\0');
    if (ZSTD_decompressDCtx(m_decompressor.get(), joined.data(), size, packed.data(), packed.size()) != size)
        return std::nullopt;
    return joined;
}

std::optional<std::vector<Payload>> Unsealer::open(Seq seq, const json::object& names,
                                                   std::string_view sealed, std::vector<std::string>* salts) {
    const std::optional<std::string> joined = unpack(seq, sealed);
    if (!joined) return std::nullopt;
    std::vector<Payload> payloads;
    std::string_view rest = *joined;
    for (const auto& entry : names) {
        const json::object& name = objectAt(names, entry.key());
        const auto size = static_cast<std::size_t>(integerAt(name, "size").value_or(-1));
        if (rest.size() < kSaltBytes || rest.size() - kSaltBytes < size) return std::nullopt;
        const std::string_view bytes = rest.substr(kSaltBytes, size);
        if (saltedHash(rest.substr(0, kSaltBytes), bytes) != textAt(name, "hash")) return std::nullopt;
        payloads.push_back({std::string(entry.key()), std::string(bytes)});
        if (salts) salts->emplace_back(rest.substr(0, kSaltBytes));
        rest.remove_prefix(kSaltBytes + size);
    }
    return rest.empty() ? std::optional(std::move(payloads)) : std::nullopt;
}

} // namespace gatehouse::audit
