#include "sandbox/guest/frames.h"

#include <cstring>

namespace gatehouse::sandbox::tunnel {
namespace {

constexpr std::size_t kMostAttachments = 16;
constexpr std::size_t kHeaderBytes = 3 * sizeof(std::uint32_t);

Failure nonsense() {
    return fail("what came over the guest's link makes no sense");
}

void appendNumber(std::string& to, std::size_t number) {
    const auto word = static_cast<std::uint32_t>(number);
    to.append(reinterpret_cast<const char*>(&word), sizeof word);
}

Result<std::string_view> takeBytes(std::string_view& from, std::size_t count) {
    if (from.size() < count) return nonsense();
    const std::string_view taken = from.substr(0, count);
    from.remove_prefix(count);
    return taken;
}

Result<std::uint32_t> takeNumber(std::string_view& from, std::size_t most = ~0U) {
    std::uint32_t word = 0;
    const std::string_view bytes = TRY(takeBytes(from, sizeof word));
    std::memcpy(&word, bytes.data(), bytes.size());
    if (word > most) return nonsense();
    return word;
}

} // namespace

void appendFrame(std::string& link, const Frame& frame) {
    appendNumber(link, frame.stream);
    appendNumber(link, std::to_underlying(frame.type));
    appendNumber(link, frame.payload.size());
    link += frame.payload;
}

Result<std::optional<Frame>> takeFrame(std::string_view& link) {
    if (link.size() < kHeaderBytes) return std::nullopt;
    std::string_view rest = link;
    Frame frame{TRY(takeNumber(rest))};
    frame.type = static_cast<FrameType>(TRY(takeNumber(rest, std::to_underlying(FrameType::Deaf))));
    const std::size_t size = TRY(takeNumber(rest, kLargestFrame));
    if (rest.size() < size) return std::nullopt;
    frame.payload = rest.substr(0, size);
    link = rest.substr(size);
    return frame;
}

std::string encode(const Message& message) {
    std::string payload;
    appendNumber(payload, message.attachments.size());
    for (const Attachment& attachment : message.attachments) {
        appendNumber(payload, std::to_underlying(attachment.kind));
        appendNumber(payload, attachment.stream);
        appendNumber(payload, attachment.contents.size());
        payload += attachment.contents;
    }
    return payload + message.bytes;
}

Result<Message> decodeMessage(std::string_view payload) {
    Message message;
    message.attachments.resize(TRY(takeNumber(payload, kMostAttachments)));
    for (Attachment& attachment : message.attachments) {
        attachment.kind = static_cast<Kind>(TRY(takeNumber(payload, std::to_underlying(Kind::PipeToWrite))));
        attachment.stream = TRY(takeNumber(payload));
        const std::size_t size = TRY(takeNumber(payload));
        attachment.contents = TRY(takeBytes(payload, size));
    }
    message.bytes = payload;
    return message;
}

std::string encodeCredit(std::uint32_t bytes) {
    std::string payload;
    appendNumber(payload, bytes);
    return payload;
}

Result<std::uint32_t> decodeCredit(std::string_view payload) {
    return takeNumber(payload);
}

} // namespace gatehouse::sandbox::tunnel
