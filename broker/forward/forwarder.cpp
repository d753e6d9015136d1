#include "broker/forward/forwarder.h"

#include <algorithm>
#include <ranges>

namespace gatehouse::forward {
namespace {

std::span<const policy::Forward> destinationsOf(const mediation::PolicySource& source) {
    if (!source.current()) return {};
    return source.current()->audit().forward;
}

} // namespace

Forwarder::Forwarder(mediation::Services& services, net::Trust& trust, std::string key)
    : m_services(services),
      m_trust(trust),
      m_feed(services.loop, services.home, services.log, std::move(key)),
      m_courierEnded(services.loop) {}

void Forwarder::noticeGrowth() {
    for (Courier& courier : m_couriers | std::views::values)
        courier.noticeGrowth();
}

void Forwarder::followPolicy() {
    if (std::exchange(m_edition, m_services.policy.edition()) == m_services.policy.edition()) return;
    for (auto& [url, courier] : m_couriers) {
        if (std::ranges::count(destinationsOf(m_services.policy), url, &policy::Forward::url) > 0)
            courier.retryNow();
        else
            courier.finish();
    }
    startMissing();
}

json::array Forwarder::report() const {
    json::array entries;
    for (const policy::Forward& where : destinationsOf(m_services.policy))
        if (const auto found = m_couriers.find(where.url); found != m_couriers.end())
            entries.emplace_back(found->second.delivery().report(m_services.log.size()));
    return entries;
}

Task<> Forwarder::close() {
    m_isClosing = true;
    for (Courier& courier : m_couriers | std::views::values)
        courier.finish();
    while (!m_couriers.empty())
        co_await m_courierEnded.wait();
}

void Forwarder::startMissing() {
    if (m_isClosing) return;
    for (const policy::Forward& where : destinationsOf(m_services.policy))
        if (m_couriers.try_emplace(where.url, m_services, m_feed, m_trust, where).second)
            m_services.loop.spawn(keep(where.url));
}

Task<> Forwarder::keep(std::string url) {
    co_await m_couriers.at(url).run();
    m_couriers.erase(url);
    m_courierEnded.notify();
    startMissing(); // it may have come back into the policy while it finished
}

} // namespace gatehouse::forward
