#include "broker/net/secrets/ssh_agent.h"

#include "broker/mediation/authorizer.h"
#include "broker/mediation/session.h"
#include "broker/net/secrets/ssh_line.h"
#include "broker/net/secrets/ssh_messages.h"
#include "broker/protocol/secret.h"
#include "broker/protocol/text.h"

#include <algorithm>

namespace gatehouse::net {
namespace {

bool mayUseSshAgent(mediation::Call& call) {
    const mediation::Session& session = call.session;
    if (session.services.policy.current() &&
        std::ranges::count(session.settings().secrets, protocol::kSshAgentSecret) != 0)
        return true;
    call.note(fmt::format(R"(This agent may not use the user's SSH agent. The user can allow it with )"
                          R"(secrets = ["{}"] in the agent's table of the policy.)",
                          protocol::kSshAgentSecret));
    return false;
}

Result<Fd> reachUsersSshAgent(const Environment& caller) {
    const auto named = caller.find("SSH_AUTH_SOCK");
    if (named == caller.end() || !named->second.starts_with('/'))
        return fail("SSH_AUTH_SOCK named no socket where this session was started");
    return ssh::connectToAgent(named->second);
}

mediation::Need needToSign(const ssh::SignRequest& request, std::string_view comment,
                           const std::optional<ssh::SessionBind>& bound) {
    const auto purpose = ssh::purposeOf(request.data, bound);
    mediation::Need need{.capability = Capability::SecretUse,
                         .target = std::string(protocol::kSshAgentSecret)};
    need.details =
        fmt::format("Signs: {}\nKey: {} ({})",
                    purpose.value_or(fmt::format("{} bytes of an unknown kind", request.data.size())),
                    protocol::printable(comment), ssh::fingerprintOf(request.key));
    if (!purpose)
        need.warnings.emplace_back("This is neither an SSH login nor a signature by ssh-keygen or git.");
    return need;
}

/// One client's talk with the user's agent. Each answer is nothing once the talk must end.
class SshRelay {
public:
    using Answer = std::optional<std::string>;

    SshRelay(mediation::Call& call, Fd agent, Errand& errand)
        : m_call(call), m_agent(std::move(agent), errand) {}

    Task<Answer> answer(std::string_view message) {
        if (message == ssh::kListKeys) co_return co_await forward(message);
        if (const auto request = ssh::readSignRequest(message)) co_return co_await sign(*request, message);
        if (auto bind = ssh::readSessionBind(message)) {
            const Answer reply = co_await forward(message);
            if (reply == ssh::kSuccess) m_bound = std::move(bind);
            co_return reply;
        }
        co_return decline(
            "A request to the SSH agent was refused. From a sandbox it lists keys and signs; it "
            "does not add, remove or lock keys.");
    }

private:
    Task<Answer> forward(std::string_view message) {
        const bool isSent = co_await m_agent.send(message);
        if (!isSent) co_return std::nullopt;
        co_return co_await m_agent.receive();
    }

    Task<Answer> sign(const ssh::SignRequest& request, std::string_view message) {
        const Answer listing = co_await forward(ssh::kListKeys);
        if (!listing) co_return std::nullopt;
        const auto comment = ssh::commentOf(request.key, *listing);
        if (!comment) co_return decline("The user's SSH agent does not hold the key that was to sign.");
        const mediation::Need need = needToSign(request, *comment, m_bound);
        const auto ruling = co_await mediation::clear(m_call, need);
        if (!ruling || !mayUseSshAgent(m_call)) co_return std::nullopt;
        if (!ruling->allows())
            co_return decline(fmt::format("A signature by the user's SSH agent was refused ({}): {}",
                                          ruling->verdict.rule, ruling->verdict.reason));
        co_return co_await forward(message);
    }

    Answer decline(std::string note) {
        m_call.note(std::move(note));
        return std::string(ssh::kFailure);
    }

    mediation::Call& m_call;
    ssh::Line m_agent;
    std::optional<ssh::SessionBind> m_bound; ///< The last that the agent accepted.
};

} // namespace

Task<> relaySshAgent(mediation::Call& call, Fd client, Errand& errand) {
    if (!mayUseSshAgent(call)) co_return;
    auto agent = reachUsersSshAgent(call.session.around.caller);
    if (!agent) {
        call.note(fmt::format("The user has no SSH agent to sign with: {}.", agent.error().message));
        co_return;
    }
    ssh::Line line(std::move(client), errand);
    SshRelay relay(call, std::move(*agent), errand);
    for (bool goesOn = true; goesOn;) {
        const auto message = co_await line.receive();
        if (!message || !mayUseSshAgent(call)) break;
        const auto answer = co_await relay.answer(*message);
        if (!answer) break;
        goesOn = co_await line.send(*answer);
    }
}

} // namespace gatehouse::net
