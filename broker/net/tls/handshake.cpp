#include "broker/net/tls/openssl.h"
#include "broker/net/tls/wire.h"
#include "broker/protocol/endpoint.h"
#include "broker/protocol/text.h"

#include <openssl/x509v3.h>

// How a Wire enters TLS.
namespace gatehouse::net {
namespace {

/// As ALPN lists them: each after its length.
constexpr std::string_view kAlpnOffered = "\x08http/1.1";
constexpr std::string_view kAlpnAccepted = "\x08http/1.1\x08http/1.0";

/// What a client must ask for, and why it was turned away.
struct Reception {
    std::string host;
    Result<> verdict;
};

Reception* receptionOf(const SSL* tls) {
    return static_cast<Reception*>(SSL_get_app_data(tls));
}

int receiveServerName(SSL* tls, int* alert, void*) {
    const char* asked = SSL_get_servername(tls, TLSEXT_NAMETYPE_host_name);
    Reception* reception = receptionOf(tls);
    if (!asked || protocol::hostNamed(asked).value_or("") == reception->host) return SSL_TLSEXT_ERR_OK;
    reception->verdict = refuse("Its TLS server name is {}, and only {} was approved.",
                                protocol::printable(asked), reception->host);
    *alert = SSL_AD_ACCESS_DENIED;
    return SSL_TLSEXT_ERR_ALERT_FATAL;
}

int chooseHttp(SSL* tls, const unsigned char** chosen, unsigned char* chosenSize,
               const unsigned char* offered, unsigned offeredSize, void*) {
    if (SSL_select_next_proto(const_cast<unsigned char**>(chosen), chosenSize, octetsOf(kAlpnAccepted),
                              kAlpnAccepted.size(), offered, offeredSize) == OPENSSL_NPN_NEGOTIATED)
        return SSL_TLSEXT_ERR_OK;
    receptionOf(tls)->verdict = badInput("the program does not offer HTTP/1.1");
    return SSL_TLSEXT_ERR_ALERT_FATAL;
}

std::string describeBadCertificate(long problem, const std::string& host) {
    switch (problem) {
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH: return fmt::format("the server's certificate is not for {}", host);
    case X509_V_ERR_CERT_HAS_EXPIRED: return "the server's certificate has expired";
    case X509_V_ERR_CERT_NOT_YET_VALID:
        return "the server's certificate is not valid yet; check this machine's clock";
    case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT:
    case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
    case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
    case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE:
        return "the server's certificate is not from a trusted authority; the user can add one to ca_files "
               "under [network] in the policy";
    default:
        return fmt::format("the server's certificate is not valid: {}",
                           X509_verify_cert_error_string(problem));
    }
}

Result<> expectServer(SSL* tls, const std::string& host, Wire::Offer offer) {
    SSL_set_verify(tls, SSL_VERIFY_PEER, nullptr);
    SSL_set_hostflags(tls, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    const bool isNamed =
        Address::parse(host)
            ? X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host.c_str())
            : SSL_set1_host(tls, host.c_str()) && SSL_set_tlsext_host_name(tls, host.c_str());
    const bool isOffered = offer == Wire::Offer::Nothing ||
                           SSL_set_alpn_protos(tls, octetsOf(kAlpnOffered), kAlpnOffered.size()) == 0;
    return checkTls(isNamed && isOffered, "start TLS");
}

} // namespace

Result<> Wire::startTls(const TlsContext& context) {
    m_tls.reset(SSL_new(context.get()));
    TRY(checkTls(m_tls && SSL_set_fd(m_tls.get(), m_socket) &&
                     SSL_set_min_proto_version(m_tls.get(), TLS1_2_VERSION),
                 "start TLS"));
    SSL_set_options(m_tls.get(), SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
    SSL_set_mode(m_tls.get(), SSL_MODE_RELEASE_BUFFERS);
    SSL_set_read_ahead(m_tls.get(), 1);
    return {};
}

Task<Result<>> Wire::shakeHands() {
    limitTime(kHandshakeLimit);
    const auto done = co_await persist([this] {
        ERR_clear_error();
        return tlsStep(SSL_do_handshake(m_tls.get()));
    });
    liftTimeLimit();
    if (!done && done.error().code == ETIMEDOUT)
        co_return Failure(Error{fmt::format("the TLS handshake took more than {} s", kHandshakeLimit.count()),
                                Fault::Failed, ETIMEDOUT});
    CO_CHECK(done);
    if (*done == 0)
        co_return Failure(Error{"the connection closed during the TLS handshake", Fault::Failed, ECONNRESET});
    co_return Result<>{};
}

Task<Result<>> Wire::connectTls(TlsContext context, std::string host, Offer offer) {
    Result<> started = startTls(context);
    if (started) started = expectServer(m_tls.get(), host, offer);
    CO_CHECK(started);
    SSL_set_connect_state(m_tls.get());
    const Result<> shaken = co_await shakeHands();
    if (const long problem = SSL_get_verify_result(m_tls.get()); problem != X509_V_OK)
        co_return Failure(Error{describeBadCertificate(problem, host), Fault::Failed, EPROTO});
    co_return shaken;
}

Task<Result<>> Wire::acceptTls(TlsContext context, std::string host) {
    SSL_CTX_set_tlsext_servername_callback(context.get(), receiveServerName);
    SSL_CTX_set_alpn_select_cb(context.get(), chooseHttp, nullptr);
    const Result<> started = startTls(context);
    CO_CHECK(started);
    // With no renegotiation, the callbacks run only while this is here.
    Reception reception{std::move(host)};
    SSL_set_app_data(m_tls.get(), &reception);
    SSL_set_accept_state(m_tls.get());
    const Result<> shaken = co_await shakeHands();
    co_return reception.verdict ? shaken : reception.verdict;
}

} // namespace gatehouse::net
