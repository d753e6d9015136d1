#include "broker/net/http/reader.h"

#include <boost/beast/http/basic_parser.hpp>

#include <cstring>

namespace gatehouse::net {
namespace {

namespace beast = boost::beast;

/// Where a parser leaves what it finds.
struct Findings {
    Head head;
    Headers trailers;
    std::string_view piece; ///< In the reader's buffer.
};

/// Beast's own containers would regroup the headers, mix the trailers in, and copy the body.
template <bool IsRequest>
class PlainParser : public beast::http::basic_parser<IsRequest> {
public:
    explicit PlainParser(Findings& findings) : m_found(findings) {
        this->header_limit(kHeadLimit);
        this->body_limit(boost::none);
    }

private:
    using Text = beast::string_view;
    using Code = beast::error_code;

    void on_request_impl(beast::http::verb, Text method, Text target, int version, Code&) override {
        m_found.head = {.method = method, .target = target, .minorVersion = version % 10};
    }
    void on_response_impl(int status, Text reason, int version, Code&) override {
        m_found.head = {.status = status, .reason = reason, .minorVersion = version % 10};
    }
    void on_field_impl(beast::http::field, Text name, Text value, Code&) override {
        (this->is_header_done() ? m_found.trailers : m_found.head.headers).push_back({name, value});
    }
    std::size_t on_body_impl(Text body, Code&) override { return (m_found.piece = body).size(); }
    std::size_t on_chunk_body_impl(std::uint64_t, Text body, Code&) override {
        return (m_found.piece = body).size();
    }
    void on_header_impl(Code&) override {}
    void on_body_init_impl(const boost::optional<std::uint64_t>&, Code&) override {}
    void on_chunk_header_impl(std::uint64_t, Text, Code&) override {}
    void on_finish_impl(Code&) override {}

    Findings& m_found;
};

Failure headTooLarge() {
    return badInput("its headers are over the limit of {} KiB", kHeadLimit >> 10);
}

Failure messageCutShort() {
    return Failure(Error{"the connection closed in the middle of a message", Fault::Failed, ECONNRESET});
}

} // namespace

struct MessageReader::State {
    explicit State(Wire& from) : wire(from) {}

    /// False at the wire's end.
    Task<Result<bool>> readMore() {
        if (unread.size() == kHeadLimit) co_return headTooLarge();
        if (!unread.empty()) std::memmove(buffer.get(), unread.data(), unread.size());
        unread = {buffer.get(), unread.size()};
        const auto count = co_await wire.read({buffer.get() + unread.size(), kHeadLimit - unread.size()});
        CO_CHECK(count);
        unread = {buffer.get(), unread.size() + *count};
        co_return *count > 0;
    }

    /// Whether the parser could go on with what has come.
    Result<bool> feed(auto& parser) {
        // Beast 1.81 asserts that it has all five bytes of an empty chunked body, once it has the first line.
        if (unread.empty() || (isAtFirstChunk && unread.starts_with('0') && unread.size() < 5)) return false;
        beast::error_code problem;
        const std::size_t used = parser.put(boost::asio::buffer(unread.data(), unread.size()), problem);
        unread.remove_prefix(used);
        if (used > 0) isAtFirstChunk = false;
        if (problem == beast::http::error::need_more) return false;
        if (problem == beast::http::error::header_limit) return headTooLarge();
        if (problem) return badInput("it is not valid HTTP/1.x ({})", problem.message());
        return true;
    }

    template <typename Parser>
    Task<Result<Head>> readHead(Parser& parser) {
        found = {};
        isAtFirstChunk = false;
        for (std::size_t size = 0; !parser.is_header_done();) {
            const std::size_t before = unread.size();
            const Result<bool> advanced = feed(parser);
            CO_CHECK(advanced);
            size += before - unread.size();
            if (size > kHeadLimit) co_return headTooLarge();
            if (*advanced) continue;
            const Result<bool> hasMore = co_await readMore();
            CO_CHECK(hasMore);
            if (!*hasMore) co_return messageCutShort();
        }
        framing = parser.is_done()          ? Framing::None
                  : parser.chunked()        ? Framing::Chunks
                  : parser.content_length() ? Framing::Length
                                            : Framing::UntilClose;
        isAtFirstChunk = framing == Framing::Chunks;
        found.head.framing = framing;
        found.head.keepsAlive = parser.keep_alive();
        co_return std::move(found.head);
    }

    template <typename Parser>
    Task<Result<std::string_view>> readPiece(Parser& parser) {
        found.piece = {};
        while (found.piece.empty() && !parser.is_done()) {
            const Result<bool> advanced = feed(parser);
            CO_CHECK(advanced);
            if (*advanced) continue;
            const Result<bool> hasMore = co_await readMore();
            CO_CHECK(hasMore);
            if (*hasMore) continue;
            if (framing != Framing::UntilClose) co_return messageCutShort();
            break;
        }
        co_return found.piece;
    }

    Wire& wire;
    std::unique_ptr<char[]> buffer = std::make_unique_for_overwrite<char[]>(kHeadLimit);
    std::string_view unread;
    Findings found;
    Framing framing = Framing::None;
    bool isAtFirstChunk = false;
    std::optional<PlainParser<true>> request;
    std::optional<PlainParser<false>> reply;
};

std::string Head::text() const {
    const std::string first = method.empty()
                                  ? fmt::format("HTTP/1.{} {:03} {}\r\n", minorVersion, status, reason)
                                  : fmt::format("{} {} HTTP/1.{}\r\n", method, target, minorVersion);
    return first + formatHeaders(headers);
}

MessageReader::MessageReader(Wire& wire) : m_state(std::make_unique<State>(wire)) {}

MessageReader::~MessageReader() = default;

Task<Result<bool>> MessageReader::awaitMessage() {
    if (!m_state->unread.empty()) co_return true;
    co_return co_await m_state->readMore();
}

bool MessageReader::hasUnread() const {
    return !m_state->unread.empty();
}

Task<Result<Head>> MessageReader::readRequest() {
    return m_state->readHead(m_state->request.emplace(m_state->found));
}

Task<Result<Head>> MessageReader::readReply(std::string_view requestMethod) {
    m_state->request.reset();
    m_state->reply.emplace(m_state->found).skip(requestMethod == "HEAD");
    return m_state->readHead(*m_state->reply);
}

Task<Result<std::string_view>> MessageReader::readBody() {
    return m_state->request ? m_state->readPiece(*m_state->request) : m_state->readPiece(*m_state->reply);
}

Headers MessageReader::takeTrailers() {
    return std::move(m_state->found.trailers);
}

Task<Result<std::string_view>> MessageReader::readRaw() {
    const Result<bool> hasMore = co_await awaitMessage();
    CO_CHECK(hasMore);
    co_return std::exchange(m_state->unread, {});
}

} // namespace gatehouse::net
