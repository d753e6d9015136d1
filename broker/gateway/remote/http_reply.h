#pragma once

#include "broker/gateway/remote/event_stream.h"
#include "broker/net/fetch/exchange.h"

namespace gatehouse::gateway {

/// Turns one HTTP reply of a remote server into its JSON-RPC messages, whether it is JSON or a stream.
class HttpReply : public net::Receiver {
public:
    /// `bookmark` outlives it.
    explicit HttpReply(Bookmark& bookmark) : m_bookmark(bookmark) {}

    /// Call once the body has ended well.
    void finish();

    bool succeeded() const { return head.status / 100 == 2; }
    bool isStream() const { return m_events.has_value(); }

    /// Whether it says that the session which the request named is gone.
    bool disownsSession() const;

    /// The `error` for a request that got this in place of its response.
    json::object asError(const net::Url& url) const;

    /// Both say whether to read on, and must be set.
    std::function<net::Appetite()> onHead;
    std::function<net::Appetite(json::object message)> onMessage;

    net::Redactor redactor;
    net::Head head;      ///< Its status is 0 until it has come.
    std::string problem; ///< Why the body could not be read, if so.

private:
    net::Appetite takeHead(const net::Head& received) override;
    net::Appetite takeBody(std::string_view piece) override;
    net::Appetite takeText(std::string_view text);
    Result<json::value> parse(std::string_view text);
    std::string explain(const net::Url& url) const;
    std::string serversWords() const;

    Bookmark& m_bookmark;
    std::optional<EventStream> m_events;
    std::string m_body;
    json::object m_complaint; ///< The JSON body of a failure.
};

} // namespace gatehouse::gateway
