#include "sandbox/guest/likeness.h"
#include "sandbox/guest/tunnel.h"
#include "sandbox/os/files.h"
#include "sandbox/os/process.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>
#include <sys/socket.h>

#include <csignal>
#include <future>
#include <ranges>

namespace gatehouse::sandbox::tunnel {

using test::must;

class TunnelTest : public QObject {
    Q_OBJECT

    static Likeness pairOf(Kind kind) { return must(makeLikeness({kind})); }

    /// One side of a tunnel, which ends when its channel is closed.
    struct End {
        End(TunnelSide side, Fd link) {
            Likeness first = pairOf(Kind::Messages);
            outcome = std::async(std::launch::async,
                                 [side, link = std::move(link), kept = std::move(first.kept)]() mutable {
                                     return runTunnel(side, Fd(std::move(link)), std::move(kept));
                                 });
            channel = Channel(std::move(first.handed));
        }

        std::future<Result<>> outcome;
        Channel channel;
    };

    struct Joined {
        Likeness link = pairOf(Kind::Socket);
        End engine{TunnelSide::Engine, std::move(link.handed)};
        End guest{TunnelSide::Guest, std::move(link.kept)};

        Fd carry(const Fd& fromGuest) const {
            must(guest.channel.send({}, {fromGuest.get()}));
            return std::move(must(engine.channel.receive()).descriptors.at(0));
        }
    };

private slots:
    void initTestCase() { std::signal(SIGPIPE, SIG_IGN); }

    void aChannelCarriesLargeMessagesAndFurtherChannels() {
        const Joined joined;
        Likeness inGuest = pairOf(Kind::Messages);
        const Channel here(joined.carry(Fd(std::move(inGuest.handed))));
        Channel there(std::move(inGuest.kept));
        const std::string large(3 * kWindow, 'x');
        for (int turn = 0; turn < 3; ++turn) {
            must(here.send({{"text", large}}));
            QCOMPARE(textAt(must(there.receive()).body, "text"), large);
        }
        there.sendError({"it broke", Fault::Failed, ENOENT});
        there.close();
        QCOMPARE(here.receive().error().code, ENOENT);
        QCOMPARE(here.receive().error().code, EPIPE);
    }

    void aSlowReaderHoldsUpOnlyItsOwnWriter() {
        const Joined joined;
        Pipe output = must(makePipe());
        const Fd reader = joined.carry(Fd(std::move(output.reader)));
        std::string bytes;
        for (int number = 0; std::ssize(bytes) < 8 * kWindow; ++number)
            bytes += std::to_string(number);
        auto writing = std::async(std::launch::async,
                                  [&] { return writeAll(Fd(std::move(output.writer)).get(), bytes); });

        for (int turn = 0; turn < 200; ++turn) {
            must(joined.guest.channel.send({{"turn", turn}}));
            QCOMPARE(integerAt(must(joined.engine.channel.receive()).body, "turn"), turn);
        }
        const bool wasHeldUp = writing.wait_for(std::chrono::seconds(0)) == std::future_status::timeout;
        QVERIFY(must(readAll(reader.get(), bytes.size())) == bytes);
        QVERIFY(wasHeldUp);
    }

    void aWriterLearnsThatItsReaderHasGone() {
        const Joined joined;
        Pipe output = must(makePipe());
        joined.carry(Fd(std::move(output.reader)));
        QCOMPARE(writeAll(output.writer.get(), std::string(8 * kWindow, 'x')).error().code, EPIPE);
    }

    void aConnectionKeepsItsHalfCloseAndItsReset() {
        const Joined joined;
        Likeness inGuest = pairOf(Kind::Tcp);
        Fd gate = joined.carry(Fd(std::move(inGuest.handed)));
        must(writeAll(inGuest.kept.get(), "request"));
        ::shutdown(inGuest.kept.get(), SHUT_WR);
        QCOMPARE(must(readAll(gate.get(), 100)), "request");
        must(writeAll(gate.get(), "reply"));
        gate.reset();
        QCOMPARE(must(readAll(inGuest.kept.get(), 100)), "reply");

        inGuest = pairOf(Kind::Tcp);
        prepareReset(joined.carry(Fd(std::move(inGuest.handed))));
        QCOMPARE(readAll(inGuest.kept.get(), 100).error().code, ECONNRESET);
    }

    void aGuestThatIgnoresTheWindowIsCutOff() {
        Likeness link = pairOf(Kind::Socket);
        End engine(TunnelSide::Engine, std::move(link.handed));
        std::string flood;
        appendFrame(flood, {kFirstStream, FrameType::Message, encode({"{}", {{Kind::PipeToRead, 1}}})});
        for (int piece = 0; piece < 8; ++piece)
            appendFrame(flood, {1, FrameType::Bytes, std::string(kWindow / 2, 'x')});
        std::ignore = writeAll(link.kept.get(), flood);
        link.kept.reset();
        VERIFY_CONTAINS(engine.outcome.get().error().message, "than there was room for");
    }

    void oneFrameOfBytesMayNotOverrunTheWindow() {
        Likeness link = pairOf(Kind::Socket);
        End engine(TunnelSide::Engine, std::move(link.handed));
        std::string flood;
        appendFrame(flood, {kFirstStream, FrameType::Message, encode({"{}", {{Kind::PipeToRead, 1}}})});
        appendFrame(flood, {1, FrameType::Bytes, std::string(kWindow + 1, 'x')});
        std::ignore = writeAll(link.kept.get(), flood);
        link.kept.reset();
        const Result<> outcome = engine.outcome.get();
        QVERIFY(!outcome);
        VERIFY_CONTAINS(outcome.error().message, "than there was room for");
    }

    void messagesReadBackAndNoiseIsRefused() {
        QVERIFY(
            rc::check([](const std::string& bytes, const std::vector<std::string>& files, std::size_t cut) {
                Message message{bytes};
                for (const std::string& file : files | std::views::take(16))
                    message.attachments.push_back({Kind::File, static_cast<StreamId>(cut), file});
                std::string link;
                appendFrame(link, {7, FrameType::Message, encode(message)});
                std::string_view part = std::string_view(link).substr(0, cut % link.size());
                RC_ASSERT(!must(takeFrame(part)));
                std::string_view whole = link;
                RC_ASSERT(must(decodeMessage(must(takeFrame(whole)).value().payload)) == message);
                RC_ASSERT(whole.empty());
                if (const auto noise = decodeMessage(bytes)) RC_ASSERT(encode(*noise) == bytes);
            }));
    }
};

GATEHOUSE_TEST(TunnelTest)

} // namespace gatehouse::sandbox::tunnel

#include "tunnel_test.moc"
