#include "sandbox/guest/likeness.h"

#include "sandbox/os/address.h"
#include "sandbox/os/files.h"
#include "sandbox/os/process.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/mman.h>

namespace gatehouse::sandbox::tunnel {
namespace {

int optionOf(const Fd& socket, int option) {
    int value = 0;
    socklen_t size = sizeof value;
    ::getsockopt(socket.get(), SOL_SOCKET, option, &value, &size);
    return value;
}

Result<Likeness> socketPair(int type) {
    int ends[2];
    TRY(check(::socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
    return Likeness{Fd(ends[0]), Fd(ends[1])};
}

/// Only TCP can be reset. An engine's loopback is its own, so nobody else connects meanwhile.
Result<Likeness> tcpPair() {
    const auto makeSocket = [] {
        return own(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket");
    };
    const Fd listener = TRY(makeSocket());
    SocketName name = Address::fromV4(INADDR_LOOPBACK).at(0);
    TRY(check(::bind(listener.get(), name.get(), name.size), "bind a socket"));
    TRY(check(::listen(listener.get(), 1), "listen"));
    TRY(check(::getsockname(listener.get(), name.get(), &name.size), "read a socket's address"));
    Likeness pair{.kept = TRY(makeSocket())};
    TRY(check(::connect(pair.kept.get(), name.get(), name.size), "connect"));
    pair.handed = TRY(own(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC), "accept"));
    return pair;
}

Result<Likeness> fileWith(std::string_view contents) {
    Fd file = TRY(own(::memfd_create("message", MFD_CLOEXEC), "make a memory file"));
    TRY(writeAll(file.get(), contents));
    ::lseek(file.get(), 0, SEEK_SET);
    return Likeness{std::move(file)};
}

} // namespace

Kind kindOf(const Fd& descriptor) {
    const auto status = statusOf(descriptor);
    switch (status ? status->st_mode & S_IFMT : 0) {
    case S_IFREG: return status->st_size > 0 ? Kind::File : Kind::Other;
    case S_IFCHR: return ::isatty(descriptor.get()) ? Kind::Socket : Kind::Other;
    case S_IFIFO:
        return (::fcntl(descriptor.get(), F_GETFL) & O_ACCMODE) == O_WRONLY ? Kind::PipeToWrite
                                                                            : Kind::PipeToRead;
    case S_IFSOCK:
        if (optionOf(descriptor, SO_TYPE) != SOCK_STREAM) return Kind::Messages;
        return optionOf(descriptor, SO_DOMAIN) == AF_UNIX ? Kind::Socket : Kind::Tcp;
    default: return Kind::Other;
    }
}

Result<Likeness> makeLikeness(const Attachment& attachment) {
    switch (attachment.kind) {
    case Kind::Other:
    case Kind::File: return fileWith(attachment.contents);
    case Kind::Messages: return socketPair(SOCK_SEQPACKET);
    case Kind::Tcp: return tcpPair();
    case Kind::Socket: return socketPair(SOCK_STREAM);
    case Kind::PipeToRead:
    case Kind::PipeToWrite: break;
    }
    Pipe pipe = TRY(makePipe());
    if (attachment.kind == Kind::PipeToWrite) std::swap(pipe.reader, pipe.writer);
    return Likeness{std::move(pipe.reader), std::move(pipe.writer)};
}

void prepareReset(const Fd& socket) {
    constexpr linger kNone{1, 0};
    ::setsockopt(socket.get(), SOL_SOCKET, SO_LINGER, &kNone, sizeof kNone);
}

} // namespace gatehouse::sandbox::tunnel
