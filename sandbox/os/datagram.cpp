#include "sandbox/os/datagram.h"

#include <sys/socket.h>

#include <algorithm>
#include <climits>
#include <cstring>

namespace gatehouse {
namespace {

Failure workerEnded() {
    return Failure(Error{"the sandbox worker ended unexpectedly; try again", Fault::Failed, EPIPE});
}

struct alignas(cmsghdr) Attachments {
    char bytes[CMSG_SPACE(sizeof(int) * kMostDescriptorsInDatagram)];
};

std::vector<Fd> descriptorsOf(msghdr& message) {
    std::vector<Fd> descriptors;
    for (cmsghdr* part = CMSG_FIRSTHDR(&message); part; part = CMSG_NXTHDR(&message, part)) {
        if (part->cmsg_level != SOL_SOCKET || part->cmsg_type != SCM_RIGHTS) continue;
        for (std::size_t at = 0; at < part->cmsg_len - CMSG_LEN(0); at += sizeof(int)) {
            int fd = -1;
            std::memcpy(&fd, CMSG_DATA(part) + at, sizeof fd);
            descriptors.emplace_back(fd);
        }
    }
    return descriptors;
}

} // namespace

Result<> sendDatagram(int socket, std::string_view bytes, const std::vector<int>& descriptors) {
    if (descriptors.size() > kMostDescriptorsInDatagram)
        return fail("cannot hand more than {} descriptors to a worker", kMostDescriptorsInDatagram);
    iovec data{const_cast<char*>(bytes.data()), bytes.size()};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1};
    Attachments attachments{};
    if (!descriptors.empty()) {
        const std::size_t size = descriptors.size() * sizeof(int);
        message.msg_control = attachments.bytes;
        message.msg_controllen = CMSG_SPACE(size);
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_len = CMSG_LEN(size);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    }
    const ssize_t sent = TEMP_FAILURE_RETRY(::sendmsg(socket, &message, MSG_NOSIGNAL));
    if (sent < 0 && (errno == EPIPE || errno == ECONNRESET)) return workerEnded();
    return check(sent, "reach the sandbox worker");
}

Result<Datagram> receiveDatagram(int socket) {
    char buffer[kLargestDatagram];
    iovec data{buffer, sizeof buffer};
    Attachments attachments;
    msghdr message{.msg_iov = &data,
                   .msg_iovlen = 1,
                   .msg_control = attachments.bytes,
                   .msg_controllen = sizeof attachments.bytes};
    ssize_t size = -1;
    // ECONNRESET comes once, ahead of messages that the other end sent before it went.
    do {
        size = ::recvmsg(socket, &message, MSG_CMSG_CLOEXEC);
    } while (size < 0 && (errno == EINTR || errno == ECONNRESET));
    TRY(check(size, "hear from the sandbox worker"));
    if (size == 0) return workerEnded();

    Datagram datagram{{buffer, static_cast<std::size_t>(size)}, descriptorsOf(message)};
    if (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC))
        return fail("a worker's message was cut short: too many files are open");
    return datagram;
}

std::vector<int> numbersOf(const std::vector<Fd>& descriptors) {
    std::vector<int> numbers(descriptors.size());
    std::ranges::transform(descriptors, numbers.begin(), &Fd::get);
    return numbers;
}

void closeAllBut(std::vector<int> kept) {
    std::ranges::sort(kept);
    unsigned from = STDERR_FILENO + 1;
    for (const int fd : kept) {
        if (std::cmp_less(fd, from)) continue;
        if (std::cmp_greater(fd, from)) ::close_range(from, static_cast<unsigned>(fd) - 1, 0);
        from = static_cast<unsigned>(fd) + 1;
    }
    ::close_range(from, INT_MAX, 0); // gVisor takes no more
}

} // namespace gatehouse
