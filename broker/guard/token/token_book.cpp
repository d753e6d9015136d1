#include "broker/guard/token/token_book.h"

#include "broker/protocol/text.h"

#include <sodium.h>

#include <algorithm>

namespace gatehouse::guard {
namespace {

constexpr std::size_t kMaxTokensInForce = 10'000;
constexpr std::size_t kLongestBearerName = 128;

template <std::size_t Size>
std::string tokenHex(const std::array<unsigned char, Size>& bytes) {
    std::array<char, 2 * Size + 1> text{};
    return ::sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

std::string newTokenValue() {
    std::array<unsigned char, 32> random{};
    ::randombytes_buf(random.data(), random.size());
    return "ghtk_" + tokenHex(random);
}

/// A value is 256 random bits, so it needs no salt or slow hash.
std::string hashOfToken(std::string_view value) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    ::crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(value.data()), value.size());
    return tokenHex(hash);
}

audit::Draft tokenEvent(std::string_view change, const IssuedToken& token, const consent::Person& by) {
    audit::Draft event{audit::EventType::TokenChanged,
                       {{"agent", token.agent},
                        {"change", change},
                        {"token", token.id},
                        {"expires", formatTime(token.expires)},
                        {"user", by.user},
                        {"program", by.program}}};
    addTokenBounds(event.fields, token.bounds);
    return event;
}

} // namespace

TokenBook::TokenBook(mediation::Services& services, mediation::Mediator& mediator, IssuedTokens tokens)
    : m_services(services),
      m_mediator(mediator),
      m_tokens(std::move(tokens)),
      m_changing(services.loop),
      m_expiry(services.loop) {}

Task<Result<TokenBook::Issue>> TokenBook::issue(std::string agent, policy::Bounds bounds, Duration lasts,
                                                consent::Person by) {
    if (agent.empty() || agent.size() > kLongestBearerName || protocol::printable(agent) != agent)
        co_return badInput("an agent's name is 1 to {} bytes of visible text; give another with --agent",
                           kLongestBearerName);
    if (lasts <= Duration() || lasts > kLongestDuration)
        co_return badInput("a token lasts for more than no time, and at most 100 years; try --for 8h");
    const auto compiled = policy::warrantOfToken({}, bounds);
    CO_CHECK(compiled);

    const auto turn = co_await m_changing.enter();
    IssuedTokens withNew = inForce();
    if (withNew.size() >= kMaxTokensInForce)
        co_return badInput("{} tokens are in force already; revoke some", kMaxTokensInForce);
    const Time now = currentTime();
    Issue made{{protocol::newId('t'), std::move(agent), std::move(bounds), now, now + lasts},
               newTokenValue()};
    made.token.hash = hashOfToken(made.value);
    const auto recorded = co_await m_services.log.record(tokenEvent("issued", made.token, by));
    CO_CHECK(recorded);
    withNew.push_back(made.token);
    const auto saved = co_await save(withNew);
    CO_CHECK(saved);
    m_tokens = std::move(withNew);
    co_return made;
}

Task<Result<>> TokenBook::revoke(std::string id, consent::Person by) {
    auto turn = co_await m_changing.enter();
    IssuedTokens rest = inForce();
    const auto found = std::ranges::find(rest, id, &IssuedToken::id);
    // What was given is not repeated: it may be a token's value.
    if (found == rest.end())
        co_return badInput("no token in force has this id; `gatehouse token list` shows those that are");
    const auto recorded = co_await m_services.log.record(tokenEvent("revoked", *found, by));
    CO_CHECK(recorded);

    // It is refused from here on, even if the file cannot be written.
    rest.erase(found);
    m_tokens = rest;
    m_revoked.insert(id);
    const auto ending = endLapsedSessions();
    const auto saved = co_await save(std::move(rest));
    turn.reset();
    for (const auto& session : ending)
        co_await m_mediator.end(session, mediation::SessionEnd::Closed);
    if (!saved) co_return fail("the token is refused only until the broker stops: {}", saved.error().message);
    co_return Result<>();
}

