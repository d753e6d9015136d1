#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// As much of the SSH agent protocol (draft-miller-ssh-agent) as the relay must understand.
// A message here is without its length, so its first byte is its type.
namespace gatehouse::net::ssh {

/// OpenSSH's own limit.
constexpr std::size_t kLargestMessage = 256 * 1024;
constexpr std::size_t kLengthBytes = 4;

constexpr std::string_view kFailure = "\x05";
constexpr std::string_view kSuccess = "\x06";
constexpr std::string_view kListKeys = "\x0b";

/// `bytes` after their length.
std::string withLength(std::string_view bytes);
std::uint32_t lengthIn(std::string_view start);

/// Both point into the message.
struct SignRequest {
    std::string_view key;
    std::string_view data;
};
std::optional<SignRequest> readSignRequest(std::string_view message);

/// A server's proof that it is the other end of a session. The agent checks it.
struct SessionBind {
    std::string hostKey;
    std::string session;
};
std::optional<SessionBind> readSessionBind(std::string_view message);

/// From the answer to kListKeys; nothing if the key is not in it.
std::optional<std::string> commentOf(std::string_view key, std::string_view listing);

/// As `ssh-add -l` shows it.
std::string fingerprintOf(std::string_view key);

/// What a signature over `data` would be good for, in words; nothing if that cannot be told.
std::optional<std::string> purposeOf(std::string_view data, const std::optional<SessionBind>& bound);

} // namespace gatehouse::net::ssh
