#include "broker/net/tls/trust.h"

#include "broker/net/tls/authority.h"
#include "broker/net/tls/bundle.h"
#include "sandbox/os/file_stamp.h"

namespace gatehouse::net {
namespace {

using mediation::Furnishings;

constexpr const char* kSandboxBundle = "/run/gatehouse/ca-bundle.pem";
constexpr const char* kSandboxExtras = "/run/gatehouse/ca-extra.pem";
constexpr const char* kSandboxKeyStore = "/run/gatehouse/ca-bundle.jks";
constexpr const char* kSandboxWgetSettings = "/run/gatehouse/wgetrc";

/// Each replaces its program's authorities, so it must name the machine's too.
constexpr const char* kBundleVariables[] = {
    "SSL_CERT_FILE", // OpenSSL, and so Python and Ruby; Go; rustls
    "CURL_CA_BUNDLE",   "GIT_SSL_CAINFO", "REQUESTS_CA_BUNDLE", "PIP_CERT",          "CARGO_HTTP_CAINFO",
    "CONDA_SSL_VERIFY", "AWS_CA_BUNDLE",  "NIX_SSL_CERT_FILE",  "HTTPLIB2_CA_CERTS", "HEX_CACERTS_PATH"};

/// Each adds to its program's own.
constexpr const char* kExtrasVariables[] = {"NODE_EXTRA_CA_CERTS", "DENO_CERT"};

constexpr std::size_t kMostLeaves = 256;

/// The authorities that vouch for real servers, and what has been made from them so far.
struct Anchors {
    std::vector<FileStamp> stamps;
    Bundle machines;
    Bundle users;
    TlsContext client;
    std::map<bool, Furnishings> furnishings; ///< By whether the gate's own is among them.
};

Result<> refreshAnchors(Anchors& anchors, const std::vector<std::string>& caFiles) {
    Anchors fresh{.stamps = {FileStamp::at(machineBundlePath())}};
    for (const std::string& path : caFiles)
        fresh.stamps.push_back(FileStamp::at(path));
    if (fresh.stamps == anchors.stamps) return {};
    fresh.machines = readMachineBundle(machineBundlePath());
    for (const std::string& path : caFiles)
        for (std::string& certificate : TRY(readCaFile(path)))
            fresh.users.push_back(std::move(certificate));
    anchors = std::move(fresh);
    return {};
}

Result<TlsContext> makeClientContext(const Anchors& anchors) {
    TlsContext context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
    TRY(checkTls(context != nullptr, "set up TLS"));
    X509_STORE* store = SSL_CTX_get_cert_store(context.get());
    X509_STORE_set_flags(store, X509_V_FLAG_PARTIAL_CHAIN); // a listed certificate need not be a root
    for (const Bundle* bundle : {&anchors.machines, &anchors.users})
        for (const std::string& der : *bundle)
            if (const OwnedCertificate certificate = fromDer(der))
                X509_STORE_add_cert(store, certificate.get());
    return context;
}

Furnishings furnishingsFor(Bundle all, const Bundle& extras) {
    all.insert(all.end(), extras.begin(), extras.end());
    Furnishings made{.files = {{kSandboxBundle, toPem(all)},
                               {kSandboxExtras, toPem(extras)},
                               {kSandboxKeyStore, toJavaKeyStore(all)},
                               {kSandboxWgetSettings, fmt::format("ca_certificate = {}\n", kSandboxBundle)}}};
    for (const char* name : kBundleVariables)
        made.variables[name] = kSandboxBundle;
    for (const char* name : kExtrasVariables)
        made.variables[name] = kSandboxExtras;
    made.variables["SYSTEM_WGETRC"] = kSandboxWgetSettings;
    made.variables["JAVA_TOOL_OPTIONS"] = fmt::format("-Djavax.net.ssl.trustStore={}", kSandboxKeyStore);
    return made;
}

} // namespace

struct Trust::State {
    explicit State(Loop& eventLoop) : loop(eventLoop), turns(eventLoop) {}

    /// All that follows is touched only by such work.
    template <typename Work>
    Task<std::invoke_result_t<Work>> offloadAlone(Work work) {
        const Turnstile::Turn turn = co_await turns.enter();
        co_return co_await loop.offload(work);
    }

    Result<const Authority*> ownAuthority() {
        if (!authority) authority = TRY(Authority::make());
        return &*authority;
    }

    Result<Furnishings> furnish(const std::vector<std::string>& caFiles, bool opensTls) {
        TRY(refreshAnchors(anchors, caFiles));
        if (!anchors.furnishings.contains(opensTls)) {
            Bundle extras = anchors.users;
            if (opensTls) extras.push_back(TRY(ownAuthority())->certificate());
            anchors.furnishings[opensTls] = furnishingsFor(anchors.machines, extras);
        }
        return anchors.furnishings[opensTls];
    }

    Result<TlsContext> clientContext(const std::vector<std::string>& caFiles) {
        TRY(refreshAnchors(anchors, caFiles));
        if (!anchors.client) anchors.client = TRY(makeClientContext(anchors));
        return anchors.client;
    }

    Result<TlsContext> serverContext(const std::string& host) {
        if (const auto known = leaves.find(host); known != leaves.end()) return known->second;
        if (leaves.size() == kMostLeaves) leaves.clear();
        const TlsContext made = TRY(TRY(ownAuthority())->vouchFor(host));
        return leaves[host] = made;
    }

    Loop& loop;
    Turnstile turns;
    Anchors anchors;
    std::optional<Authority> authority;
    std::map<std::string, TlsContext> leaves;
};

Trust::Trust(Loop& loop) : m_state(std::make_unique<State>(loop)) {}

Trust::~Trust() = default;

Task<Result<Furnishings>> Trust::furnish(std::shared_ptr<const policy::Policy> policy, bool opensTls) {
    const std::vector<std::string>& caFiles = policy->network().caFiles;
    if (caFiles.empty() && !opensTls) co_return Furnishings{};
    co_return co_await m_state->offloadAlone([&] { return m_state->furnish(caFiles, opensTls); });
}

Task<Result<TlsContext>> Trust::clientContext(std::shared_ptr<const policy::Policy> policy) {
    co_return co_await m_state->offloadAlone(
        [&] { return m_state->clientContext(policy->network().caFiles); });
}

Task<Result<TlsContext>> Trust::serverContext(std::string host) {
    co_return co_await m_state->offloadAlone([&] { return m_state->serverContext(host); });
}

} // namespace gatehouse::net
