#include "app/admin/attest/quote.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <openssl/ec.h>
#include <openssl/pem.h>
#include <tss2/tss2_mu.h>

#include <algorithm>
#include <filesystem>

namespace gatehouse::app {
namespace {

using audit::readable;
using audit::writable;
using PublicKey = std::unique_ptr<EVP_PKEY, decltype(&::EVP_PKEY_free)>;

constexpr std::size_t kSha256Bytes = 32;

template <typename Sized>
std::string_view contentsOf(const Sized& sized) {
    return {reinterpret_cast<const char*>(sized.buffer), sized.size};
}

/// Nothing may follow it.
template <typename Structure, typename Unmarshal>
std::optional<Structure> unmarshalWhole(std::string_view bytes, Unmarshal unmarshal) {
    ::setenv("TSS2_LOG", "all+none", 0); // it would print its own complaints
    Structure structure{};
    std::size_t used = 0;
    if (unmarshal(readable(bytes), bytes.size(), &used, &structure) != TSS2_RC_SUCCESS ||
        used != bytes.size())
        return std::nullopt;
    return structure;
}

template <typename Object, typename Encode>
std::string derOf(const Object* object, Encode encode) {
    std::string der(static_cast<std::size_t>(std::max(encode(object, nullptr), 0)), '\0');
    unsigned char* end = writable(der);
    if (!der.empty()) encode(object, &end);
    return der;
}

PublicKey keyFromDer(std::string_view der) {
    const unsigned char* start = readable(der);
    return {::d2i_PUBKEY(nullptr, &start, std::ssize(der)), ::EVP_PKEY_free};
}

bool isSignedWith(const attest::Quote& quote, std::string_view keyBytes) {
    const PublicKey key = keyFromDer(keyBytes);
    const auto given = unmarshalWhole<TPMT_SIGNATURE>(quote.signature, ::Tss2_MU_TPMT_SIGNATURE_Unmarshal);
    if (!key || !given || given->sigAlg != TPM2_ALG_ECDSA || given->signature.ecdsa.hash != TPM2_ALG_SHA256)
        return false;
    const auto number = [](const TPM2B_ECC_PARAMETER& half) {
        return ::BN_bin2bn(half.buffer, half.size, nullptr);
    };
    const std::unique_ptr<ECDSA_SIG, decltype(&::ECDSA_SIG_free)> pair(::ECDSA_SIG_new(), ::ECDSA_SIG_free);
    ::ECDSA_SIG_set0(pair.get(), number(given->signature.ecdsa.signatureR),
                     number(given->signature.ecdsa.signatureS));
    const std::string signature = derOf(pair.get(), ::i2d_ECDSA_SIG);

    const std::unique_ptr<EVP_MD_CTX, decltype(&::EVP_MD_CTX_free)> context(::EVP_MD_CTX_new(),
                                                                            ::EVP_MD_CTX_free);
    return ::EVP_DigestVerifyInit(context.get(), nullptr, ::EVP_sha256(), nullptr, key.get()) == 1 &&
           ::EVP_DigestVerify(context.get(), readable(signature), signature.size(), readable(quote.message),
                              quote.message.size()) == 1;
}

bool selectsBootPcrs(const TPML_PCR_SELECTION& selection) {
    const TPMS_PCR_SELECTION& bank = selection.pcrSelections[0];
    return selection.count == 1 && bank.hash == TPM2_ALG_SHA256 && bank.pcrSelect[0] == 0xff &&
           std::all_of(bank.pcrSelect + 1, std::end(bank.pcrSelect), [](BYTE more) { return more == 0; });
}

std::string pemOf(std::string_view der) {
    constexpr std::size_t kLineLength = 64;
    const std::string encoded = protocol::toBase64(der);
    std::string pem = "-----BEGIN PUBLIC KEY-----\n";
    for (std::size_t at = 0; at < encoded.size(); at += kLineLength)
        pem.append(encoded, at, kLineLength).append("\n");
    return pem + "-----END PUBLIC KEY-----\n";
}

/// As `tpm2_quote --pcr` writes them: its structures as they lie in memory.
std::string pcrFileOf(const attest::Quote& quote) {
    const auto memoryOf = [](const auto& object) {
        return std::string(reinterpret_cast<const char*>(&object), sizeof object);
    };
    const auto said = unmarshalWhole<TPMS_ATTEST>(quote.message, ::Tss2_MU_TPMS_ATTEST_Unmarshal);
    TPML_DIGEST values{.count = kBootPcrs};
    for (std::size_t index = 0; index < kBootPcrs; ++index) {
        values.digests[index].size = kSha256Bytes;
        std::ranges::copy(quote.pcrs[index], values.digests[index].buffer);
    }
    constexpr UINT32 kLists = 1;
    return memoryOf(said->attested.quote.pcrSelect) + memoryOf(kLists) + memoryOf(values);
}

} // namespace

Result<> checkQuote(const attest::Quote& quote, std::string_view key, std::string_view digest) {
    if (!isSignedWith(quote, key)) return refuse("the quote is not signed by the statement's TPM key");
    const auto said = unmarshalWhole<TPMS_ATTEST>(quote.message, ::Tss2_MU_TPMS_ATTEST_Unmarshal);
    if (!said || said->magic != TPM2_GENERATED_VALUE || said->type != TPM2_ST_ATTEST_QUOTE)
        return refuse("what the TPM's key signed is no quote");
    if (contentsOf(said->extraData) != digest) return refuse("the quote is for another statement");
    if (!selectsBootPcrs(said->attested.quote.pcrSelect))
        return refuse("the quote does not cover PCRs 0 to 7 of the SHA-256 bank");
    std::string values;
    for (const std::string& pcr : quote.pcrs)
        if (pcr.size() == kSha256Bytes) values += pcr;
    if (quote.pcrs.size() != kBootPcrs || values.size() != kBootPcrs * kSha256Bytes ||
        contentsOf(said->attested.quote.pcrDigest) != audit::bytesOf(audit::sha256({values})))
        return refuse("the PCRs are not those that the TPM quoted");
    return {};
}

std::string tpmKeyAt(std::string_view x, std::string_view y) {
    // All that comes before an uncompressed point in the SubjectPublicKeyInfo of a P-256 key.
    std::string der = *attest::bytesOfHex("3059301306072a8648ce3d020106082a8648ce3d03010703420004");
    for (const std::string_view half : {x, y})
        der.append(kSha256Bytes - std::min(half.size(), kSha256Bytes), '\0').append(half);
    return der;
}

std::string fingerprintOf(std::string_view key) {
    return audit::toHex(audit::bytesOf(audit::sha256({key})));
}

Result<std::string> readPinnedTpmKey(const std::string& fingerprintOrFile) {
    constexpr std::size_t kLargestKeyFile = 64 * 1024;
    const auto asFingerprint = [](std::string_view text) {
        return attest::readNonce(text).value_or("").size() == 2 * kSha256Bytes;
    };
    if (asFingerprint(fingerprintOrFile)) return attest::readNonce(fingerprintOrFile);
    const auto bytes = readFile(fingerprintOrFile, kLargestKeyFile);
    if (!bytes) return badInput("--tpm-key takes a fingerprint or a key's file: {}", bytes.error().message);

    const std::unique_ptr<BIO, decltype(&::BIO_free)> text(
        ::BIO_new_mem_buf(bytes->data(), static_cast<int>(bytes->size())), ::BIO_free);
    char noPassword[] = "";
    PublicKey key(::PEM_read_bio_PUBKEY(text.get(), nullptr, nullptr, noPassword), ::EVP_PKEY_free);
    if (!key) key = keyFromDer(*bytes);
    if (!key)
        return badInput("{} holds no public key; `gatehouse attest --tpm-files DIR` writes it to DIR/ak.pem",
                        fingerprintOrFile);
    return fingerprintOf(derOf(key.get(), ::i2d_PUBKEY));
}

Result<> writeQuoteFiles(const attest::Attestation& attestation, const std::string& folder) {
    if (!attestation.quote) return refuse("there is no quote for --tpm-files to write");
    const attest::Quote& quote = *attestation.quote;
    TRY(checkQuote(quote, attestation.statement().tpmKey, attestation.digest()));
    std::error_code ignored;
    const std::string path = normalPath(folder, std::filesystem::current_path(ignored).native());
    TRY(makePrivateFolders(path));
    const std::pair<const char*, std::string> files[] = {{"ak.pem", pemOf(attestation.statement().tpmKey)},
                                                         {"quote.msg", quote.message},
                                                         {"quote.sig", quote.signature},
                                                         {"quote.pcrs", pcrFileOf(quote)},
                                                         {"qualifying.bin", attestation.digest()}};
    for (const auto& [name, bytes] : files)
        TRY(replaceFile(joinPath(path, name), bytes));
    return {};
}

} // namespace gatehouse::app
