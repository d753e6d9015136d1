#include "broker/net/http/redactor.h"

#include "broker/net/http/headers.h"
#include "broker/protocol/text.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace gatehouse::net {
namespace {

/// The base64 of a shorter secret would match by chance.
constexpr std::size_t kShortestEncodedSecret = 8;

/// The characters that depend on the secret alone, when it is encoded after `offset` other bytes.
std::string base64Core(std::string_view secret, std::size_t offset) {
    const std::size_t first = (offset * 8 + 5) / 6;
    const std::size_t end = (offset + secret.size()) * 8 / 6;
    return protocol::toBase64(std::string(offset, '\0').append(secret)).substr(first, end - first);
}

/// What a server takes for the key, and so echoes, if the user stored it with spaces or a scheme.
std::string_view keyWithin(std::string_view secret) {
    secret = secret.substr(0, secret.find_last_not_of(' ') + 1);
    secret.remove_prefix(std::min(secret.find_first_not_of(' '), secret.size()));
    for (const std::string_view scheme : {"Basic ", "Bearer ", "Token "})
        if (isSameToken(secret.substr(0, scheme.size()), scheme)) return secret.substr(scheme.size());
    return secret;
}

/// What keys and base64 are made of (RFC 6750's b64token).
bool isKeyByte(unsigned char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
           std::string_view("-._~+/=").contains(static_cast<char>(byte));
}

bool isLineByte(unsigned char byte) {
    return byte >= ' ';
}

} // namespace

void Redactor::add(std::string_view secret) {
    if (secret.empty() || std::ranges::count(m_needles, secret) > 0) return;
    m_needles.emplace_back(secret);
    add(keyWithin(secret));
    if (secret.size() < kShortestEncodedSecret) return;
    for (std::size_t offset = 0; offset < 3; ++offset)
        m_needles.push_back(base64Core(secret, offset));
}

void Redactor::mask(std::string_view text, std::string& shown) {
    for (const std::string& needle : m_needles) {
        std::size_t from = 0;
        while (const void* found =
                   ::memmem(text.data() + from, text.size() - from, needle.data(), needle.size())) {
            const auto at = static_cast<std::size_t>(static_cast<const char*>(found) - text.data());
            shown.replace(at, needle.size(), needle.size(), '*');
            m_hasRedacted = true;
            from = at + 1;
        }
    }
}

/// The length of the end of `text` that must wait for more. It depends on the secrets' length and alphabet
/// alone. Holding back only a true beginning would confirm each guessed byte to a program that can make the
/// server send a text of its choice, by where the reply is cut.
std::size_t Redactor::doubtfulEnd(std::string_view text) const {
    std::size_t longest = 0;
    for (const std::string& needle : m_needles) {
        const bool isKey = std::ranges::all_of(needle, isKeyByte);
        const bool isLine = isKey || std::ranges::all_of(needle, isLineByte);
        const auto fits = [&](char byte) { return isKey ? isKeyByte(byte) : !isLine || isLineByte(byte); };
        const std::string_view end = text.substr(text.size() - std::min(text.size(), needle.size() - 1));
        const auto word = std::find_if_not(end.rbegin(), end.rend(), fits) - end.rbegin();
        longest = std::max(longest, static_cast<std::size_t>(word));
    }
    return longest;
}

std::string Redactor::pass(std::string_view piece) {
    std::string joined;
    if (!m_held.empty()) joined = m_held + std::string(piece);
    const std::string_view text = joined.empty() ? piece : joined;
    std::string shown = std::move(m_heldAsShown.append(piece));
    mask(text, shown);

    const std::size_t settled = text.size() - doubtfulEnd(text);
    m_held = text.substr(settled);
    m_heldAsShown = shown.substr(settled);
    shown.resize(settled);
    return shown;
}

std::string Redactor::finish() {
    m_held.clear();
    return std::exchange(m_heldAsShown, {});
}

std::string Redactor::redact(std::string_view whole) {
    std::string shown(whole);
    mask(whole, shown);
    return shown;
}

} // namespace gatehouse::net
