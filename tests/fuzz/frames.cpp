// The streams between our own programs, and from an MCP client.

#include "sandbox/guest/frames.h"
#include "broker/mcp/lines.h"
#include "broker/protocol/frame.h"
#include "tests/fuzz/target.h"

namespace gatehouse::fuzz {
namespace {

namespace tunnel = sandbox::tunnel;

/// The frames as they would be sent on, and whether the stream broke after them.
std::pair<std::string, bool> reframed(const std::vector<std::string_view>& pieces) {
    protocol::FrameReader reader;
    std::string frames;
    for (const std::string_view piece : pieces) {
        reader.feed(piece);
        auto frame = reader.next();
        for (; frame && *frame; frame = reader.next())
            frames += protocol::encodeFrame((*frame)->lane, (*frame)->bytes);
        if (!frame) return {frames, true};
    }
    return {frames, false};
}

bool runFrames(std::string_view input) {
    const auto whole = reframed({input});
    expect(input.starts_with(whole.first), "frames encode to the bytes that they came from");
    expect(reframed(piecesOf(input)) == whole, "cuts change nothing");
    return whole.first == input;
}

Seeds frameSeeds() {
    using protocol::encodeFrame, protocol::Lane;
    return {encodeFrame({{"id", 1}, {"verb", "call"}}),
            encodeFrame(Lane::Stdin, "yes\n") + encodeFrame(Lane::Stdin, "") +
                encodeFrame(Lane::Terminal, std::string(300, 'x'))};
}

bool runTunnel(std::string_view input) {
    std::string again;
    std::string_view link = input;
    for (auto next = tunnel::takeFrame(link); next && *next; next = tunnel::takeFrame(link)) {
        const tunnel::Frame frame = **next;
        tunnel::appendFrame(again, frame);
        if (const auto message = tunnel::decodeMessage(frame.payload))
            expect(tunnel::encode(*message) == frame.payload, "a message has one encoding");
        if (const auto credit = tunnel::decodeCredit(frame.payload))
            expect(frame.payload.starts_with(tunnel::encodeCredit(*credit)), "a credit reads as it was sent");
    }
    expect(again.append(link) == input, "only whole frames are taken, and they encode as they came");
    return link.empty();
}

Seeds tunnelSeeds() {
    const tunnel::Message message{"{}", {{tunnel::Kind::File, 0, "text"}, {tunnel::Kind::Tcp, 3}}};
    std::string link;
    tunnel::appendFrame(link, {0, tunnel::FrameType::Message, tunnel::encode(message)});
    tunnel::appendFrame(link, {3, tunnel::FrameType::Credit, tunnel::encodeCredit(4096)});
    tunnel::appendFrame(link, {3, tunnel::FrameType::End});
    return {link};
}

std::vector<std::string> mcpLinesOf(const std::vector<std::string_view>& pieces) {
    constexpr std::size_t kLimit = 64;
    std::vector<std::string> lines;
    mcp::LineReader reader(kLimit, [&](const mcp::Line& line) {
        expect(line.tooLong == (line.size > kLimit), "only a line over the limit is too long");
        lines.push_back(line.text);
    });
    for (const std::string_view piece : pieces)
        reader.feed(piece);
    reader.endLine();
    return lines;
}

bool runMcpLines(std::string_view input) {
    expect(mcpLinesOf(piecesOf(input)) == mcpLinesOf({input}), "cuts change nothing");
    const auto request = parseObject(input);
    if (!request || input.size() > 1024) return false;
    mcp::Outline outline;
    outline.feed(input);
    const json::object outer = expectValue(parseObject(outline.text()));
    if (const auto id = integerAt(outer, "id"))
        expect(id == integerAt(*request, "id"), "an outline keeps the id");
    return true;
}

Seeds mcpLineSeeds() {
    return {
        R"({"jsonrpc":"2.0","id":1,"method":"ping"})",
        R"({"params":{"name":"a\"b","arguments":{"to":[1.5,{"x":"\u00e9\\"}]}},"method":"tools/call","id":7})"
        "\r\n"};
}

} // namespace

GATEHOUSE_FUZZ("frames", runFrames, frameSeeds)
GATEHOUSE_FUZZ("tunnel", runTunnel, tunnelSeeds)
GATEHOUSE_FUZZ("mcp-lines", runMcpLines, mcpLineSeeds)

} // namespace gatehouse::fuzz
