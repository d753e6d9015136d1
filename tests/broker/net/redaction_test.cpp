#include "broker/net/http/credentials.h"
#include "broker/net/http/frames.h"
#include "broker/protocol/text.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::net {

class RedactionTest : public QObject {
    Q_OBJECT

    using Messages = std::vector<std::pair<int, std::string>>; ///< Each with its opcode.

    /// So few letters that secrets repeat, overlap and nearly match.
    static rc::Gen<std::string> twoLetterText() {
        return rc::gen::container<std::string>(rc::gen::element('a', 'b'));
    }

    static std::size_t upTo(std::size_t most) {
        return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, most + 1));
    }

    static std::vector<std::string> cutAnyhow(std::string text, std::size_t longest) {
        std::vector<std::string> pieces;
        do {
            pieces.push_back(text.substr(0, 1 + upTo(longest)));
            text.erase(0, pieces.back().size());
        } while (!text.empty());
        return pieces;
    }

    static std::string maskedSlowly(const std::string& text, const std::vector<std::string>& secrets) {
        std::string shown = text;
        for (const std::string& secret : secrets)
            for (std::size_t at = 0; at < text.size(); ++at)
                if (text.substr(at).starts_with(secret)) shown.replace(at, secret.size(), secret.size(), '*');
        return shown;
    }

    static std::string frameOf(int firstByte, const std::string& payload) {
        const int sizeBytes = payload.size() < 126 ? 0 : payload.size() < 65'536 ? 2 : 8;
        std::string frame{static_cast<char>(firstByte),
                          static_cast<char>(sizeBytes == 0 ? payload.size() : 126 + sizeBytes / 8)};
        for (int index = sizeBytes; index-- > 0;)
            frame += static_cast<char>(payload.size() >> (8 * index));
        return frame + payload;
    }

    /// The data messages, and then the control frames.
    static std::pair<Messages, Messages> readFrames(std::string_view bytes) {
        const auto take = [&] {
            const auto byte = static_cast<std::uint8_t>(bytes.at(0));
            bytes.remove_prefix(1);
            return byte;
        };
        Messages data;
        Messages control;
        for (bool isUnfinished = false; !bytes.empty();) {
            const int first = take();
            std::size_t size = take();
            if (size == 126) {
                size = take();
                size = size << 8 | take();
            }
            const int opcode = first & 0x0F;
            Messages& kind = opcode >= 8 ? control : data;
            if (opcode < 8) RC_ASSERT(std::exchange(isUnfinished, first < 0x80) == (opcode == 0));
            if (opcode != 0) kind.emplace_back(opcode, "");
            kind.back().second += bytes.substr(0, size);
            bytes = bytes.substr(size);
        }
        return {data, control};
    }

