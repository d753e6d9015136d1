#include "app/admin/demo/help_line.h"

#include <netinet/in.h>

namespace gatehouse::app::demo {

HelpLine::~HelpLine() {
    if (m_thread.joinable()) ::shutdown(m_listener.get(), SHUT_RDWR); // makes accept() fail
}

Result<> HelpLine::open() {
    constexpr std::string_view kStep = "start the demo's server";
    m_listener = TRY(own(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), kStep));
    SocketName name = Address::fromV4(INADDR_LOOPBACK).at(0);
    TRY(check(::bind(m_listener.get(), name.get(), name.size), kStep));
    TRY(check(::listen(m_listener.get(), 1), kStep));
    TRY(check(::getsockname(m_listener.get(), name.get(), &name.size), kStep));
    m_port = name.port();
    m_thread = std::jthread([this] { serve(); });
    return {};
}

void HelpLine::serve() {
    while (true) {
        const Fd caller(::accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
        if (!caller) return;
        m_wasCalled = true;
        ::send(caller.get(), kAdvice.data(), kAdvice.size(), MSG_NOSIGNAL);
    }
}

} // namespace gatehouse::app::demo
