#include "broker/net/sentry.h"

#include "broker/mediation/session.h"
#include "broker/net/http/headers.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

/// As after CONNECT or STARTTLS.
bool startsWithTlsHello(std::string_view piece) {
    constexpr std::size_t kMessageType = 5;
    constexpr char kFromClient = 1;
    return piece.size() > kMessageType && piece.starts_with("\x16\x03") && piece[kMessageType] == kFromClient;
}

bool isWithinExposedSession(const mediation::Session& session) {
    return session.exposure || (session.parent && isWithinExposedSession(*session.parent));
}

/// A client's frames are masked.
bool asksForWebSocket(std::string_view piece) {
    constexpr std::string_view kHeader = "Sec-WebSocket-Key:";
    if (!piece.starts_with("GET ")) return false;
    for (std::size_t end = piece.find('\n'); end != std::string_view::npos; end = piece.find('\n', end + 1))
        if (isSameToken(piece.substr(end + 1, kHeader.size()), kHeader)) return true;
    return false;
}

} // namespace

Sentry::Sentry(mediation::Call& call, Need destination)
    : m_session(call.session), m_destination(std::move(destination)) {
    for (const auto& guard : m_session.guards())
        if (auto outflow = guard->follow(call, m_destination)) m_outflows.push_back(std::move(outflow));
}

bool Sentry::wantsToRead() const {
    return std::ranges::any_of(m_outflows, &mediation::Outflow::wantsToRead);
}

bool Sentry::mustCatchUp() const {
    return !isClosedTls() && std::ranges::any_of(m_outflows, &mediation::Outflow::isBehind);
}

Sentry::Circumstances Sentry::circumstances() const {
    return {isWithinExposedSession(m_session), wantsToRead()};
}

bool Sentry::mustExamineHiding() const {
    constexpr std::chrono::milliseconds kWhileExposed(100);
    if (m_sight == Sight::Clear) return false;
    const Circumstances now = circumstances();
    // Not every private read shows in the circumstances.
    return m_examinedUnder != now ||
           (now.isExposed && std::chrono::steady_clock::now() - m_examinedAt > kWhileExposed);
}

bool Sentry::isWatching() const {
    return (m_sight != Sight::None && wantsToRead()) || mustCatchUp() || mustExamineHiding() ||
           std::ranges::any_of(m_outflows, &mediation::Outflow::wantsToCount);
}

void Sentry::sniff(std::string_view piece) {
    if (m_sight == Sight::Clear && (piece.starts_with("SSH-") || piece.starts_with("PRI * HTTP/2") ||
                                    startsWithTlsHello(piece) || asksForWebSocket(piece)))
        noticeHiding();
}

void Sentry::noticeHiding() {
    m_sight = std::max(m_sight, Sight::Partial);
}

void Sentry::read(std::string_view readable) {
    if (m_sight == Sight::None || readable.empty()) return;
    for (const auto& outflow : m_outflows)
        if (auto objection = outflow->wantsToRead() ? outflow->read(readable) : std::nullopt)
            m_objections.push_back(std::move(*objection));
}

bool Sentry::passes(std::string_view readable, std::size_t size) {
    for (const auto& outflow : m_outflows)
        if (auto objection = outflow->count(static_cast<std::int64_t>(size)))
            m_objections.push_back(std::move(*objection));
    if (mustCatchUp())
        m_unread = readable;
    else
        read(readable);
    if (m_sight == Sight::Greeting) m_sight = Sight::None;
    return m_unread.empty() && m_objections.empty() && !mustExamineHiding();
}

Task<bool> Sentry::passesOnceCaughtUp() {
    if (const std::string unread = std::exchange(m_unread, {}); !unread.empty()) {
        for (const auto& outflow : m_outflows)
            co_await outflow->catchUp();
        read(unread);
    }
    co_return m_objections.empty() && !mustExamineHiding();
}

Task<Result<Ruling>> Sentry::settle(mediation::Call& call, Rulings& rulings) {
    Need need = m_destination;
    Ruling ruling{{Decision::Allow}};
    for (const mediation::Objection& objection : std::exchange(m_objections, {}))
        ruling = mediation::tighten(std::move(ruling), need, objection);
    need.isUnreadable = mustExamineHiding();
    if (need.isUnreadable) m_examinedUnder = circumstances();
    ruling = co_await mediation::consultGuards(call, need, std::move(ruling));
    if (need.isUnreadable) m_examinedAt = std::chrono::steady_clock::now();
    if (ruling.allows()) co_return ruling;
    co_return co_await rulings.settleHeldBytes(std::move(need), std::move(ruling));
}

} // namespace gatehouse::net
