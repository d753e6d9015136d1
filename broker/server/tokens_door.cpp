#include "broker/server/tokens_door.h"

namespace gatehouse::server {
namespace {

json::array tokensInForce(const guard::TokenBook& book) {
    json::array tokens;
    for (const guard::IssuedToken& token : book.inForce())
        tokens.push_back(guard::describeToken(token));
    return tokens;
}

} // namespace

Task<Result<json::value>> serveTokens(guard::TokenBook& book, protocol::ControlVerb verb,
                                      const json::object& with, const consent::Person& person) {
    if (verb == protocol::ControlVerb::TokenList) co_return tokensInForce(book);
    if (verb == protocol::ControlVerb::TokenRevoke) {
        const auto revoked = co_await book.revoke(textAt(with, "id"), person);
        CO_CHECK(revoked);
        co_return json::object();
    }
    const auto bounds = guard::readTokenBounds(with);
    CO_CHECK(bounds);
    const Duration lasts(integerAt(with, "lasts_ms").value_or(0));
    const auto issued = co_await book.issue(textAt(with, "agent"), *bounds, lasts, person);
    CO_CHECK(issued);
    json::object reply = guard::describeToken(issued->token);
    reply["token"] = issued->value;
    co_return reply;
}

Result<> takeToken(const guard::TokenBook& book, const json::object& with, mediation::Hello& hello) {
    return with.contains("token") ? book.redeem(textAt(with, "token"), hello) : Result<>();
}

} // namespace gatehouse::server
