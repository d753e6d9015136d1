#include "broker/net/rebuff.h"

#include "broker/net/client_hello.h"
#include "broker/net/sockets.h"

namespace gatehouse::net {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kAccessDeniedAlert = "\x15\x03\x03\x00\x02\x02\x31"sv;

/// Not a 403, which many clients would report as success.
constexpr std::string_view kBrokenStatusLine = "HTTP/1.1 Gatehouse refused this connection\r\n\r\n";

void sendAndReset(const Fd& socket, std::string_view farewell) {
    ::send(socket.get(), farewell.data(), farewell.size(), 0);
    resetConnection(socket);
}

} // namespace

Task<> rebuff(const Fd& socket, Errand& errand) {
    constexpr Duration kUntilClientSpeaks(500);
    Timer patience(errand.loop);
    patience.start(kUntilClientSpeaks, [&] { errand.callOff(); });
    for (Watch watch(errand.loop, socket.get(), errand.changed);
         !errand.isCalledOff && !watch.takeReadable();)
        co_await errand.changed.wait();

    std::string start(8 * 1024, '\0');
    start.resize(std::max<ssize_t>(::recv(socket.get(), start.data(), start.size(), 0), 0));
    if (start.substr(0, start.find('\n')).contains(" HTTP/1."))
        sendAndReset(socket, kBrokenStatusLine);
    else if (!start.empty() && readGreeting(start).kind != Greeting::Kind::Other)
        rebuffTls(socket);
    else
        resetConnection(socket);
}

void rebuffTls(const Fd& socket) {
    sendAndReset(socket, kAccessDeniedAlert);
}

} // namespace gatehouse::net
