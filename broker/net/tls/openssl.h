#pragma once

#include "sandbox/os/error.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <memory>

namespace gatehouse::net {

template <auto Free>
struct FreedBy {
    void operator()(auto* object) const { Free(object); }
};

using OwnedBio = std::unique_ptr<BIO, FreedBy<BIO_free>>;
using OwnedKey = std::unique_ptr<EVP_PKEY, FreedBy<EVP_PKEY_free>>;
using OwnedCertificate = std::unique_ptr<X509, FreedBy<X509_free>>;

inline const unsigned char* octetsOf(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

/// Why OpenSSL last failed on this thread. It then forgets that.
inline std::string takeTlsProblem() {
    const char* reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    return reason ? reason : "unknown error";
}

inline Result<> checkTls(bool succeeded, std::string_view operation) {
    if (succeeded) return {};
    return fail("cannot {}: {}", operation, takeTlsProblem());
}

} // namespace gatehouse::net
