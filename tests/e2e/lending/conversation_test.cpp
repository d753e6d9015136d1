#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/e2e/lending/lending_bed.h"
#include "tests/support/suite.h"

#include <sys/socket.h>

namespace gatehouse::test {

/// HTTP through the gate, byte for byte. puppet.py plays both ends, and explains the steps.
class Conversations : public QObject {
    Q_OBJECT

    using Steps = std::vector<std::string>;
    enum class Over { Tls, Tcp };

    struct Heard {
        std::string byProgram;
        std::string byServer;
        std::string notes;
    };

    std::optional<LendingBed> m_bed;
    std::optional<McpClient> m_client;
    std::optional<HeldPort> m_port;

    const std::string kValue = kLentValue;
    const std::string kMask = maskedValue();
    const std::string kAwaitHead = "await \r\n\r\n";
    const std::string kOk = "HTTP/1.1 200 OK\r\n";
    const std::string kEmptyOk = kOk + "Content-Length: 0\r\n\r\n";
    const std::string kChunkedOk = kOk + "Transfer-Encoding: chunked\r\n\r\n";

    static std::string head(std::string_view start, std::string_view more = {}) {
        return fmt::format("{} HTTP/1.1\r\nHost: web.test\r\nAuthorization: $TOKEN\r\n{}\r\n", start, more);
    }

    /// Joins the chunks in a text, wherever they were cut.
    static std::string unchunked(const std::string& text) {
        std::size_t at = text.find("\r\n\r\n") + 4;
        std::string body;
        while (const std::size_t size = std::stoul(text.substr(at), nullptr, 16)) {
            at = text.find("\r\n", at) + 2;
            body += text.substr(at, size);
            at += size + 2;
        }
        return body;
    }

    Heard play(Steps program, Steps server, Over over = Over::Tls) {
        server.insert(server.begin(), {"/usr/bin/env", "python3", m_bed->workspace() + "/puppet.py", "server",
                                       m_bed->web.path("server.pem"), m_bed->web.path("server.key")});
        RunningCommand serving(Launch{server, m_bed->environment, {m_port->socket.get()}});
        program.insert(program.begin(),
                       {"python3", "puppet.py", "client", "web.test",
                        fmt::format("{}{}", over == Over::Tls ? "tls:" : "", m_port->number)});
        const ToolResult result = m_client->run(protocol::shellLine(program));
        const CommandResult served = serving.finish();
        return {result.out() + result.err(), served.out + served.err, notesOf(result)};
    }

private slots:
    void initTestCase() {
        QVERIFY(::listen(m_port.emplace().socket.get(), 8) == 0);
        LendingBed& bed = m_bed.emplace();
        bed.write("home/project/puppet.py", must(readFile(PUPPET_SCRIPT, 1 << 20)));
        bed.bind(
            {fmt::format("http://web.test:{}", m_port->number), fmt::format("web.test:{}", m_port->number)});
        bed.lendUnder(allowLending());
        m_client.emplace(bed);
    }
    void cleanupTestCase() {
        m_client.reset();
        m_bed.reset();
    }

    void pipelinedRequestsAreAnsweredInOrder() {
        const Steps replies{kOk + "Content-Length: 5\r\n\r\n", "HTTP/1.1 204 None\r\n\r\n",
                            "HTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\n",
                            kOk + "Content-Length: 2\r\n\r\nhi"};
        Steps server;
        for (const std::string& reply : replies)
            server.insert(server.end(), {"await " + kValue, kAwaitHead, "send " + reply});
        server.emplace_back("drain");
        const Heard heard =
            play({"send " + head("HEAD /") + head("GET /") + head("GET /") + head("GET /"), "shut", "drain"},
                 server, Over::Tcp);
        QCOMPARE(heard.byProgram, replies[0] + replies[1] + replies[2] + replies[3] + "<end>");
        QVERIFY(heard.byServer.ends_with("\r\n\r\n<end>"));
    }

