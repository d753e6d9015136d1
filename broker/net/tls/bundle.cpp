#include "broker/net/tls/bundle.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

#include <openssl/pem.h>
#include <openssl/sha.h>

#include <algorithm>

namespace gatehouse::net {
namespace {

constexpr std::size_t kBundleLimit = 4 * 1024 * 1024;

struct PemContents {
    Bundle certificates;
    bool isDamaged = false;
};

/// It does not parse the certificates, which takes OpenSSL half a millisecond each.
PemContents splitPem(std::string_view text) {
    PemContents found;
    const OwnedBio source(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
    unsigned char* der = nullptr;
    long size = 0;
    ERR_clear_error();
    while (PEM_bytes_read_bio(&der, &size, nullptr, PEM_STRING_X509, source.get(), nullptr, nullptr)) {
        found.certificates.emplace_back(der, der + size);
        OPENSSL_free(der);
    }
    found.isDamaged = ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE;
    ERR_clear_error();
    return found;
}

Result<std::string> readBundleFile(const std::string& path) {
    const Fd file = TRY(openFile(path, O_RDONLY | O_NONBLOCK));
    if (!S_ISREG(TRY(statusOf(file)).st_mode)) return fail("{} is not a file", path);
    if (auto bytes = readAll(file.get(), kBundleLimit); bytes || bytes.error().code != EFBIG) return bytes;
    return fail("{} is larger than {} MiB", path, kBundleLimit >> 20);
}

void appendBigEndian(std::string& bytes, std::uint64_t number, int size) {
    while (size-- > 0)
        bytes += static_cast<char>(number >> (8 * size));
}

void appendCounted(std::string& bytes, std::string_view item, int countSize) {
    appendBigEndian(bytes, item.size(), countSize);
    bytes += item;
}

} // namespace

std::string toDer(const X509& certificate) {
    std::string der(static_cast<std::size_t>(i2d_X509(&certificate, nullptr)), '\0');
    auto* next = reinterpret_cast<unsigned char*>(der.data());
    i2d_X509(&certificate, &next);
    return der;
}

OwnedCertificate fromDer(std::string_view der) {
    const unsigned char* next = octetsOf(der);
    return OwnedCertificate(d2i_X509(nullptr, &next, static_cast<long>(der.size())));
}

std::string machineBundlePath() {
    for (const char* path : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt",
                             "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem", X509_get_default_cert_file()})
        if (::access(path, R_OK) == 0) return path;
    return {};
}

Bundle readMachineBundle(const std::string& path) {
    return splitPem(readBundleFile(path).value_or("")).certificates;
}

Result<Bundle> readCaFile(const std::string& path) {
    const auto unusable = [](std::string_view why) {
        return badInput("{}. Correct ca_files under [network] in the policy", protocol::printable(why));
    };
    const Result<std::string> bytes = readBundleFile(path);
    if (!bytes) return unusable(bytes.error().message);
    if (const OwnedCertificate single = fromDer(*bytes)) return Bundle{toDer(*single)};

    // Files that were joined may each have begun with a byte order mark.
    std::string text = *bytes;
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    for (std::size_t at = 0; (at = text.find(kMark, at)) != std::string::npos;)
        text.erase(at, kMark.size());

    PemContents found = splitPem(text);
    if (found.isDamaged || !std::ranges::all_of(found.certificates, [](auto& der) { return !!fromDer(der); }))
        return unusable(path + " holds a damaged certificate");
    if (found.certificates.empty()) return unusable(path + " holds no certificate, as PEM or DER");
    return std::move(found.certificates);
}

std::string toPem(const Bundle& bundle) {
    constexpr std::size_t kLineLength = 64;
    std::string text;
    for (const std::string& der : bundle) {
        text += "-----BEGIN CERTIFICATE-----\n";
        const std::string encoded = protocol::toBase64(der);
        for (std::size_t at = 0; at < encoded.size(); at += kLineLength)
            text.append(encoded, at, kLineLength) += '\n';
        text += "-----END CERTIFICATE-----\n";
    }
    return text;
}

// OpenSSL 3.0 cannot mark a PKCS #12 entry as trusted, and Java ignores one that is not.
std::string toJavaKeyStore(const Bundle& bundle) {
    constexpr std::uint32_t kMagic = 0xFEEDFEED;
    constexpr std::uint32_t kVersion = 2;
    constexpr std::uint32_t kTrustedEntry = 2;
    std::string store;
    appendBigEndian(store, kMagic, 4);
    appendBigEndian(store, kVersion, 4);
    appendBigEndian(store, bundle.size(), 4);
    for (std::size_t index = 0; index < bundle.size(); ++index) {
        appendBigEndian(store, kTrustedEntry, 4);
        appendCounted(store, fmt::format("authority-{}", index), 2);
        appendBigEndian(store, 0, 8); // when it was added
        appendCounted(store, "X.509", 2);
        appendCounted(store, bundle[index], 4);
    }

    // The format's checksum, for a program that gives Java's customary password.
    std::string summed;
    for (const char letter : std::string_view("changeit"))
        appendBigEndian(summed, static_cast<std::uint64_t>(letter), 2);
    summed += "Mighty Aphrodite" + store;
    unsigned char sum[SHA_DIGEST_LENGTH];
    SHA1(octetsOf(summed), summed.size(), sum);
    return store.append(std::begin(sum), std::end(sum));
}

} // namespace gatehouse::net
