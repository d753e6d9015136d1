#include "app/admin/attest/tpm.h"

#include "app/admin/attest/quote.h"

#include <tss2/tss2_esys.h>
#include <tss2/tss2_mu.h>
#include <tss2/tss2_rc.h>
#include <tss2/tss2_tctildr.h>

#include <algorithm>
#include <span>

namespace gatehouse::app {
namespace {

constexpr TPML_PCR_SELECTION kBootSelection{
    .count = 1, .pcrSelections = {{.hash = TPM2_ALG_SHA256, .sizeofSelect = 3, .pcrSelect = {0xff}}}};

/// Owns what an ESAPI call hands back.
template <typename T>
struct TpmAnswer {
    TpmAnswer() = default;
    TpmAnswer(const TpmAnswer&) = delete;
    ~TpmAnswer() { ::Esys_Free(value); }

    T* value = nullptr;
};

Result<> checkTpm(TSS2_RC code, std::string_view operation) {
    if (code == TSS2_RC_SUCCESS) return {};
    return fail("cannot {}: {}", operation, ::Tss2_RC_Decode(code));
}

std::string tpmBytes(const BYTE* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

/// A restricted key signs only what the TPM itself has put together. Any change here changes every machine's
/// key.
TPM2B_PUBLIC attestationKeyTemplate() {
    TPM2B_PUBLIC wanted{};
    TPMT_PUBLIC& area = wanted.publicArea;
    area.type = TPM2_ALG_ECC;
    area.nameAlg = TPM2_ALG_SHA256;
    area.objectAttributes = TPMA_OBJECT_FIXEDTPM | TPMA_OBJECT_FIXEDPARENT | TPMA_OBJECT_SENSITIVEDATAORIGIN |
                            TPMA_OBJECT_USERWITHAUTH | TPMA_OBJECT_NODA | TPMA_OBJECT_RESTRICTED |
                            TPMA_OBJECT_SIGN_ENCRYPT;
    TPMS_ECC_PARMS& curve = area.parameters.eccDetail;
    curve.symmetric.algorithm = TPM2_ALG_NULL;
    curve.scheme.scheme = TPM2_ALG_ECDSA;
    curve.scheme.details.ecdsa.hashAlg = TPM2_ALG_SHA256;
    curve.curveID = TPM2_ECC_NIST_P256;
    curve.kdf.scheme = TPM2_ALG_NULL;
    return wanted;
}

} // namespace

struct Tpm::Handles {
    TSS2_TCTI_CONTEXT* tcti = nullptr;
    ESYS_CONTEXT* esys = nullptr;
    ESYS_TR key = ESYS_TR_NONE;
};

Tpm::Tpm() : m_handles(std::make_unique<Handles>()) {}

Tpm::~Tpm() {
    // Without a resource manager the key would keep one of the TPM's few slots.
    if (m_handles->key != ESYS_TR_NONE) ::Esys_FlushContext(m_handles->esys, m_handles->key);
    if (m_handles->esys) ::Esys_Finalize(&m_handles->esys);
    if (m_handles->tcti) ::Tss2_TctiLdr_Finalize(&m_handles->tcti);
}

Result<std::unique_ptr<Tpm>> Tpm::open(const std::string& tcti) {
    ::setenv("TSS2_LOG", "all+none", 0);
    std::unique_ptr<Tpm> tpm(new Tpm);
    Handles& handles = *tpm->m_handles;
    const std::string reaching = "reach the TPM at " + tcti;
    TRY(checkTpm(::Tss2_TctiLdr_Initialize(tcti.c_str(), &handles.tcti), reaching));
    TRY(checkTpm(::Esys_Initialize(&handles.esys, handles.tcti, nullptr), reaching));
    TRY(tpm->loadKey());
    return tpm;
}

Result<> Tpm::loadKey() {
    const TPM2B_PUBLIC wanted = attestationKeyTemplate();
    const TPM2B_SENSITIVE_CREATE noSecret{};
    const TPM2B_DATA noData{};
    const TPML_PCR_SELECTION noPcrs{};
    TpmAnswer<TPM2B_PUBLIC> made;
    ESYS_TR key = ESYS_TR_NONE;
    const auto create = [&] {
        return ::Esys_CreatePrimary(m_handles->esys, ESYS_TR_RH_ENDORSEMENT, ESYS_TR_PASSWORD, ESYS_TR_NONE,
                                    ESYS_TR_NONE, &noSecret, &wanted, &noData, &noPcrs, &key, &made.value,
                                    nullptr, nullptr, nullptr);
    };
    TSS2_RC code = create();
    // Firmware starts a real TPM, and nothing may have started a simulated one.
    if (code == TPM2_RC_INITIALIZE && ::Esys_Startup(m_handles->esys, TPM2_SU_CLEAR) == TSS2_RC_SUCCESS)
        code = create();
    TRY(checkTpm(code, "make the attestation key in the TPM's endorsement hierarchy"));
    m_handles->key = key;
    const TPMS_ECC_POINT& point = made.value->publicArea.unique.ecc;
    m_key = tpmKeyAt(tpmBytes(point.x.buffer, point.x.size), tpmBytes(point.y.buffer, point.y.size));
    return {};
}

Result<std::vector<std::string>> Tpm::readBootPcrs() const {
    std::vector<std::string> pcrs;
    // A TPM may give fewer at once than it is asked for.
    for (TPML_PCR_SELECTION left = kBootSelection; pcrs.size() < kBootPcrs;) {
        TpmAnswer<TPML_PCR_SELECTION> read;
        TpmAnswer<TPML_DIGEST> values;
        TRY(checkTpm(::Esys_PCR_Read(m_handles->esys, ESYS_TR_NONE, ESYS_TR_NONE, ESYS_TR_NONE, &left,
                                     nullptr, &read.value, &values.value),
                     "read the TPM's PCRs"));
        if (values.value->count == 0)
            return fail("the TPM has no SHA-256 bank of PCRs; turn it on in the firmware's settings");
        for (const TPM2B_DIGEST& value : std::span(values.value->digests, values.value->count))
            pcrs.push_back(tpmBytes(value.buffer, value.size));
        left.pcrSelections[0].pcrSelect[0] &= static_cast<BYTE>(~read.value->pcrSelections[0].pcrSelect[0]);
    }
    return pcrs;
}

Result<attest::Quote> Tpm::quote(std::string_view digest) const {
    attest::Quote quote;
    quote.pcrs = TRY(readBootPcrs());
    TPM2B_DATA qualifying{.size = static_cast<UINT16>(digest.size())};
    std::ranges::copy(digest, qualifying.buffer);
    const TPMT_SIG_SCHEME keysOwn{.scheme = TPM2_ALG_NULL};
    TpmAnswer<TPM2B_ATTEST> said;
    TpmAnswer<TPMT_SIGNATURE> signature;
    TRY(checkTpm(::Esys_Quote(m_handles->esys, m_handles->key, ESYS_TR_PASSWORD, ESYS_TR_NONE, ESYS_TR_NONE,
                              &qualifying, &keysOwn, &kBootSelection, &said.value, &signature.value),
                 "get a quote from the TPM"));
    quote.message = tpmBytes(said.value->attestationData, said.value->size);

    std::array<BYTE, sizeof(TPMT_SIGNATURE)> encoded{};
    std::size_t size = 0;
    TRY(checkTpm(::Tss2_MU_TPMT_SIGNATURE_Marshal(signature.value, encoded.data(), encoded.size(), &size),
                 "encode the TPM's signature"));
    quote.signature = tpmBytes(encoded.data(), size);
    if (const auto checked = checkQuote(quote, m_key, digest); !checked)
        return fail("{}; try again", checked.error().message);
    return quote;
}

} // namespace gatehouse::app
