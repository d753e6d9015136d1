#include "broker/stage/sha256.h"

namespace gatehouse::stage {

Sha256::Sha256() {
    ::SHA256_Init(&m_context);
}

void Sha256::add(std::string_view bytes) {
    ::SHA256_Update(&m_context, bytes.data(), bytes.size());
}

std::string Sha256::finish() {
    unsigned char hash[SHA256_DIGEST_LENGTH];
    ::SHA256_Final(hash, &m_context);
    std::string hex;
    hex.reserve(2 * sizeof hash);
    for (const unsigned char byte : hash)
        hex.append({"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]});
    return hex;
}

} // namespace gatehouse::stage