IssuedTokens TokenBook::inForce() const {
    IssuedTokens tokens = m_tokens;
    std::erase_if(tokens, [now = currentTime()](const IssuedToken& token) { return token.expires <= now; });
    return tokens;
}

Result<> TokenBook::redeem(std::string_view value, mediation::Hello& hello) const {
    const auto token = std::ranges::find(m_tokens, hashOfToken(value), &IssuedToken::hash);
    if (token == m_tokens.end())
        return refuse("the token is unknown, revoked or expired; `gatehouse token issue` makes a new one");
    if (token->expires <= currentTime())
        return refuse("token {} expired at {}; `gatehouse token issue` makes a new one", token->id,
                      formatLocalTime(token->expires));
    if (!hello.agent.empty() && hello.agent != token->agent)
        return refuse(R"(token {} is for the agent "{}", not "{}"; leave --agent out)", token->id,
                      token->agent, protocol::printable(hello.agent));
    hello.warrant = TRY(policy::warrantOfToken(token->id, token->bounds));
    hello.agent = token->agent;
    return {};
}

std::optional<mediation::Objection> TokenBook::objectionTo(const std::string& id) const {
    if (m_revoked.contains(id))
        return mediation::Objection{Decision::Deny, "token.revoked",
                                    fmt::format("The user has revoked token {}.", id)};
    const auto token = std::ranges::find(m_tokens, id, &IssuedToken::id);
    if (token != m_tokens.end() && currentTime() < token->expires) return std::nullopt;
    return mediation::Objection{Decision::Deny, "token.expired", fmt::format("Token {} has expired.", id)};
}

void TokenBook::noticeStart(const mediation::Session& session) {
    m_bearers[session.id] = session.subject().warrant->token;
    scheduleExpiry();
}

void TokenBook::noticeEnd(const mediation::Session& session) {
    m_bearers.erase(session.id);
    scheduleExpiry();
}

Task<Result<>> TokenBook::save(IssuedTokens tokens) {
    const std::string path = m_services.home.inState(kTokensFile);
    co_return co_await m_services.loop.offload([&] { return saveTokens(path, tokens); });
}

void TokenBook::scheduleExpiry() {
    if (m_bearers.empty()) return m_expiry.cancel();
    // A timer stands still while the machine sleeps, and a token's time does not.
    constexpr Duration kLongestWait = std::chrono::seconds(10);
    const Time now = currentTime();
    Duration wait = kLongestWait;
    for (const auto& [session, id] : m_bearers) {
        const auto token = std::ranges::find(m_tokens, id, &IssuedToken::id);
        wait = std::clamp(token == m_tokens.end() ? Duration() : token->expires - now, Duration(), wait);
    }
    m_expiry.start(wait, [this] { endLapsedSessions(); });
}

/// Servers and spawned agents carry the token of the session that they come from, so they are among these.
std::vector<std::shared_ptr<mediation::Session>> TokenBook::endLapsedSessions() {
    std::vector<std::shared_ptr<mediation::Session>> lapsed;
    std::erase_if(m_bearers, [&](const auto& bearer) {
        const auto session = m_mediator.sessions().find(bearer.first);
        if (session == m_mediator.sessions().end()) return true;
        const auto objection = objectionTo(bearer.second);
        if (!objection) return false;
        for (const auto& [id, call] : session->second->calls)
            call->stop({Outcome::Cancelled, objection->reason});
        lapsed.push_back(session->second);
        return true;
    });
    // A server is ended by the session that it works for.
    std::erase_if(lapsed, [](const auto& session) { return session->mode == Mode::Server; });
    for (const auto& session : lapsed)
        m_services.loop.spawn(m_mediator.end(session, mediation::SessionEnd::Closed));
    scheduleExpiry();
    return lapsed;
}

} // namespace gatehouse::guard
