#pragma once

#include <openssl/sha.h>

#include <string>
#include <string_view>

namespace gatehouse::stage {

/// Hashes bytes that come in pieces.
class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);

    /// In hex. Call it once.
    std::string finish();

private:
    SHA256_CTX m_context;
};

} // namespace gatehouse::stage
