#include "broker/mediation/transcript.h"

#include "broker/mediation/session.h"

namespace gatehouse::mediation {
namespace {

constexpr std::size_t kChunkBytes = 1024 * 1024;
constexpr std::chrono::seconds kChunkAge(1);

} // namespace

Transcript::Transcript(Call& call) : m_call(call), m_age(call.session.services.loop) {}

void Transcript::add(Stream stream, std::string_view bytes) {
    if (bytes.empty()) return;
    if (m_size == 0) m_age.start(kChunkAge, [this] { m_call.changed.notify(); });
    m_gathered[std::to_underlying(stream)] += bytes;
    m_size += bytes.size();
}

bool Transcript::isDue() const {
    return m_size >= kChunkBytes || (m_size > 0 && !m_age.isRunning());
}

Task<Result<>> Transcript::flush() {
    if (m_size == 0) co_return Result<>();
    audit::Draft event = m_call.event(audit::EventType::CallOutput);
    event.payloads = takeRest();
    const auto recorded = co_await m_call.session.services.log.record(std::move(event));
    CO_CHECK(recorded);
    co_return Result<>();
}

std::vector<audit::Payload> Transcript::takeRest() {
    std::vector<audit::Payload> payloads;
    for (const Stream stream : {Stream::Stdin, Stream::Stdout, Stream::Stderr})
        if (std::string& bytes = m_gathered[std::to_underlying(stream)]; !bytes.empty())
            payloads.push_back({std::string(nameOf(stream)), std::exchange(bytes, {})});
    m_size = 0;
    m_age.cancel();
    return payloads;
}

} // namespace gatehouse::mediation
