#include "broker/audit/hash.h"

#include <openssl/sha.h>
#include <sodium.h>

#include <cstdlib>

namespace gatehouse::audit {

Hash sha256(std::initializer_list<std::string_view> parts) {
    SHA256_CTX context;
    SHA256_Init(&context);
    for (const std::string_view part : parts)
        SHA256_Update(&context, part.data(), part.size());
    Hash hash;
    SHA256_Final(hash.data(), &context);
    return hash;
}

std::string toHex(std::string_view bytes) {
    std::string text(2 * bytes.size(), '\0');
    sodium_bin2hex(text.data(), text.size() + 1, readable(bytes), bytes.size());
    return text;
}

std::string randomBytes(std::size_t count) {
    startSodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

void startSodium() {
    static const bool kStarted = sodium_init() >= 0;
    if (!kStarted) std::abort(); // only if it cannot take its own mutex
}

} // namespace gatehouse::audit
