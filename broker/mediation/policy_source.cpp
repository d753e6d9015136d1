#include "broker/mediation/policy_source.h"

#include "broker/policy/spelling.h"

namespace gatehouse::mediation {
namespace {

/// The value that follows a key's name, without its opening quotes. Empty if no "=" follows.
std::string_view valueAfterKey(std::string_view rest) {
    const auto skip = [&](std::string_view letters) {
        rest.remove_prefix(std::min(rest.find_first_not_of(letters), rest.size()));
    };
    skip("\"' \t");
    if (!rest.starts_with('=')) return {};
    skip("= \t");
    const char quote = rest.starts_with('\'') ? '\'' : '"';
    const bool maySpanLines = rest.starts_with(std::string(3, quote));
    if (!maySpanLines && rest.starts_with(std::string(2, quote))) return {};
    skip(maySpanLines ? "\"'\r\n" : "\"'");
    const std::string_view line = rest.substr(0, rest.find('\n'));
    // A password may hold a space or a quote.
    return line.substr(0, line.find_first_of(" \t", line.find(quote)));
}

/// It works on the text, since a policy that does not parse is recorded too, and so are comments.
std::string withoutProxyLogins(std::string_view text) {
    constexpr std::string_view kKey = "proxy";
    constexpr std::string_view kAfterScheme = "://";
    const std::string lower = policy::lowerCase(text);
    std::string shown;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = lower.find(kKey, at)) != std::string::npos;) {
        at += kKey.size();
        const std::string_view url = valueAfterKey(text.substr(at));
        if (url.empty()) continue;
        const auto start = static_cast<std::size_t>(url.data() - text.data());
        at = start + url.size();
        const std::size_t end = url.rfind('@');
        if (end == std::string_view::npos) continue;
        const std::size_t mark = url.find(kAfterScheme);
        const std::size_t login = start + (mark < end ? mark + kAfterScheme.size() : 0);
        shown.append(text.substr(copied, login - copied)).append("***");
        copied = start + end;
    }
    return shown.append(text.substr(copied));
}

} // namespace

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
    if (reading.sources.user) event.payloads.push_back({"policy", withoutProxyLogins(*reading.sources.user)});
    if (reading.sources.admin)
        event.payloads.push_back({"admin_policy", withoutProxyLogins(*reading.sources.admin)});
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