    void anEchoIsMaskedWhereverItIs() {
        const std::string reply = fmt::format(
            "HTTP/1.1 103 {0}\r\n\r\nHTTP/1.1 200 {0}\r\n{0}: {0}\r\nTransfer-Encoding: chunked\r\n\r\n"
            "a;x={0}\r\n<{1}\r\n{2:x}\r\n{3}>sk\r\n0\r\nLast: {0}\r\n\r\n",
            kValue, kValue.substr(0, 9), kValue.size() - 6, kValue.substr(9));
        const Heard heard =
            play({"send " + head("GET /"), "await Last", kAwaitHead}, {kAwaitHead, "drip " + reply, "drain"});
        const std::string early = fmt::format("HTTP/1.1 103 {}\r\n\r\n", kMask);
        VERIFY_CONTAINS(heard.byProgram, early + fmt::format("HTTP/1.1 200 {0}\r\n{0}: {0}\r\n", kMask));
        QCOMPARE(unchunked(heard.byProgram.substr(early.size())), "<" + kMask + ">sk");
        VERIFY_CONTAINS(heard.byProgram, "\r\n0\r\nLast: " + kMask + "\r\n\r\n");
    }

    void aLaterRequestWithoutTheSecretCannotFetchIt() {
        play({"send " + head("GET /"), kAwaitHead}, {kAwaitHead, "send " + kEmptyOk, "drain"});
        const Heard heard = play({"send GET / HTTP/1.0\r\nRange: bytes=0-3\r\n\r\n", "drain"},
                                 {kAwaitHead, "drip " + kOk + "\r\n" + kValue + "sk", "close"});
        QCOMPARE(heard.byProgram, kOk + "\r\n" + kMask + "sk<end>");
        VERIFY_LACKS(heard.byServer, "Range");
    }

    void bothBodiesStreamAtOnce() {
        const Heard heard =
            play({"send " + head("POST /", "Transfer-Encoding: chunked\r\n"), "await data: 1\n\n",
                  "send 4\r\nmore\r\n", "await data: 2\n\n", "drip 0\r\nSum: 7\r\n\r\n", "await 0\r\n\r\n"},
                 {kAwaitHead, "send " + kChunkedOk + "9\r\ndata: 1\n\n\r\n", "await more",
                  "send 9\r\ndata: 2\n\n\r\n", "await Sum: 7\r\n\r\n", "send 0\r\n\r\n", "drain"});
        QCOMPARE(unchunked(heard.byProgram), "data: 1\n\ndata: 2\n\n");
        QCOMPARE(unchunked(heard.byServer), "more");
    }

    void anEmptyChunkedBodyMayComeByteByByte() {
        const Heard heard = play(
            {"send " + head("PUT /", "Transfer-Encoding: chunked\r\n"), "drip 0\r\n\r\n", "await 0\r\n\r\n"},
            {"await \r\n0\r\n\r\n", "drip " + kChunkedOk + "0\r\n\r\n", "drain"});
        QCOMPARE(heard.byProgram, kChunkedOk + "0\r\n\r\n");
    }

    void anUploadMayWaitForLeave() {
        const std::string leave = "HTTP/1.1 100 Continue\r\n\r\n";
        const Heard heard = play({"send " + head("PUT /", "Expect: 100-continue\r\nContent-Length: 4\r\n"),
                                  kAwaitHead, "send body", kAwaitHead},
                                 {kAwaitHead, "send " + leave, "await body", "send " + kEmptyOk, "drain"});
        QCOMPARE(heard.byProgram, leave + kEmptyOk);
    }

    void aReplyMayComeBeforeTheUploadEnds() {
        const std::string refusal = "HTTP/1.1 413 Large\r\nContent-Length: 0\r\nConnection: close\r\n\r\n";
        const Heard heard =
            play({"send " + head("PUT /", "Content-Length: 30000000\r\n"), "pour 30000000", kAwaitHead},
                 {kAwaitHead, "send " + refusal, "drop"}, Over::Tcp);
        QCOMPARE(heard.byProgram, refusal);
    }

