#include "tests/support/suite.h"
#include "ui/changes/diff_view.h"
#include "ui/common/words.h"

#include <QApplication>
#include <QClipboard>

#include <random>

namespace gatehouse::test {
namespace {

constexpr std::string_view kPatchStart = "diff --git a/x b/x\n--- a/x\n+++ b/x\n";

/// All that a view of the patch holds, as a person would copy it.
std::string copyOf(std::string patch, ui::Diff::Names names = ui::Diff::Names::Shown) {
    ui::DiffView view;
    view.present(ui::Diff(std::move(patch), names), ui::DiffView::Scroll::ToTop);
    QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
    return QApplication::clipboard()->text().toStdString();
}

} // namespace

/// Patches, as the Changes page shows them.
class DiffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void headersBecomeWords() {
        const std::string patch = "diff --git a/old name b/new name\n"
                                  "old mode 100644\n"
                                  "new mode 100755\n"
                                  "similarity index 90%\n"
                                  "rename from old name\n"
                                  "rename to new name\n"
                                  "index 1..2\n"
                                  "--- a/old name\n"
                                  "+++ b/new name\n"
                                  "@@ -7,2 +7,2 @@ int main()\n"
                                  " same\n"
                                  "-before\n"
                                  "\\ No newline at end of file\n"
                                  "+after\n"
                                  "diff --git \"a/caf\\303\\251\\n\\\"\" \"b/caf\\303\\251\\n\\\"\"\n"
                                  "new file mode 100644\n"
                                  "GIT binary patch\n"
                                  "literal 3\n"
                                  "KcmZQzWC8#H2LJ>B\n"
                                  "\n"
                                  "literal 0\n"
                                  "HcmV?d00001\n"
                                  "\n"
                                  "diff --git a/link b/link\n"
                                  "new file mode 120000\n"
                                  "@@ -0,0 +1 @@\n"
                                  "+/etc\n";
        QCOMPARE(copyOf(patch), "new name\n"
                                "Now executable\n"
                                "Renamed from old name\n"
                                "Lines 7 to 8, after “int main()”\n"
                                " same\n"
                                "-before\n"
                                "No line break at the end\n"
                                "+after\n"
                                "café\\n\"\n"
                                "New file\n"
                                "Not text, so its contents are not shown\n"
                                "link\n"
                                "New link, to:\n"
                                "+/etc\n");
    }

    void contentsCannotPassForHeaders() {
        const std::string lines = "--- a/x\n+++ b/x\n+diff --git a/y b/y\n+GIT binary patch\n+hidden\n";
        const std::string patch = fmt::format("{}@@ -1 +1,4 @@\n{}", kPatchStart, lines);
        QCOMPARE(copyOf(patch, ui::Diff::Names::Hidden), "Lines 1 to 4\n" + lines);
        QCOMPARE(ui::Diff(patch, ui::Diff::Names::Hidden).countsByPath().at("x").added, 4);
    }

    void whatCannotBeSeenIsEscapedAndMarked() {
        const ui::Diff diff(
            fmt::format("{}@@ -0,0 +1 @@\n+<b>é\\x1b\u202e\u200b\u3164\x1b\xff\r\r\n", kPatchStart),
            ui::Diff::Names::Hidden);
        const ui::Diff::Text shown = diff.textOf(0);
        QCOMPARE(shown.text, R"(<b>é\x1b\u{202e}\u{200b}\u{3164}\x1b\xff\r\r)");
        QCOMPARE(shown.escapes.size(), 6U); // not the one that was typed out, and not the line's end
        QCOMPARE(shown.escapes.front().start, 8);
        QCOMPARE(shown.lineEnd, 2);
    }

    void theWordsThatDifferAreFound() {
        const ui::Diff diff(
            fmt::format(
                "{}@@ -1 +1 @@\n-return subtotal + shipping + tax;\n+return subprice + shipping + fee;\n",
                kPatchStart),
            ui::Diff::Names::Hidden);
        QStringList words;
        for (const auto [start, length] : diff.differencesOf(2))
            words.append(diff.textOf(2).text.mid(start, length));
        QCOMPARE(words, (QStringList{"subprice", "fee"}));
    }

    void theEndOfAHugeLineCanBeReached() {
        ui::DiffView view;
        view.resize(500, 300);
        view.show();
        view.present(
            {fmt::format("{}@@ -0,0 +1 @@\n+{}; rm -r ~\n", kPatchStart, std::string(2'000'000, ' ')),
             ui::Diff::Names::Hidden},
            ui::DiffView::Scroll::ToTop);
        QVERIFY(view.textOnView().size() < 20'000);
        QTest::keyClick(&view, Qt::Key_End);
        QVERIFY(view.textOnView().endsWith("; rm -r ~"));
    }

    void noLineOfAHunkIsLost() {
        constexpr std::array kParts{"diff --git ", "@@ -", "1",    ",",  " +",         "\\",
                                    "\"",          "é",    "\xe2", "\r", "rename to ", "GIT binary patch",
                                    "\n"};
        std::mt19937 random(11);
        for (int round = 0; round < 300; ++round) {
            std::string noise;
            for (auto parts = random() % 200; parts > 0; --parts)
                noise += kParts.at(random() % kParts.size());
            std::string line = noise;
            std::erase(line, '\n');
            const ui::Diff diff(fmt::format("{}@@ -0,0 +1 @@\n+{}\n{}", kPatchStart, line, noise),
                                ui::Diff::Names::Hidden);
            QString first = diff.textOf(0).text;
            for (std::size_t at = 1; at < diff.lines().size() && diff.lines()[at].continues; ++at)
                first += diff.textOf(at).text;
            QCOMPARE(first, ui::Words::paragraph(line));
            for (std::size_t at = 0; at < diff.lines().size(); ++at)
                QVERIFY(diff.textOf(at).text.size() <= 500);
        }
    }
};
GATEHOUSE_TEST(DiffTest)

} // namespace gatehouse::test

#include "diff_test.moc"
