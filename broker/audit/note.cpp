#include "broker/audit/note.h"

#include "broker/protocol/text.h"
#include "sandbox/os/numbers.h"

#include <sodium.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::string_view kEd25519 = "\1";
constexpr std::size_t kKeyIdBytes = 4;
constexpr std::size_t kMaxSignatures = 100;

/// Removes and gives what comes before `separator`, or everything.
std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

bool isKeyName(std::string_view name) {
    // printable() changes control characters, every other kind of space, and what is not UTF-8.
    return !name.empty() && name.find_first_of(" +") == std::string::npos &&
           protocol::printable(name) == name;
}

Result<Note::Signature> parseSignature(std::string_view line) {
    if (!line.starts_with(Note::kSignatureMark))
        return badInput("a signature line must start with a long dash");
    line.remove_prefix(Note::kSignatureMark.size());
    const std::string_view name = takeUntil(line, ' ');
    std::string bytes = protocol::fromBase64(line).value_or("");
    if (!isKeyName(name) || bytes.size() <= kKeyIdBytes) return badInput("a signature line is malformed");
    return Note::Signature{std::string(name), std::move(bytes)};
}

} // namespace

Result<VerifierKey> VerifierKey::parse(std::string_view text) {
    const std::string_view name = takeUntil(text, '+');
    const std::string_view id = takeUntil(text, '+');
    const std::string bytes = protocol::fromBase64(text).value_or("");
    if (!isKeyName(name) || !bytes.starts_with(kEd25519) || bytes.size() != 1 + crypto_sign_PUBLICKEYBYTES)
        return badInput("it is not an Ed25519 key of the form NAME+ID+KEY");
    VerifierKey key{std::string(name), bytes.substr(1)};
    if (toHex(key.id()) != id) return badInput("its id does not match its name and key");
    return key;
}

std::string VerifierKey::text() const {
    return fmt::format("{}+{}+{}", name, toHex(id()), protocol::toBase64(std::string(kEd25519) + publicKey));
}

std::string VerifierKey::id() const {
    return std::string(bytesOf(sha256({name, "\n", kEd25519, publicKey})).substr(0, kKeyIdBytes));
}

Result<Note> Note::parse(std::string_view text) {
    const auto isControl = [](unsigned char byte) { return byte < 0x20 && byte != '\n'; };
    if (!protocol::isUtf8(text) || std::ranges::any_of(text, isControl))
        return badInput("it is not plain text");
    const std::size_t gap = text.rfind("\n\n");
    if (gap == std::string::npos || gap + 2 == text.size() || !text.ends_with('\n'))
        return badInput("it does not end with an empty line and a signature");

    Note note{.message = std::string(text.substr(0, gap + 1))};
    for (text.remove_prefix(gap + 2); !text.empty();) {
        if (note.signatures.size() == kMaxSignatures)
            return badInput("it has more than {} signatures", kMaxSignatures);
        note.signatures.push_back(TRY(parseSignature(takeUntil(text, '\n'))));
    }
    return note;
}

std::string Note::text() const {
    std::string text = message + '\n';
    for (const Signature& signature : signatures)
        text += fmt::format("{}{} {}\n", kSignatureMark, signature.name, protocol::toBase64(signature.bytes));
    return text;
}

bool Note::isSignedBy(const VerifierKey& key) const {
    startSodium();
    bool found = false;
    for (const std::string id = key.id(); const Signature& signature : signatures) {
        if (signature.name != key.name || !signature.bytes.starts_with(id)) continue;
        if (signature.bytes.size() != kKeyIdBytes + crypto_sign_BYTES ||
            crypto_sign_verify_detached(readable(signature.bytes) + kKeyIdBytes, readable(message),
                                        message.size(), readable(key.publicKey)) != 0)
            return false;
        found = true;
    }
    return found;
}

Result<Checkpoint> Checkpoint::parse(std::string_view message) {
    Checkpoint checkpoint{.origin = std::string(takeUntil(message, '\n'))};
    if (checkpoint.origin.empty()) return badInput("its first line does not name a log");

    const std::string_view size = takeUntil(message, '\n');
    checkpoint.size = parseNumber<std::int64_t>(size).value_or(-1);
    if (checkpoint.size < 0 || std::to_string(checkpoint.size) != size)
        return badInput("its second line is not a number of events");

    const std::string root = protocol::fromBase64(takeUntil(message, '\n')).value_or("");
    if (root.size() != checkpoint.root.size()) return badInput("its third line is not a hash");
    std::ranges::copy(root, checkpoint.root.begin());
    return checkpoint;
}

std::string Checkpoint::message() const {
    return fmt::format("{}\n{}\n{}\n", origin, size, protocol::toBase64(bytesOf(root)));
}

Result<SignedCheckpoint> SignedCheckpoint::parse(std::string_view text) {
    Note note = TRY(Note::parse(text));
    Checkpoint checkpoint = TRY(Checkpoint::parse(note.message));
    return SignedCheckpoint{std::move(note), std::move(checkpoint)};
}

} // namespace gatehouse::audit
