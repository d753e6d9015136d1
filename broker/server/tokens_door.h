#pragma once

#include "broker/guard/token/token_book.h"
#include "broker/protocol/message.h"

namespace gatehouse::server {

/// token.issue, token.list and token.revoke.
Task<Result<json::value>> serveTokens(guard::TokenBook& book, protocol::ControlVerb verb,
                                      const json::object& with, const consent::Person& person);

/// Puts a hello under the `token` of the request that it was read from, if that has one.
Result<> takeToken(const guard::TokenBook& book, const json::object& with, mediation::Hello& hello);

} // namespace gatehouse::server
