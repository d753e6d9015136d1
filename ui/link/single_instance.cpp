#include "ui/link/single_instance.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"

#include <QSocketNotifier>

#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <thread>

// A later launch sends one packet, its Purpose and then its activation token, and gets one byte back.
namespace gatehouse::ui {
namespace {

constexpr const char* kSeatSocket = "console.sock";
constexpr const char* kActivationToken = "XDG_ACTIVATION_TOKEN"; // lets a window come forward on Wayland
constexpr std::chrono::seconds kHandOverPatience{10};

/// Binds or connects through the open folder, so that its path may be of any length.
Result<Fd> seatSocket(const Fd& folder, int (*attach)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    joinPath(pathOf(folder), kSeatSocket).copy(address.sun_path, sizeof address.sun_path - 1);
    Fd socket =
        TRY(own(::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "make a socket"));
    TRY(check(attach(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "open",
              kSeatSocket));
    return socket;
}

bool handOver(const Fd& folder, Purpose purpose) {
    const auto socket = seatSocket(folder, ::connect);
    const QByteArray packet = static_cast<char>(purpose) + qgetenv(kActivationToken);
    char receipt = 0;
    return socket &&
           ::send(socket->get(), packet.data(), static_cast<std::size_t>(packet.size()), MSG_NOSIGNAL) > 0 &&
           waitReadable(socket->get(), kHandOverPatience) && ::recv(socket->get(), &receipt, 1, 0) == 1;
}

} // namespace

Result<std::optional<Seat>> takeSeatOrHandOver(const protocol::Home& home, Purpose purpose) {
    using namespace std::chrono_literals;
    TRY(home.prepare());
    const Fd folder = TRY(openFile(home.state, O_PATH | O_DIRECTORY));
    Fd lock = TRY(openFile(home.inState("console.lock"), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR));
    // The holder may be on its way in or out, so keep trying both.
    const auto deadline = std::chrono::steady_clock::now() + kHandOverPatience;
    while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) return systemError("lock", home.inState("console.lock"));
        if (handOver(folder, purpose)) return std::nullopt;
        if (std::chrono::steady_clock::now() > deadline)
            return fail("a console is open on {} but does not answer; end its process and try again",
                        home.state);
        std::this_thread::sleep_for(20ms);
    }
    ::unlinkat(folder.get(), kSeatSocket, 0);
    Fd listener = TRY(seatSocket(folder, ::bind));
    TRY(check(::listen(listener.get(), SOMAXCONN), "listen on", kSeatSocket));
    return Seat{std::move(lock), std::move(listener)};
}

SingleInstance::SingleInstance(Seat seat) : m_seat(std::move(seat)) {
    const auto* knock = new QSocketNotifier(m_seat.listener.get(), QSocketNotifier::Read, this);
    connect(knock, &QSocketNotifier::activated, this, &SingleInstance::acceptLaunch);
}

void SingleInstance::acceptLaunch() {
    const auto caller = std::make_shared<Fd>(
        ::accept4(m_seat.listener.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
    if (!*caller) return;
    auto* readable = new QSocketNotifier(caller->get(), QSocketNotifier::Read, this);
    connect(readable, &QSocketNotifier::activated, this, [this, caller, readable] {
        readable->setEnabled(false);
        readable->deleteLater();
        char packet[1024];
        const ssize_t size = ::recv(caller->get(), packet, sizeof packet, 0);
        if (size <= 0) return;
        if (size > 1) qputenv(kActivationToken, QByteArray(packet + 1, size - 1));
        ::send(caller->get(), packet, 1, MSG_NOSIGNAL);
        const auto purpose = static_cast<Purpose>(packet[0]);
        Q_EMIT launched(purpose == Purpose::Requests || purpose == Purpose::Hidden ? purpose
                                                                                   : Purpose::Window);
    });
}

} // namespace gatehouse::ui

#include "moc_single_instance.cpp"
