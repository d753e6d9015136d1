#pragma once

#include "broker/policy/warrant.h"

namespace gatehouse::guard {

/// In the state folder.
constexpr const char* kTokensFile = "tokens.json";

/// All that is kept of a token. Its value is not.
struct IssuedToken {
    std::string id;
    std::string agent;
    policy::Bounds bounds;
    Time created;
    Time expires;
    std::string hash; ///< The SHA-256 of its value, in hex.
};

using IssuedTokens = std::vector<IssuedToken>;

/// `tools`, `paths` and `hosts`, as far as they are there. Each must be a list of texts.
Result<policy::Bounds> readTokenBounds(const json::object& fields);
void addTokenBounds(json::object& fields, const policy::Bounds& bounds);

/// Without its hash.
json::object describeToken(const IssuedToken& token);

/// Oldest first, and the expired ones too. A missing file holds none.
Result<IssuedTokens> loadTokens(const std::string& path);
Result<> saveTokens(const std::string& path, const IssuedTokens& tokens);

} // namespace gatehouse::guard
