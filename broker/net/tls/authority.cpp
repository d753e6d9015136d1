#include "broker/net/tls/authority.h"

#include "broker/net/tls/bundle.h"
#include "sandbox/os/address.h"

#include <openssl/rand.h>
#include <openssl/x509v3.h>

namespace gatehouse::net {
namespace {

// The key dies with the broker, so these need only outlast one. Some verifiers refuse a longer leaf.
constexpr int kAuthorityDays = 3650;
constexpr int kLeafDays = 390;

struct CertificateOrder {
    std::string commonName;
    int days = 0;
    std::vector<std::pair<int, std::string>> extensions; ///< As openssl.cnf writes them.
};

Result<OwnedKey> makeCurveKey() {
    OwnedKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    TRY(checkTls(key != nullptr, "make a key"));
    return key;
}

bool setRandomSerial(X509* certificate) {
    std::uint64_t serial = 0;
    return RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1 &&
           ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial | 1);
}

bool addToSubject(X509* certificate, const char* field, std::string_view text) {
    return X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), field, MBSTRING_UTF8,
                                      octetsOf(text), static_cast<int>(text.size()), -1, 0);
}

/// With no issuer, it signs itself.
Result<OwnedCertificate> issueCertificate(const CertificateOrder& order, EVP_PKEY* key, X509* issuer,
                                          EVP_PKEY* issuersKey) {
    constexpr std::string_view kWork = "make a certificate";
    OwnedCertificate owned(X509_new());
    X509* made = owned.get();
    if (!issuer) issuer = made;
    TRY(checkTls(made && X509_set_version(made, X509_VERSION_3) && setRandomSerial(made) &&
                     X509_time_adj_ex(X509_getm_notBefore(made), -2, 0, nullptr) &&
                     X509_time_adj_ex(X509_getm_notAfter(made), order.days, 0, nullptr) &&
                     addToSubject(made, "O", "Gatehouse") &&
                     addToSubject(made, "CN", order.commonName.substr(0, ub_common_name)) &&
                     X509_set_issuer_name(made, X509_get_subject_name(issuer)) && X509_set_pubkey(made, key),
                 kWork));

    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, made, nullptr, nullptr, 0);
    for (const auto& [kind, text] : order.extensions) {
        const std::unique_ptr<X509_EXTENSION, FreedBy<X509_EXTENSION_free>> extension(
            X509V3_EXT_conf_nid(nullptr, &context, kind, text.c_str()));
        TRY(checkTls(extension && X509_add_ext(made, extension.get(), -1), kWork));
    }
    TRY(checkTls(X509_sign(made, issuersKey, EVP_sha256()) > 0, kWork));
    return owned;
}

} // namespace

// Strict verifiers, as in Python 3.13, want each of the extensions below.

Result<Authority> Authority::make() {
    const CertificateOrder order{"Gatehouse sandbox authority",
                                 kAuthorityDays,
                                 {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
                                  {NID_key_usage, "critical,keyCertSign,cRLSign"},
                                  {NID_subject_key_identifier, "hash"}}};
    Authority made;
    made.m_key = TRY(makeCurveKey());
    made.m_certificate = TRY(issueCertificate(order, made.m_key.get(), nullptr, made.m_key.get()));
    return made;
}

std::string Authority::certificate() const {
    return toDer(*m_certificate);
}

Result<TlsContext> Authority::vouchFor(const std::string& host) const {
    const CertificateOrder order{host,
                                 kLeafDays,
                                 {{NID_basic_constraints, "critical,CA:FALSE"},
                                  {NID_key_usage, "critical,digitalSignature"},
                                  {NID_ext_key_usage, "serverAuth"},
                                  {NID_subject_key_identifier, "hash"},
                                  {NID_authority_key_identifier, "keyid:always"},
                                  {NID_subject_alt_name, (Address::parse(host) ? "IP:" : "DNS:") + host}}};
    const OwnedKey key = TRY(makeCurveKey());
    const OwnedCertificate leaf = TRY(issueCertificate(order, key.get(), m_certificate.get(), m_key.get()));

    TlsContext context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    TRY(checkTls(context && SSL_CTX_use_certificate(context.get(), leaf.get()) &&
                     SSL_CTX_use_PrivateKey(context.get(), key.get()),
                 "set up TLS"));
    // Sessions share this context, and must share nothing through it.
    SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(context.get(), SSL_OP_NO_TICKET);
    SSL_CTX_set_num_tickets(context.get(), 0);
    return context;
}

} // namespace gatehouse::net
