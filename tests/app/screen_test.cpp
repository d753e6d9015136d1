#include "app/gatehouse/run_screen.h"
#include "tests/support/suite.h"

#include <random>

namespace gatehouse::test {

class FollowingTheScreen : public QObject {
    Q_OBJECT

    static app::Screen after(std::string_view output) {
        app::Screen screen;
        screen.follow(output);
        return screen;
    }

private slots:
    void knowsWhatMayBeAnswered() {
        for (const char* output : {"plain é\n", "\x1b[1;31mred\x1b[0m\x1b[K", "\x1b[?25l\x1b[2;3H", "\x1b(B"})
            QVERIFY2(!after(output).wasAsked(), output);
        for (const char* output : {"\x1b[6n", "\x1b[c", "\x1b[21t", "\x1b[?4m", "\x1b]11;?\a",
                                   "\x1bP$qm\x1b\\", "\x05", "\xc2\x9b"})
            QVERIFY2(after(output).wasAsked(), output);
    }

    void tellsAProgramThatDrawsFromAPromptOrAProgressBar() {
        QVERIFY(after("\x1b[?1049h").isDrawnOn());
        QVERIFY(after("\x1b[?2004h\x1b[?25l").isDrawnOn());
        QVERIFY(!after("\x1b[?1049h\x1b[?1049l").isDrawnOn());
        QVERIFY(!after("\x1b[?2004h$ ").isDrawnOn());
        QVERIFY(!after("\x1b[?25l50%").isDrawnOn());
    }

    void undoesOnlyWhatIsLeftOn() {
        QCOMPARE(after("\x1b[?1000;1006h\x1b[?1006l\x1b[?25l\x1b[?25h\x1b[?77777h").undoing(), "\x1b[?1000l");
        QCOMPARE(after("\x1b]2;unfinished").undoing(), "\x18");
    }

    void anyOutputInAnyPiecesCanBeUndone() {
        const std::vector<std::string> words{"\x1b", "\x1b[", "\x1b[?", "\x1b]", "1049", "25", "2004",
                                             ";",    "h",     "l",      "m",     "\a",   "\n", "\xff"};
        std::minstd_rand random(1);
        for (int round = 0; round < 5000; ++round) {
            std::string output;
            app::Screen piecemeal;
            for (int count = 0; count < 24; ++count)
                output += words[random() % words.size()];
            for (const char byte : output)
                piecemeal.follow({&byte, 1});
            QCOMPARE(piecemeal.undoing(), after(output).undoing());
            piecemeal.follow(piecemeal.undoing());
            QCOMPARE(piecemeal.undoing(), "");
        }
    }
};

GATEHOUSE_TEST(FollowingTheScreen)

} // namespace gatehouse::test

#include "screen_test.moc"
