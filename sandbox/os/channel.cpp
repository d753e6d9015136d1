#include "sandbox/os/channel.h"

#include "sandbox/os/datagram.h"
#include "sandbox/os/files.h"

#include <sys/mman.h>
#include <sys/socket.h>

namespace gatehouse {
namespace {

// A body that is too large for a datagram travels in a memory file, attached as the last descriptor.
constexpr std::size_t kMaxBodyBytes = 256 * 1024 * 1024;
constexpr std::string_view kBodyIsAttached = "@";

} // namespace

Result<std::pair<Channel, Channel>> Channel::makePair() {
    int ends[2];
    TRY(check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket pair"));
    return std::pair(Channel(Fd(ends[0])), Channel(Fd(ends[1])));
}

Result<> Channel::send(const json::object& body, const std::vector<int>& descriptors) const {
    if (descriptors.size() > kMaxDescriptors)
        return fail("cannot hand more than {} descriptors to a worker", kMaxDescriptors);
    const std::string text = json::serialize(body);
    if (text.size() <= kLargestDatagram) return sendDatagram(fd(), text, descriptors);
    const Fd spill = TRY(own(::memfd_create("message", MFD_CLOEXEC), "make a memory file"));
    TRY(writeAll(spill.get(), text));
    ::lseek(spill.get(), 0, SEEK_SET);
    std::vector<int> attached = descriptors;
    attached.push_back(spill.get());
    return sendDatagram(fd(), kBodyIsAttached, attached);
}

void Channel::sendError(const Error& error) const {
    // If this fails too, the other end learns of it when the channel closes.
    std::ignore = send({{"error", error.message}, {"errno", error.code}});
}

Result<Parcel> Channel::receive() const {
    auto [text, descriptors] = TRY(receiveDatagram(fd()));
    if (text == kBodyIsAttached && !descriptors.empty()) {
        // A guest could send a pipe, which would never end.
        if (!S_ISREG(TRY(statusOf(descriptors.back())).st_mode)) return fail("a worker's message is no file");
        text = TRY(readAll(descriptors.back().get(), kMaxBodyBytes));
        descriptors.pop_back();
    }
    Parcel parcel{TRY(parseObject(text)), std::move(descriptors)};
    if (parcel.body.contains("error"))
        return Failure(Error{textAt(parcel.body, "error"), Fault::Failed,
                             static_cast<int>(integerAt(parcel.body, "errno").value_or(0))});
    return parcel;
}

} // namespace gatehouse
