#include "broker/server/agent_door.h"

#include "broker/clients/presets.h"
#include "broker/protocol/text.h"
#include "broker/server/hook_door.h"
#include "broker/server/inner_door.h"
#include "broker/server/session_door.h"
#include "broker/server/tokens_door.h"

namespace gatehouse::server {
namespace {

mediation::Hello readHello(const json::object& with) {
    mediation::Hello hello{textAt(with, "agent"), textAt(with, "workspace"),
                           enumAt<Mode>(with, "mode").value_or(Mode::Connected), textAt(with, "client"),
                           textMapAt(with, "environment")};
    // A connected client talks to its model from outside, so its commands have no call for those hosts.
    if (hello.mode == Mode::Wrapped)
        hello.preset = clients::presetFor(textAt(with, "preset"), hello.environment);
    return hello;
}

class AgentDoor : public SessionDoor {
public:
    AgentDoor(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop,
              hooks::HookedSessions& hooked, const guard::TokenBook& tokens)
        : SessionDoor(std::move(connection), mediator),
          m_desktop(desktop),
          m_hooked(hooked),
          m_tokens(tokens) {}

    Task<> endSession() {
        if (!m_session) co_return;
        m_inner->close();
        co_await m_mediator.end(m_session, mediation::SessionEnd::Closed);
    }

private:
    Task<Result<Welcome>> greet(const json::object& with) override {
        mediation::Hello hello = readHello(with);
        if (hello.mode == Mode::Server) co_return badInput("only the broker starts a server's session");
        if (hello.mode == Mode::Hooked) co_return badInput("a hooked session starts with a hook's event");
        const auto taken = takeToken(m_tokens, with, hello);
        CO_CHECK(taken);
        m_desktop.learnFrom(hello.environment);
        const auto opened = co_await m_mediator.open(hello);
        CO_CHECK(opened);
        listenTo(*opened);
        Welcome welcome{*opened};
        if (welcome.session->around.hasScratchWorkspace())
            welcome.notes.push_back(
                fmt::format("{} holds the whole home folder, so this session has an empty scratch workspace "
                            "that is lost when it ends. Start in a project's folder, or give --workspace.",
                            protocol::printable(hello.workspace)));
        co_return welcome;
    }

    Task<> serveHook(Request& request, std::size_t size) override {
        return serveHookOutside(m_connection, request, size, m_mediator, m_hooked, m_desktop, m_tokens);
    }

    void listenTo(const std::shared_ptr<mediation::Session>& session) {
        m_inner = std::make_shared<InnerClients>(session, m_mediator, m_connection);
        session->onInnerClient = [inner = m_inner](mediation::Call&, Fd socket) {
            inner->accept(std::move(socket));
        };
        session->onToolsChanged = [connection = m_connection, inner = m_inner] {
            connection->notify(protocol::Notice::ToolsChanged);
            inner->notifyAll(protocol::Notice::ToolsChanged);
        };
    }

    Desktop& m_desktop;
    hooks::HookedSessions& m_hooked;
    const guard::TokenBook& m_tokens;
    std::shared_ptr<InnerClients> m_inner;
};

} // namespace

Task<> serveAgent(std::shared_ptr<Connection> connection, mediation::Mediator& mediator, Desktop& desktop,
                  hooks::HookedSessions& hooked, const guard::TokenBook& tokens) {
    AgentDoor door(std::move(connection), mediator, desktop, hooked, tokens);
    co_await door.serve();
    co_await door.endSession();
}

} // namespace gatehouse::server