    void aReplyThatIsCutShortStaysSo() {
        const auto endOf = [&](const std::string& start, const char* ending, Over over) {
            const Heard heard =
                play({"send " + head("PUT /", "Content-Length: 1\r\n"), "await part", "send !", "drain"},
                     {kAwaitHead, "send " + start + "part;", "await !", ending}, over);
            return heard.byProgram.substr(heard.byProgram.find("part"));
        };
        QCOMPARE(endOf(kOk + "\r\n", "close", Over::Tls), "part;<end>");
        QCOMPARE(endOf(kOk + "\r\n", "drop", Over::Tls), "part;<cut>");
        QCOMPARE(endOf(kOk + "\r\n", "reset", Over::Tcp), "part;<reset>");
        QCOMPARE(endOf(kOk + "Content-Length: 9\r\n\r\n", "close", Over::Tls), "part;<cut>");
        QCOMPARE(endOf(kChunkedOk + "9\r\n", "close", Over::Tcp), "part;\r\n<end>");
    }

    void theServerHearsOfAProgramThatGivesUp() {
        const Heard heard =
            play({"send " + head("GET /"), kAwaitHead, "close"}, {kAwaitHead, "send " + kChunkedOk, "drain"});
        QVERIFY2(heard.byServer.ends_with("\r\n\r\n<end>"), heard.byServer.c_str());
        QCOMPARE(heard.notes, "");
    }

    void aServerThatHungUpIsDialedAgain() {
        // The second request waits for the end of the first upload, which comes once the server has gone.
        const Heard heard = play(
            {"send " + head("PUT /", "Content-Length: 30000000\r\n"), kAwaitHead, "pour 30000000",
             "send " + head("GET /again"), kAwaitHead},
            {kAwaitHead, "send " + kEmptyOk, "close", "accept", kAwaitHead, "send " + kEmptyOk, "drain"});
        QCOMPARE(heard.byProgram, kEmptyOk + kEmptyOk);
        VERIFY_CONTAINS(heard.byServer, "GET /again HTTP/1.1\r\nHost: web.test\r\nAuthorization: " + kValue);
    }

    void aWebSocketGoesOnWithItsEchoesMasked() {
        const std::string accepted = "HTTP/1.1 101 Go\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";
        const std::string offer = "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                                  "Sec-WebSocket-Extensions: permessage-deflate\r\n";
        const Heard heard =
            play({"send " + head("GET /", offer), "await first", "send \\x01\\x84\\x00\\x00\\x00\\x00ping",
                  "drain"},
                 {kAwaitHead, "send " + accepted + "\\x01\\x06first,", "await ping",
                  "send \\x00\\x04" + kValue.substr(0, 4) + "\\x80\\x14" + kValue.substr(4), "close"});
        // A tool's reply is text, so the last frame's first byte shows as U+FFFD.
        QCOMPARE(heard.byProgram, protocol::toUtf8(accepted + "\1\6first,\x80\x18" + kMask + "<end>"));
        VERIFY_CONTAINS(heard.byServer, kValue);
        VERIFY_LACKS(heard.byServer, "deflate");
    }

    void noOtherProtocolMayTakeOver() {
        const Heard heard =
            play({"send " + head("GET /", "Connection: Upgrade\r\nUpgrade: h2c\r\n"), "drain"},
                 {kAwaitHead, "send HTTP/1.1 101 Go\r\n\r\n" + kValue, "drain"});
        VERIFY_LACKS(heard.byServer, "h2c");
        VERIFY_CONTAINS(heard.byProgram, "502 Bad Gateway");
    }

    void whatCannotBeReadOneWayIsRefused() {
        for (const std::string& request :
             {head("GET /", "Host: other.test\r\n"), head("CONNECT other.test:443"),
              head("PUT /", "Content-Length: 1\r\nContent-Length: 1\r\n"),
              head("PUT /", "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n"),
              head("PUT /", "Transfer-Encoding: gzip\r\n"), head("GET /", "Host : other.test\r\n"),
              head("GET /", "Long: " + std::string(70'000, 'x') + "\r\n"),
              std::string("SSH-2.0-Client\r\n")}) {
            const Heard heard = play({"send " + request, "drain"}, {"drain"}, Over::Tcp);
            VERIFY_CONTAINS(heard.byProgram, "400 Bad Request");
            VERIFY_CONTAINS(heard.notes, "network.http");
            QCOMPARE(heard.byServer, "<end>");
        }
    }
};

GATEHOUSE_TEST(Conversations)

} // namespace gatehouse::test

#include "conversation_test.moc"
