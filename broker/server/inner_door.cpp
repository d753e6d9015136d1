#include "broker/server/inner_door.h"

#include "broker/protocol/text.h"
#include "broker/server/hook_door.h"
#include "broker/server/session_door.h"

#include <fmt/format.h>

namespace gatehouse::server {
namespace {

/// What a hello asks for that is not already so.
std::vector<std::string_view> claimsIn(const json::object& hello, const mediation::Session& session) {
    const policy::Subject& subject = session.subject();
    const std::pair<std::string_view, std::string_view> facts[] = {{"agent", subject.agent},
                                                                   {"workspace", subject.workspace},
                                                                   {"mode", nameOf(session.mode)},
                                                                   {"preset", {}}};
    std::vector<std::string_view> claims;
    for (const auto& [key, fact] : facts)
        if (const std::string claimed = textAt(hello, key); !claimed.empty() && claimed != fact)
            claims.push_back(key);
    if (!objectAt(hello, "environment").empty()) claims.emplace_back("environment");
    return claims;
}

class InnerDoor : public SessionDoor {
public:
    InnerDoor(std::shared_ptr<Connection> connection, mediation::Mediator& mediator,
              std::shared_ptr<mediation::Session> host, std::weak_ptr<Connection> outer, std::size_t& joined)
        : SessionDoor(std::move(connection), mediator), m_host(std::move(host)), m_joined(joined) {
        // The person is at the terminal of `gatehouse run`, and sees nothing that an inner server says.
        if (m_host->mode == Mode::Wrapped) m_onlooker = std::move(outer);
    }

    void leave() {
        if (m_session) --m_joined;
        stopCalls({Outcome::Cancelled, "The client that made the call has closed."});
    }

private:
    /// A client's config may name another agent in good faith, so a claim is set aside rather than refused.
    Task<Result<Welcome>> greet(const json::object& hello) override {
        if (m_joined >= InnerClients::kMaxAtOnce)
            co_return refuse("{} `gatehouse mcp` programs run in this session already; end one first",
                             InnerClients::kMaxAtOnce);
        ++m_joined;
        Welcome welcome{m_host};
        if (const auto claims = claimsIn(hello, *m_host); !claims.empty())
            welcome.notes.push_back(fmt::format(
                "Inside a sandbox, `gatehouse mcp` cannot choose another {}: it belongs to the session of "
                "\"{}\" in {}.",
                fmt::join(claims, " or "), m_host->subject().agent,
                protocol::printable(m_host->subject().workspace)));
        co_return welcome;
    }

    Task<> serveHook(Request& request, std::size_t size) override {
        return serveHookInside(m_connection, request, size, m_mediator, m_host, m_onlooker);
    }

    Result<> admit(mediation::Entrance entrance) const override {
        if (entrance != mediation::Entrance::Run) return {};
        return refuse("`gatehouse run` is not available inside a sandbox");
    }

    std::shared_ptr<mediation::Session> m_host;
    std::size_t& m_joined;
};

} // namespace

void InnerClients::accept(Fd socket) {
    // Some over the limit are let in, to be told of it.
    const auto session = m_session.lock();
    if (!session || m_connections.size() >= 2 * kMaxAtOnce) return;
    Loop& loop = session->services.loop;
    const auto connection = std::make_shared<Connection>(loop, std::move(socket));
    m_connections.insert(connection);
    loop.spawn(serve(shared_from_this(), connection, session));
}

void InnerClients::notifyAll(protocol::Notice notice) const {
    for (const auto& connection : m_connections)
        connection->notify(notice);
}

void InnerClients::close() {
    m_session.reset();
    for (const auto& connection : m_connections)
        connection->close();
}

Task<> InnerClients::serve([[maybe_unused]] std::shared_ptr<InnerClients> self,
                           std::shared_ptr<Connection> connection,
                           std::shared_ptr<mediation::Session> session) {
    InnerDoor door(connection, m_mediator, std::move(session), m_outer, m_joined);
    co_await door.serve();
    door.leave();
    m_connections.erase(connection);
}

void openInnerDoor(const std::shared_ptr<mediation::Session>& spoke, mediation::Mediator& mediator) {
    const auto inner = std::make_shared<InnerClients>(spoke, mediator, nullptr);
    spoke->onInnerClient = [inner](mediation::Call&, Fd socket) { inner->accept(std::move(socket)); };
    spoke->onToolsChanged = [inner] { inner->notifyAll(protocol::Notice::ToolsChanged); };
    spoke->onEnding = [inner] { inner->close(); };
}

} // namespace gatehouse::server
