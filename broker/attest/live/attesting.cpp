#include "broker/attest/live/attesting.h"

#include "broker/attest/live/witness.h"
#include "broker/audit/reader.h"
#include "broker/mediation/measuring.h"
#include "broker/policy/levels.h"
#include "broker/protocol/message.h"

namespace gatehouse::attest {
namespace {

constexpr std::size_t kLargestTpmKey = 1024;

/// With the back ends that the policy names, and those that are in use.
Scope scopeOfStatement(const policy::Policy* policy, const std::vector<LiveSession>& sessions) {
    Scope scope = Scope::ofInstallation();
    for (const LiveSession& session : sessions)
        scope = scope.withEngine(fromName<Isolation>(session.isolation).value_or(Isolation::Namespace));
    if (!policy) return scope;
    for (const Isolation level : policy::levelsIn(*policy))
        scope = scope.withEngine(level);
    return scope;
}

/// Adds the log's key and checkpoint. Blocks.
Result<json::value> signWithTheLog(Statement statement, const protocol::Home& home) {
    const audit::SecretKey key = TRY(audit::loadKey(home, audit::KeyUse::Signing));
    statement.key = key.log.text();
    statement.checkpoint = TRY(audit::Reader(home).checkpoint()).value_or("");
    const auto latest = audit::SignedCheckpoint::parse(statement.checkpoint);
    if (!latest || !latest->isFrom(key.log))
        return refuse("the log's checkpoint is not signed by its key; run `gatehouse verify`");
    return Attestation::sign(statement, key).toJson();
}

} // namespace

Task<Result<json::value>> attestFor(const json::object& request, mediation::Services& services,
                                    const mediation::Mediator& mediator) {
    const auto nonce = readNonce(textAt(request, "nonce"));
    CO_CHECK(nonce);
    const auto tpmKey = bytesOfHex(textAt(request, "tpm_key"));
    if (!tpmKey || tpmKey->size() > kLargestTpmKey) co_return badInput("the TPM's key is malformed");
    const auto refreshed = co_await services.policy.refresh();
    CO_CHECK(refreshed);

    Statement statement{
        .nonce = *nonce, .product = std::string(protocol::productVersion()), .tpmKey = *tpmKey};
    // NOLINTNEXTLINE(*-unnecessary-copy-*): they come and go meanwhile
    const auto sessions = mediator.sessions();
    for (const auto& [id, session] : sessions) {
        if (session->ended) continue;
        const std::vector<LiveSession> entries = co_await enforcersOf(*session);
        std::ranges::copy(entries, std::back_inserter(statement.sessions));
    }
    const auto policy = services.policy.current();
    const Scope scope = scopeOfStatement(policy.get(), statement.sessions);
    statement.backends = scope.backends;
    statement.measurements = co_await mediation::measure(services, scope);
    statement.measurements.merge(measurePolicy(policy.get()));
    statement.time = formatTime(currentTime());
    co_return co_await services.loop.offload(
        [&] { return signWithTheLog(std::move(statement), services.home); });
}

} // namespace gatehouse::attest
