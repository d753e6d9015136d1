#include "broker/policy/file_view.h"
#include "broker/protocol/text.h"
#include "broker/tools/advice.h"
#include "broker/tools/history.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::tools {

class OutputTest : public QObject {
    Q_OBJECT

    static std::string textOfAbout(std::size_t size) {
        std::string text;
        while (text.size() < size)
            text += fmt::format("{}é€😀", text.size());
        return text;
    }

    static void feed(auto& sink, std::string_view text, std::size_t step) {
        for (std::size_t at = 0; at < text.size(); at += step)
            sink.add(text.substr(at, step));
    }

    static std::string adviceFor(std::string_view complaint) {
        const policy::FileView files{{"/docs", policy::Origin::Granted},
                                     {"/usr"},
                                     {"/work", policy::Origin::Workspace, true, true, {".env"}}};
        const auto withholds = [&](const std::string& path, bool forWriting) {
            return !policy::shows(files, path, forWriting);
        };
        const auto advice = adviceOn(complaint, withholds, "/work");
        return advice.empty() ? "" : advice.front().text;
    }

private slots:
    void anExcerptIsWholeOrKeepsBothEndsAsText() {
        QVERIFY(rc::check([] {
            const std::string text =
                textOfAbout(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 3 * Excerpt::kBytes)));
            Excerpt excerpt;
            feed(excerpt, text, *rc::gen::resize(100, rc::gen::inRange<std::size_t>(100, 100'000)));
            const std::string kept = excerpt.text();
            RC_ASSERT(excerpt.isCut() == (kept != text));
            RC_ASSERT(kept.size() < Excerpt::kBytes + 64);
            RC_ASSERT(protocol::isUtf8(kept));
            const std::size_t end = std::min<std::size_t>(text.size(), 30'000);
            RC_ASSERT(kept.starts_with(text.substr(0, end)) &&
                      kept.ends_with(text.substr(text.size() - end)));
        }));
    }

    void aWindowKeepsTheNewestBytesAtTheirOffsets() {
        const std::string text = textOfAbout(3 * Window::kBytes);
        Window window;
        feed(window, text, 65'537);
        QCOMPARE(window.end(), text.size());
        QVERIFY(window.start() > 0 && window.end() - window.start() >= Window::kBytes - 3);
        for (std::size_t offset = window.start(); offset < window.end();) {
            const std::string_view page = window.read(offset, 50'001);
            QVERIFY(!page.empty() && protocol::isUtf8(page) && page == text.substr(offset, page.size()));
            offset += page.size();
        }
    }

    void historyForgetsOnlyWhatHasEnded() {
        History history;
        history.begin("server");
        for (std::size_t number = 0; number <= History::kMaxEnded; ++number)
            history.end(history.begin(std::to_string(number)));
        QVERIFY(history.find("server") && history.find("1") && !history.find("0"));
    }

    void adviceNamesTheWall() {
        VERIFY_CONTAINS(adviceFor("/usr/bin/cat: /data/a.csv: No such file or directory"), "/data/a.csv is");
        VERIFY_CONTAINS(adviceFor("[Errno 2] No such file or directory: '/data/a b.csv'"),
                        "/data/a b.csv is");
        VERIFY_CONTAINS(adviceFor("bash: /docs/a: Read-only file system"), "fs.write");
        VERIFY_CONTAINS(adviceFor("cat: /work/.env: No such file or directory"), "policy");
        VERIFY_CONTAINS(adviceFor("sendto: Network is unreachable"), "Only TCP");
    }

    void adviceKeepsQuietAboutOrdinaryMistakes() {
        QCOMPARE(adviceFor("cat: /work/typo: No such file or directory"), "");
        QCOMPARE(adviceFor("/opt/tool: typo: No such file or directory"), "");
        QCOMPARE(adviceFor("cat: /sys/class: No such file or directory"), "");
        QCOMPARE(adviceFor("error in /data/a.csv"), "");
    }
};

GATEHOUSE_TEST(OutputTest)

} // namespace gatehouse::tools

#include "output_test.moc"
