#include "broker/net/gate.h"

#include "broker/net/errands.h"
#include "broker/net/name_service.h"
#include "broker/net/ports.h"

namespace gatehouse::net {

Gate::Gate(mediation::Session& owner, Facilities& shared)
    : session(owner),
      trust(shared.trust),
      wallet(shared.secrets, owner.around),
      dialer(owner.services.loop, owner.around.caller),
      m_names(std::make_unique<NameService>(owner.services.loop)),
      m_ports(std::make_unique<Ports>(*this)) {}

Gate::~Gate() = default;

Need Gate::needFor(const Endpoint& endpoint) const {
    Need need{Capability::NetConnect, endpoint.text()};
    for (const Binding& secret : wallet.bindingsFor(endpoint, *session.services.policy.current())) {
        // One that no answer may be remembered for gets a question of its own.
        const policy::Verdict verdict =
            mediation::decide(session, {Capability::SecretUse, secret.name}).verdict;
        if (verdict.decision == Decision::Ask && verdict.rememberable) need.secrets.push_back(secret.name);
    }
    return need;
}

Result<std::shared_ptr<Passage>> Gate::passageTo(mediation::Call& call, Endpoint endpoint) {
    if (call.isWindingUp) return fail("the call has ended");
    return errandsOf(call).lend(std::move(endpoint));
}

Task<> Gate::takeBack(std::shared_ptr<Passage> passage, Ending why) {
    passage->sever(why);
    co_await errandsOf(passage->call).takeBack(*passage);
}

Result<> Gate::publish(mediation::Call& call, Port port, const Ruling& ruling) {
    return m_ports->publish(call, port, ruling);
}

Task<Result<mediation::Furnishings>> Gate::furnish(std::shared_ptr<const policy::Policy> policy) {
    const bool opensTls = wallet.mayBind(*policy) || policy->mayInspect(session.subject());
    auto furnishings = co_await trust.furnish(policy, opensTls);
    if (furnishings) furnishings->variables.merge(wallet.variables(*policy));
    co_return furnishings;
}

void Gate::attend(mediation::Call& call, Channel line) {
    m_names->start(session.sandboxes.nameQueries());
    errandsOf(call).attend(std::move(line));
}

Task<> Gate::finish(mediation::Call& call) {
    const auto found = m_errands.find(&call);
    if (found == m_errands.end()) co_return;
    co_await found->second->finish();
    m_errands.erase(found);
    call.isWindingUp = false; // a tool may go on to another command, or ask for more
}

void Gate::enforceTerms() {
    for (const auto& [call, errands] : m_errands)
        errands->enforceTerms();
    m_ports->enforceTerms();
}

Task<> Gate::close() {
    co_await m_ports->close();
    co_await m_names->close();
}

Errands* Gate::oldestErrands() const {
    const auto rank = [](const mediation::Call& call) { return std::pair(call.isWindingUp, call.arrived); };
    Errands* oldest = nullptr;
    for (const auto& [call, errands] : m_errands)
        if (call->view && (!oldest || rank(*call) < rank(oldest->call))) oldest = errands.get();
    return oldest;
}

Errands& Gate::errandsOf(mediation::Call& call) {
    std::unique_ptr<Errands>& errands = m_errands[&call];
    if (!errands) errands = std::make_unique<Errands>(*this, call);
    return *errands;
}

} // namespace gatehouse::net
