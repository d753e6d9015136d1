#include "broker/guard/token/token_guard.h"

#include "broker/guard/context.h"
#include "broker/policy/narrowing.h"

namespace gatehouse::guard {
namespace {

/// The tools of ours that do what a hooked client's own tool is about to do.
std::vector<std::string_view> toolsEquivalentTo(Capability capability) {
    switch (capability) {
    case Capability::Exec:
    case Capability::HostExec: return {"run_command"};
    case Capability::FsRead: return {"read_file", "search_files", "list_directory"};
    case Capability::FsWrite: return {"write_file", "edit_file"};
    case Capability::NetConnect: return {"fetch_url"};
    default: return {};
    }
}

std::optional<Objection> lacksEveryTool(const policy::Subject& subject,
                                        const std::vector<std::string_view>& tools) {
    std::optional<policy::Verdict> denial;
    for (const std::string_view tool : tools) {
        denial = policy::beyondTools(subject, tool);
        if (!denial) break;
    }
    if (!denial) return std::nullopt;
    return Objection{Decision::Deny, denial->rule,
                     fmt::format("This counts as {}. {}", tools.front(), denial->reason)};
}

class TokenGuard : public Guard {
public:
    TokenGuard(TokenBook& book, Session& session)
        : m_book(book),
          m_session(session),
          m_token(session.subject().warrant ? session.subject().warrant->token : ""),
          m_wasSpawned(session.subject().warrant && session.subject().warrant->giver) {
        if (!m_token.empty()) m_book.noticeStart(session);
    }

    std::optional<Objection> admit(Call& call) override {
        if (m_token.empty()) return m_wasSpawned ? std::nullopt : objectionToBareName();
        // It stays lapsed, even if the clock is put back.
        if (!m_lapse) m_lapse = m_book.objectionTo(m_token);
        if (m_lapse) return m_lapse;
        // A spawned agent's command is the policy's, but that of `gatehouse run` is the bearer's choice.
        if (call.request.entrance == mediation::Entrance::Run && !m_wasSpawned && !m_session.parent)
            return lacksEveryTool(m_session.subject(), {"run_command"});
        return std::nullopt;
    }

    Task<Objections> examine(Call& call, const Need& need) override {
        Objections objections;
        if (call.request.entrance == mediation::Entrance::Hook && m_session.subject().warrant)
            if (auto objection = lacksEveryTool(m_session.subject(), toolsEquivalentTo(need.capability)))
                objections.push_back(std::move(*objection));
        co_return objections;
    }

    Task<> close() override {
        if (m_token.empty()) co_return;
        if (!m_lapse) m_lapse = m_book.objectionTo(m_token);
        m_book.noticeEnd(m_session);
    }

private:
    std::optional<Objection> objectionToBareName() const {
        const std::string& agent = m_session.subject().agent;
        if (!m_session.services.policy.current()->settingsFor(agent).requiresToken) return std::nullopt;
        return Objection{
            Decision::Deny, "token.required",
            fmt::format(R"(The policy requires a token of the agent "{}", and this session showed )"
                        "none. Start it with --token-file.",
                        agent)};
    }

    TokenBook& m_book;
    Session& m_session;
    const std::string m_token; ///< Its id, or empty.
    const bool m_wasSpawned;   ///< Then its parent's agent.spawn decision vouches for it.
    std::optional<Objection> m_lapse;
};

} // namespace

std::unique_ptr<Guard> makeTokenGuard(TokenBook& book, Session& session) {
    return std::make_unique<TokenGuard>(book, session);
}

} // namespace gatehouse::guard
