#pragma once

#include "broker/audit/hash.h"
#include "sandbox/os/error.h"

#include <cstdint>
#include <vector>

// Signed notes, verifier keys and checkpoints, as C2SP signed-note and tlog-checkpoint define them.
namespace gatehouse::audit {

/// An Ed25519 public key with a name.
struct VerifierKey {
    std::string name;
    std::string publicKey;

    /// Reads `NAME+ID+KEY`.
    static Result<VerifierKey> parse(std::string_view text);
    std::string text() const;

    /// The four bytes that start each of its signatures.
    std::string id() const;

    bool operator==(const VerifierKey&) const = default;
};

struct Note {
    static constexpr std::string_view kSignatureMark = "\u2014 ";

    struct Signature {
        std::string name;
        std::string bytes; ///< The key's id, then the signature itself.
    };

    std::string message; ///< Ends with a line feed.
    std::vector<Signature> signatures;

    static Result<Note> parse(std::string_view text);
    std::string text() const;

    /// Whether the key has a signature here, and no bad one. Those of other keys do not count.
    bool isSignedBy(const VerifierKey& key) const;
};

/// A log's name, size and root: the message of a note.
struct Checkpoint {
    std::string origin;
    std::int64_t size = 0;
    Hash root{};

    static Result<Checkpoint> parse(std::string_view message);
    std::string message() const;
};

struct SignedCheckpoint {
    Note note;
    Checkpoint checkpoint;

    static Result<SignedCheckpoint> parse(std::string_view text);

    /// Whether that key signed it, for the log of the same name.
    bool isFrom(const VerifierKey& key) const {
        return checkpoint.origin == key.name && note.isSignedBy(key);
    }
};

} // namespace gatehouse::audit
