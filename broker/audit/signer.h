#pragma once

#include "broker/audit/merkle.h"
#include "broker/audit/note.h"

namespace gatehouse::audit {

class Signer {
public:
    /// `seed` is a signing key's 32 secret bytes.
    Signer(std::string name, std::string_view seed);

    const VerifierKey& key() const { return m_key; }

    /// The signed checkpoint of that tree.
    std::string sign(const Frontier& tree) const;

    /// A keyed hash, by which the writer knows its own notes again. Far cheaper than a signature.
    std::string tag(std::string_view bytes) const;

private:
    VerifierKey m_key;
    std::string m_secret;
    Hash m_tagKey;
};

} // namespace gatehouse::audit
