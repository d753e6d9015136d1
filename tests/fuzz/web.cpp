// What web servers send, and the URLs that lead to them.

#include "broker/gateway/remote/event_stream.h"
#include "broker/net/fetch/charset.h"
#include "broker/net/fetch/url.h"
#include "broker/net/http/frames.h"
#include "broker/net/http/unmasker.h"
#include "broker/protocol/text.h"
#include "tests/fuzz/target.h"

#include <algorithm>

namespace gatehouse::fuzz {
namespace {

constexpr std::string_view kLentSecret = "lent-secret-value";

net::Redactor redactorOfLentSecret() {
    net::Redactor redactor;
    redactor.add(kLentSecret);
    return redactor;
}

std::string payloadsOf(const std::vector<std::string_view>& pieces) {
    net::Unmasker unmasker;
    std::string payloads;
    for (const std::string_view piece : pieces)
        payloads += unmasker.read(piece);
    return payloads;
}

/// Nothing if a frame is refused.
std::optional<std::string> redactedFrames(const std::vector<std::string_view>& pieces) {
    net::Redactor redactor = redactorOfLentSecret();
    net::FrameRedactor frames(redactor);
    std::string passed;
    for (const std::string_view piece : pieces) {
        const auto next = frames.pass(piece);
        if (!next) return std::nullopt;
        passed += *next;
    }
    return passed;
}

bool runWebSocket(std::string_view input) {
    expect(payloadsOf(piecesOf(input)) == payloadsOf({input}), "cuts change no payload");
    const auto whole = redactedFrames({input});
    const auto cut = redactedFrames(piecesOf(input));
    expect(whole.has_value() == cut.has_value(), "cuts change no refusal");
    if (!whole) return false;
    expect(payloadsOf({*cut}) == payloadsOf({*whole}), "cuts change nothing that is passed on");
    expect(redactedFrames({*cut}).has_value(), "what is passed on is frames");
    return true;
}

Seeds webSocketSeeds() {
    return {"\x81" + counted(1, fmt::format("the key is {}.", kLentSecret)),
            '\x01' + counted(1, kLentSecret.substr(0, 6)) + "\x89" + counted(1, "ping") + "\x80\x7e" +
                counted(2, std::string(kLentSecret.substr(6)) + std::string(130, ' '))};
}

bool runRedactor(std::string_view input) {
    net::Redactor redactor = redactorOfLentSecret();
    const std::string whole = redactor.redact(input);
    expect(whole.size() == input.size() && !whole.contains(kLentSecret),
           "the secret goes and the length stays");
    std::string cut;
    for (const std::string_view piece : piecesOf(input))
        cut += redactor.pass(piece);
    expect(cut + redactor.finish() == whole, "cuts change nothing");
    return redactor.hasRedacted();
}

Seeds redactorSeeds() {
    return {fmt::format("Bearer {0}{0}\r\n", kLentSecret),
            "Basic " + protocol::toBase64(fmt::format("user:{}", kLentSecret))};
}

std::optional<std::pair<std::vector<gateway::StreamEvent>, std::string>>
eventsAndLastId(const std::vector<std::string_view>& pieces) {
    gateway::Bookmark bookmark;
    gateway::EventStream stream(bookmark, 200);
    std::vector<gateway::StreamEvent> events;
    for (const std::string_view piece : pieces) {
        const auto more = stream.take(piece);
        if (!more) return std::nullopt;
        events.insert(events.end(), more->begin(), more->end());
    }
    return std::pair(events, bookmark.lastId);
}

bool runEventStream(std::string_view input) {
    const auto whole = eventsAndLastId({input});
    expect(eventsAndLastId(piecesOf(input)) == whole, "cuts change nothing");
    return whole && !whole->first.empty();
}

Seeds eventStreamSeeds() {
    return {"\xef\xbb\xbfid: 1\r\nretry: 500\r\ndata: {}\r\n\r\n",
            ": note\nevent: other\ndata\ndata:two\r\r"};
}

bool runUrl(std::string_view input) {
    const auto [written, location] = firstLineAndRest(input);
    const auto first = net::Url::parse(written);
    if (!first) return false;
    for (const net::Url& url : {*first, first->follow(location).value_or(*first)}) {
        const std::string text = url.text();
        expect(std::ranges::all_of(text, [](char byte) { return byte > ' ' && byte < 0x7f; }),
               "nothing in a URL can end a request's line");
        if (text.size() > net::Url::kLongest) continue;
        const net::Url again = expectValue(net::Url::parse(text));
        expect(again.hasOriginOf(url) && again.target == url.target, "a URL reads back as it is recorded");
    }
    return true;
}

Seeds urlSeeds() {
    return {"https://user:word@Example.test:8443/a/../b c?q=%41é#part\n../other?x",
            "http://[2001:db8::7]/\n//bücher.example/", "http://192.0.2.7\nhttps://example.test./%2e%2e/"};
}

bool runCharset(std::string_view input) {
    const auto [contentType, body] = firstLineAndRest(input);
    const auto text = net::bodyAsText(body, contentType);
    expect(!text || protocol::isUtf8(*text), "any text comes out as UTF-8");
    return text.has_value();
}

Seeds charsetSeeds() {
    return {"text/plain; charset=\"ISO-8859-1\"\ncaf\xe9", "text/html\n<meta charset=shift_jis>\x82\xa0",
            "application/xml\n<?xml version='1.0' encoding='koi8-r'?>\xc1",
            std::string("text/plain\n\xff\xfeh\0i\0", 17)};
}

} // namespace

GATEHOUSE_FUZZ("websocket", runWebSocket, webSocketSeeds)
GATEHOUSE_FUZZ("redactor", runRedactor, redactorSeeds)
GATEHOUSE_FUZZ("event-stream", runEventStream, eventStreamSeeds)
GATEHOUSE_FUZZ("url", runUrl, urlSeeds)
GATEHOUSE_FUZZ("charset", runCharset, charsetSeeds)

} // namespace gatehouse::fuzz
