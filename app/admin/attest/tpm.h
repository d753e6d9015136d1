#pragma once

#include "broker/attest/statement.h"

namespace gatehouse::app {

/// A TPM 2.0, with our attestation key loaded. It leaves nothing in the TPM.
class Tpm {
public:
    /// `tcti` is as tpm2-tools take it, such as "device:/dev/tpmrm0".
    static Result<std::unique_ptr<Tpm>> open(const std::string& tcti);
    ~Tpm();

    /// As DER. The TPM derives it from its endorsement seed, so it is the same each time.
    const std::string& key() const { return m_key; }

    /// Has it sign the boot PCRs together with `digest`.
    Result<attest::Quote> quote(std::string_view digest) const;

private:
    struct Handles;
    Tpm();

    Result<> loadKey();
    Result<std::vector<std::string>> readBootPcrs() const;

    std::unique_ptr<Handles> m_handles;
    std::string m_key;
};

} // namespace gatehouse::app
