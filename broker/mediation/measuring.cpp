#include "broker/mediation/measuring.h"

#include "broker/mediation/tracer.h"
#include "broker/policy/contents.h"

namespace gatehouse::mediation {

Task<attest::Measurements> measure(Services& services, attest::Scope scope) {
    if (auto known = services.gauge.recall(scope)) co_return std::move(*known);
    co_return co_await services.loop.offload([&] { return services.gauge.measure(scope); });
}

Task<attest::Measurements> measureForSession(Services& services, const policy::Subject& subject, Mode mode) {
    const auto policy = services.policy.current();
    const policy::ServerTable* server = policy ? policy->contents().serverOf(subject) : nullptr;
    const bool isRemote = server && !server->settings.url.empty();
    const attest::Scope scope = !policy || mode == Mode::Hooked || isRemote
                                    ? attest::Scope::ofDecisions()
                                    : attest::Scope::ofSandbox(tracingFor(*policy, subject))
                                          .withEngine(policy->settingsFor(subject).isolation);
    attest::Measurements found = co_await measure(services, scope);
    found.merge(attest::measurePolicy(services.policy.current().get()));
    co_return found;
}

} // namespace gatehouse::mediation
