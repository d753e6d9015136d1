#include "broker/net/dial/tunnel.h"

#include "broker/protocol/text.h"
#include "sandbox/os/numbers.h"

#include <cstring>

namespace gatehouse::net {
namespace {

/// The talk with a proxy before it starts to relay.
class ProxyTalk {
public:
    ProxyTalk(int socket, const Proxy& proxy, const Patience& patience)
        : who("the proxy " + proxy.endpoint.text()),
          m_socket(socket),
          m_patience(patience),
          m_watch(patience.errand.loop, socket, patience.errand.changed) {}

    /// Sends all of `request`, and reads exactly `size` bytes.
    Task<Result<std::string>> ask(std::string request, std::size_t size) {
        std::string reply(size, '\0');
        for (std::size_t received = 0; received < size;) {
            const bool isSending = !request.empty();
            const ssize_t moved = isSending ? ::send(m_socket, request.data(), request.size(), MSG_NOSIGNAL)
                                            : ::recv(m_socket, &reply[received], size - received, 0);
            if (moved == 0 || (moved < 0 && errno != EAGAIN))
                co_return failWith(ECONNRESET, "{} closed the connection", who);
            if (m_patience.isOver()) co_return m_patience.failure(who);
            if (moved > 0 && isSending)
                request.erase(0, static_cast<std::size_t>(moved));
            else if (moved > 0)
                received += static_cast<std::size_t>(moved);
            else if (!(isSending ? m_watch.takeWritable() : m_watch.takeReadable()))
                co_await m_patience.errand.changed.wait();
        }
        co_return reply;
    }

    Failure strangeReply(std::string_view protocol) const {
        return failWith(EPROTO, "{} does not speak {}; check the scheme and port in its URL", who, protocol);
    }

    Failure loginRefused() const {
        return failWith(
            EACCES, "{} wants another user name or password; they go in its URL, as in USER:PASSWORD@HOST",
            who);
    }

    const std::string who;

private:
    int m_socket;
    const Patience& m_patience;
    Watch m_watch;
};

Result<> judgeConnectReply(const ProxyTalk& talk, std::string_view head, const Endpoint& target) {
    const int status = parseNumber<int>(head.substr(head.find(' ') + 1, 3)).value_or(0);
    if (status <= 0) return talk.strangeReply("HTTP");
    if (status / 100 == 2) return {};
    if (status == 401 || status == 407) return talk.loginRefused();
    if (status / 100 == 5)
        return failWith(EHOSTUNREACH, "{} could not reach {} (status {})", talk.who, target.text(), status);
    return failWith(
        ECONNREFUSED, "{} refused a tunnel to {} (status {}){}", talk.who, target.text(), status,
        target.port == protocol::kHttpsPort
            ? ""
            : "; many allow only port 443, so use HTTPS, or ask the user to list the host in no_proxy");
}

Task<Result<>> tunnelByConnect(ProxyTalk& talk, const Proxy& proxy, const Endpoint& target) {
    constexpr std::size_t kLongestHead = 16 * 1024;
    constexpr std::string_view kVersion = "HTTP/1.";
    std::string request = fmt::format("CONNECT {0} HTTP/1.1\r\nHost: {0}\r\n", target.text());
    if (!proxy.user.empty())
        request += fmt::format("Proxy-Authorization: Basic {}\r\n",
                               protocol::toBase64(proxy.user + ':' + proxy.password));
    auto head = co_await talk.ask(request + "\r\n", kVersion.size());
    CO_CHECK(head);
    if (*head != kVersion) co_return talk.strangeReply("HTTP");
    while (!head->ends_with("\n\r\n") && !head->ends_with("\n\n")) {
        if (head->size() > kLongestHead) co_return talk.strangeReply("HTTP");
        const auto more = co_await talk.ask(std::string(), 1);
        CO_CHECK(more);
        *head += *more;
    }
    co_return judgeConnectReply(talk, *head, target);
}

// RFC 1928 and RFC 1929.
namespace socks {

constexpr char kVersion = 5;
constexpr char kLoginVersion = 1;
constexpr char kNoLogin = 0;
constexpr char kLogin = 2;
constexpr char kConnect = 1;
constexpr char kV4 = 1;
constexpr char kName = 3;
constexpr char kV6 = 4;

std::string counted(std::string_view bytes) {
    return static_cast<char>(bytes.size()) + std::string(bytes);
}

std::string requestFor(const Endpoint& target) {
    std::string request{kVersion, kConnect, 0};
    if (const auto address = target.literal())
        request.append(1, address->isV4() ? kV4 : kV6)
            .append(address->bytes().end() - (address->isV4() ? 4 : 16), address->bytes().end());
    else
        request += kName + counted(target.host);
    return request + static_cast<char>(target.port >> 8) + static_cast<char>(target.port);
}

int errnoOf(char reply) {
    constexpr int kCodes[] = {0, EHOSTUNREACH, EACCES, ENETUNREACH, EHOSTUNREACH, ECONNREFUSED, ETIMEDOUT};
    const auto index = static_cast<unsigned char>(reply);
    return index < std::size(kCodes) ? kCodes[index] : EPROTO;
}

Task<Result<>> logIn(ProxyTalk& talk, const Proxy& proxy) {
    const std::string methods = proxy.user.empty() ? std::string{kNoLogin} : std::string{kNoLogin, kLogin};
    const auto chosen = co_await talk.ask(kVersion + counted(methods), 2);
    CO_CHECK(chosen);
    if (chosen->front() != kVersion) co_return talk.strangeReply("SOCKS5");
    if (chosen->back() == kNoLogin) co_return Result<>();
    if (!methods.contains(chosen->back()) || std::max(proxy.user.size(), proxy.password.size()) > UINT8_MAX)
        co_return talk.loginRefused();
    const auto status = co_await talk.ask(kLoginVersion + counted(proxy.user) + counted(proxy.password), 2);
    CO_CHECK(status);
    co_return status->back() == 0 ? Result<>() : talk.loginRefused();
}

Task<Result<>> tunnel(ProxyTalk& talk, const Proxy& proxy, const Endpoint& target) {
    const auto loggedIn = co_await logIn(talk, proxy);
    CO_CHECK(loggedIn);
    // Version, result, a spare byte, and the type and first byte of an address that is of no use here.
    const auto reply = co_await talk.ask(requestFor(target), 5);
    CO_CHECK(reply);
    if (const int code = errnoOf((*reply)[1]))
        co_return failWith(code, "{} could not reach {}: {}", talk.who, target.text(), std::strerror(code));
    const char type = (*reply)[3];
    if (type != kV4 && type != kV6 && type != kName) co_return talk.strangeReply("SOCKS5");
    const std::size_t left = type == kV4 ? 3 : type == kV6 ? 15 : static_cast<unsigned char>(reply->back());
    const auto rest = co_await talk.ask(std::string(), left + sizeof(Port));
    CO_CHECK(rest);
    co_return Result<>();
}

} // namespace socks
} // namespace

Task<Result<>> openTunnel(int socket, Proxy proxy, Endpoint target, const Patience& patience) {
    ProxyTalk talk(socket, proxy, patience);
    if (proxy.kind == Proxy::Kind::Socks5) co_return co_await socks::tunnel(talk, proxy, target);
    co_return co_await tunnelByConnect(talk, proxy, target);
}

} // namespace gatehouse::net