private slots:
    void everyEchoIsMaskedHoweverTheStreamIsCut() {
        QVERIFY(rc::check([] {
            const std::vector secrets{"a" + (*twoLetterText()).substr(0, 6), "ab" + *twoLetterText()};
            const std::string text = *twoLetterText() + secrets[1] + *twoLetterText();
            Redactor redactor;
            for (const std::string& secret : secrets)
                redactor.add(secret);
            std::string shown;
            for (const std::string& piece : cutAnyhow(text, 9))
                shown += redactor.pass(piece);
            RC_ASSERT(shown + redactor.finish() == maskedSlowly(text, secrets));
            RC_ASSERT(redactor.redact(text) == maskedSlowly(text, secrets));
        }));
    }

    void onlyALastWordIsHeldBack() {
        Redactor redactor;
        QCOMPARE(redactor.pass("nothing to hide"), "nothing to hide");
        redactor.add("sk-live-1234");
        QCOMPARE(redactor.pass("data: 1\n\n"), "data: 1\n\n");
        QCOMPARE(redactor.pass("[1]"), "[1]");
        QCOMPARE(redactor.pass("a sk-li"), "a ");
        QCOMPARE(redactor.pass("ke "), "sk-like ");
        QVERIFY(!redactor.hasRedacted());
        QCOMPARE(redactor.pass("sk-live-1234 sk-"), "************ ");
        QCOMPARE(redactor.finish(), "sk-");
        redactor.pass(std::string(1000, 'x'));
        QVERIFY(redactor.heldSize() < 16);
    }

    void whereAStreamIsCutConfirmsNoGuess() {
        for (const std::string secret : {"sk-live-1234", "two wörds!", "two\nlines"}) {
            const auto passed = [&](const std::string& text) {
                Redactor redactor;
                redactor.add(secret);
                return redactor.pass("a page that ends in a guess:\n" + text).size();
            };
            for (std::size_t known = 0; known + 1 < secret.size(); ++known)
                QCOMPARE(passed(secret.substr(0, known + 1)), passed(secret.substr(0, known) + 'Z'));
        }
    }

    void aKeyThatWasStoredWithSpacesOrASchemeIsMaskedWithout() {
        for (const char* stored : {" sk-1234 ", "Bearer sk-1234", "token  sk-1234"}) {
            Redactor redactor;
            redactor.add(stored);
            QCOMPARE(redactor.redact("bad key:sk-1234"), "bad key:*******");
        }
    }

    void base64IsMaskedAtAnyOffset() {
        QVERIFY(rc::check([] {
            const std::string secret = "8 bytes " + *rc::gen::arbitrary<std::string>();
            const std::string encoded =
                protocol::toBase64(*rc::gen::arbitrary<std::string>() + secret + *twoLetterText());
            Redactor redactor;
            redactor.add(secret);
            const auto masked = static_cast<std::size_t>(std::ranges::count(redactor.redact(encoded), '*'));
            RC_ASSERT(masked + 2 > secret.size() * 8 / 6);
        }));
    }

    void aPlaceholderIsFilledInsideBasicAuthentication() {
        QVERIFY(rc::check([] {
            const std::string other = *twoLetterText();
            const std::string secret = *rc::gen::arbitrary<std::string>();
            const bool isUser = *rc::gen::arbitrary<bool>();
            const auto tokenWith = [&](const std::string& part) {
                return protocol::toBase64(isUser ? part + ":" + other : other + ":" + part);
            };
            std::string sent = "basic " + tokenWith("HOLDER");
            if (*rc::gen::arbitrary<bool>()) std::erase(sent, '=');
            RC_ASSERT(holdsPlaceholder(sent, "HOLDER") && !holdsPlaceholder(sent, "ANOTHER"));
            const FilledValue filled = fillPlaceholder(sent, "HOLDER", secret);
            RC_ASSERT(filled.value == "basic " + tokenWith(secret) && filled.basicToken == tokenWith(secret));
        }));
    }

    void aPlaceholderIsFilledOnceAndNowhereElse() {
        QCOMPARE(fillPlaceholder("Bearer P, P", "P", "PP").value, "Bearer PP, PP");
        QCOMPARE(fillPlaceholder("Basic HOLDER", "HOLDER", "dTpw").value, "Basic dTpw");
        QVERIFY(!holdsPlaceholder("Bearer " + protocol::toBase64("u:HOLDER"), "HOLDER"));
        QVERIFY(!holdsPlaceholder("Basic !!!", "HOLDER"));
    }

    void messagesAreMaskedHoweverTheyAreFragmented() {
        QVERIFY(rc::check([] {
            const std::string secret = "abaab";
            std::string sent;
            std::pair<Messages, Messages> expected;
            for (std::size_t count = upTo(4); count-- > 0;) {
                const std::string text = *rc::gen::scale(3, twoLetterText());
                const int opcode = *rc::gen::element(1, 2);
                expected.first.emplace_back(opcode, maskedSlowly(text, {secret}));
                const auto fragments = cutAnyhow(text, *rc::gen::element(4, 300));
                for (std::size_t index = 0; index < fragments.size(); ++index) {
                    const bool isLast = index + 1 == fragments.size();
                    sent += frameOf((isLast ? 0x80 : 0) | (index == 0 ? opcode : 0), fragments[index]);
                    if (upTo(5) > 0) continue;
                    sent += frameOf(0x89, "ping " + secret);
                    expected.second.emplace_back(9, "ping *****");
                }
            }
            Redactor redactor;
            redactor.add(secret);
            FrameRedactor frames(redactor);
            std::string shown;
            for (const std::string& piece : cutAnyhow(sent, 20))
                shown += test::must(frames.pass(piece));
            RC_ASSERT(readFrames(shown) == expected);
        }));
    }

    void aFrameThatCannotBeReadIsAnError() {
        const auto passed = [](const std::string& frame) {
            Redactor redactor;
            redactor.add("secret");
            return FrameRedactor(redactor).pass(frame).value_or("refused");
        };
        const std::string large = frameOf(0x82, std::string(70'000, 'x'));
        QVERIFY(passed(large) == large);
        QCOMPARE(passed(frameOf(0xC1, "compressed")), "refused");
        QCOMPARE(passed("\x81\x81mask!"), "refused");
        QCOMPARE(passed(frameOf(0x89, std::string(126, 'x'))), "refused");
    }
};

GATEHOUSE_TEST(RedactionTest)

} // namespace gatehouse::net

#include "redaction_test.moc"
