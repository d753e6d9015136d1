#include "broker/net/http/unmasker.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::net {

class UnmaskerTest : public QObject {
    Q_OBJECT

    static std::string frameOf(const std::string& payload, const std::string& mask) {
        const int sizeBytes = payload.size() < 126 ? 0 : payload.size() <= UINT16_MAX ? 2 : 8;
        const std::size_t second = sizeBytes == 0 ? payload.size() : sizeBytes == 2 ? 126 : 127;
        std::string frame{'\x82', static_cast<char>(second | (mask.empty() ? 0 : 0x80))};
        for (int index = sizeBytes; index-- > 0;)
            frame += static_cast<char>(payload.size() >> (8 * index));
        frame += mask;
        for (std::size_t index = 0; index < payload.size(); ++index)
            frame += static_cast<char>(payload[index] ^ (mask.empty() ? 0 : mask[index % 4]));
        return frame;
    }

private slots:
    void payloadsComeOutHoweverTheFramesAreCut() {
        QVERIFY(rc::check([] {
            std::string payloads;
            std::string stream;
            for (int frames = *rc::gen::inRange(1, 4); frames > 0; --frames) {
                const std::string payload = *rc::gen::arbitrary<std::string>() +
                                            std::string(*rc::gen::element(0, 0, 125, 65536), 'x');
                payloads += payload;
                stream += frameOf(payload, *rc::gen::container<std::string>(*rc::gen::element(0, 4, 4),
                                                                            rc::gen::arbitrary<char>()));
            }
            Unmasker unmasker;
            std::string read;
            const auto step = *rc::gen::inRange<std::size_t>(1, 200);
            for (std::size_t start = 0; start < stream.size(); start += step)
                read += unmasker.read(std::string_view(stream).substr(start, step));
            RC_ASSERT(read == payloads && !unmasker.hasMetExtension());
        }));
    }

    void aCompressedFrameIsNoticed() {
        Unmasker unmasker;
        unmasker.read("\xc1\x01x");
        QVERIFY(unmasker.hasMetExtension());
    }
};

GATEHOUSE_TEST(UnmaskerTest)

} // namespace gatehouse::net

#include "unmasker_test.moc"
