#include "broker/mediation/policy_source.h"

namespace gatehouse::mediation {

PolicySource::PolicySource(Loop& loop, audit::Recorder& log, protocol::Home home)
    : m_loop(loop), m_log(log), m_home(std::move(home)), m_loading(loop) {}

Task<Result<>> PolicySource::refresh() {
    if (read() == m_last) co_return Result<>();
    const auto turn = co_await m_loading.enter();
    Reading reading = read();
    if (m_last && reading != m_last) reading = co_await readSettled();
    if (reading == m_last) co_return Result<>();

    Result<std::shared_ptr<const policy::Policy>> loaded = badInput("{}", reading.failure);
    if (reading.failure.empty())
        loaded = co_await m_loop.offload([&] { return policy::load(reading.sources, m_home); });

    audit::Draft event{audit::EventType::PolicyLoaded};
    event.fields["ok"] = loaded.has_value();
    if (reading.sources.user) event.payloads.push_back({"policy", *reading.sources.user});
    if (reading.sources.admin) event.payloads.push_back({"admin_policy", *reading.sources.admin});
    if (!loaded) event.payloads.push_back({"error", loaded.error().message});
    const auto recorded = co_await m_log.record(std::move(event));
    CO_CHECK(recorded);

    m_last = std::move(reading);
    m_problem = loaded ? "" : loaded.error().message;
    if (loaded) {
        m_current = std::move(*loaded);
        ++m_edition;
    }
    if (onChange) onChange();
    co_return Result<>();
}

PolicySource::Reading PolicySource::read() const {
    auto sources = policy::readSources(m_home);
    return sources ? Reading{std::move(*sources), {}} : Reading{{}, sources.error().message};
}

/// While an editor saves, the file is briefly missing or half written, and either could loosen the rules.
Task<PolicySource::Reading> PolicySource::readSettled() {
    constexpr Duration kQuietTime(25);
    constexpr int kMostRounds = 40;
    Reading reading = read();
    for (int round = 0; round < kMostRounds; ++round) {
        co_await sleepFor(m_loop, kQuietTime);
        const Reading before = std::exchange(reading, read());
        if (reading == before) break;
    }
    co_return reading;
}

} // namespace gatehouse::mediation
