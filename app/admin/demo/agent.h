#pragma once

#include "app/admin/demo/audience.h"
#include "app/admin/demo/playground.h"

namespace gatehouse::app::demo {

struct ToolReply {
    std::string text;
    json::object facts;
    bool isError = false;
    bool wasAsked = false; ///< It waited for a person.
};

/// A small MCP client. It reaches Gatehouse as any other would, through `gatehouse mcp`.
class Agent {
public:
    explicit Agent(Audience& audience) : m_audience(audience) {}

    Result<> connect(const Playground& playground);
    Result<ToolReply> call(std::string_view tool, json::object arguments);

private:
    Result<ToolReply> request(std::string_view method, json::object params);
    Result<> send(json::object message);
    Result<json::object> receive();

    Audience& m_audience;
    Process m_server;
    Fd m_toServer;
    Fd m_fromServer;
    std::string m_unread;
    std::int64_t m_lastId = 0;
};

} // namespace gatehouse::app::demo
