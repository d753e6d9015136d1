#include "broker/audit/signer.h"

#include <sodium.h>

namespace gatehouse::audit {

Signer::Signer(std::string name, std::string_view seed)
    : m_key{std::move(name), std::string(crypto_sign_PUBLICKEYBYTES, '\0')},
      m_secret(crypto_sign_SECRETKEYBYTES, '\0'),
      m_tagKey(sha256({"gatehouse tag key\n", seed})) {
    startSodium();
    crypto_sign_seed_keypair(writable(m_key.publicKey), writable(m_secret), readable(seed));
}

std::string Signer::sign(const Frontier& tree) const {
    Note note{.message = Checkpoint{m_key.name, tree.size(), tree.root()}.message()};
    std::string signature(crypto_sign_BYTES, '\0');
    crypto_sign_detached(writable(signature), nullptr, readable(note.message), note.message.size(),
                         readable(m_secret));
    note.signatures.push_back({m_key.name, m_key.id() + signature});
    return note.text();
}

std::string Signer::tag(std::string_view bytes) const {
    std::string tag(crypto_generichash_BYTES, '\0');
    crypto_generichash(writable(tag), tag.size(), readable(bytes), bytes.size(), m_tagKey.data(),
                       m_tagKey.size());
    return tag;
}

} // namespace gatehouse::audit
