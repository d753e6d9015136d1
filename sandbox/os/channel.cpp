#include "sandbox/os/channel.h"

#include "sandbox/os/files.h"

#include <sys/mman.h>
#include <sys/socket.h>

#include <cstring>

namespace gatehouse {
namespace {

// A larger body travels in a memory file, attached as the last descriptor.
constexpr std::size_t kInlineBytes = 16 * 1024;
constexpr std::size_t kMaxBodyBytes = 256 * 1024 * 1024;
constexpr std::string_view kBodyIsAttached = "@";

struct alignas(cmsghdr) Attachments {
    char bytes[CMSG_SPACE(sizeof(int) * (Channel::kMaxDescriptors + 1))];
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

Result<std::pair<Channel, Channel>> Channel::makePair() {
    int ends[2];
    TRY(check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
    return std::pair(Channel(Fd(ends[0])), Channel(Fd(ends[1])));
}

Result<> Channel::send(const json::object& body, const std::vector<int>& descriptors) const {
    if (descriptors.size() > kMaxDescriptors)
        return fail("cannot hand more than {} descriptors to a worker", kMaxDescriptors);
    std::string text = json::serialize(body);
    std::vector<int> attached = descriptors;
    Fd spill;
    if (text.size() > kInlineBytes) {
        spill = TRY(own(::memfd_create("message", MFD_CLOEXEC), "make a memory file"));
        TRY(writeAll(spill.get(), text));
        ::lseek(spill.get(), 0, SEEK_SET);
        attached.push_back(spill.get());
        text = kBodyIsAttached;
    }

    iovec data{text.data(), text.size()};
    msghdr message{.msg_iov = &data, .msg_iovlen = 1};
    Attachments attachments{};
    if (!attached.empty()) {
        const std::size_t size = attached.size() * sizeof(int);
        message.msg_control = attachments.bytes;
        message.msg_controllen = CMSG_SPACE(size);
        cmsghdr* rights = CMSG_FIRSTHDR(&message);
        rights->cmsg_len = CMSG_LEN(size);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        std::memcpy(CMSG_DATA(rights), attached.data(), size);
    }
    return check(TEMP_FAILURE_RETRY(::sendmsg(fd(), &message, MSG_NOSIGNAL)), "reach the sandbox worker");
}

void Channel::sendError(const Error& error) const {
    // If this fails too, the other end learns of it when the channel closes.
    std::ignore = send({{"error", error.message}, {"errno", error.code}});
}

Result<Parcel> Channel::receive() const {
    char buffer[kInlineBytes];
    iovec data{buffer, sizeof buffer};
    Attachments attachments;
    msghdr message{.msg_iov = &data,
                   .msg_iovlen = 1,
                   .msg_control = attachments.bytes,
                   .msg_controllen = sizeof attachments.bytes};
    ssize_t size = -1;
    // ECONNRESET comes once, ahead of messages that the other end sent before it went.
    do {
        size = ::recvmsg(fd(), &message, MSG_CMSG_CLOEXEC);
    } while (size < 0 && (errno == EINTR || errno == ECONNRESET));
    TRY(check(size, "hear from the sandbox worker"));
    if (size == 0) return Failure(Error{"the sandbox worker ended unexpectedly", Fault::Failed, EPIPE});

    Parcel parcel{.descriptors = descriptorsOf(message)};
    if (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC))
        return fail("a worker's message was cut short: too many files are open");
    std::string text(buffer, static_cast<std::size_t>(size));
    if (text == kBodyIsAttached && !parcel.descriptors.empty()) {
        text = TRY(readAll(parcel.descriptors.back().get(), kMaxBodyBytes));
        parcel.descriptors.pop_back();
    }
    parcel.body = TRY(parseObject(text));
    if (parcel.body.contains("error"))
        return Failure(Error{textAt(parcel.body, "error"), Fault::Failed,
                             static_cast<int>(integerAt(parcel.body, "errno").value_or(0))});
    return parcel;
}

} // namespace gatehouse
