#include "broker/policy/glob.h"
#include "sandbox/os/paths.h"
#include "tests/support/suite.h"

#include <fnmatch.h>
#include <rapidcheck.h>

#include <numeric>
#include <span>

namespace gatehouse::policy {

using test::must;

class GlobTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static Words someOf(const Words& pieces, std::size_t most) {
        const auto count = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, most + 1));
        return *rc::gen::container<Words>(count, rc::gen::elementOf(pieces));
    }

    static std::string joined(const Words& pieces) {
        return std::accumulate(pieces.begin(), pieces.end(), std::string());
    }

    static std::string pathOf(const Words& names) {
        return std::accumulate(names.begin(), names.end(), std::string("/"), joinPath);
    }

    static Words somePatternNames() {
        return someOf({"a", "b", "*", "**", "a*", "?", "[ab]", "[!a]", "*.c"}, 4);
    }
    static Words somePathNames() { return someOf({"a", "b", "ab", "a.c", ".c"}, 5); }

    /// The definition, name by name, with the C library's matcher.
    static bool slowlyCovers(std::span<const std::string> pattern, std::span<const std::string> path) {
        if (pattern.empty()) return true;
        if (pattern[0] == "**")
            return slowlyCovers(pattern.subspan(1), path) ||
                   (!path.empty() && slowlyCovers(pattern, path.subspan(1)));
        return !path.empty() && ::fnmatch(pattern[0].c_str(), path[0].c_str(), 0) == 0 &&
               slowlyCovers(pattern.subspan(1), path.subspan(1));
    }

    static bool covers(std::string_view pattern, std::string_view path) {
        return must(PathPattern::compile(pattern, "/home/m[e]*")).covers(path, "/work");
    }

    static bool holdsOften(const std::function<void()>& property) {
        return rc::check([&] {
            for (int round = 0; round < 10; ++round)
                property();
        });
    }

private slots:
    void patternsStartAtTheRootTheHomeTheWorkspaceOrAnywhere() {
        QVERIFY(covers("/srv/data/", "/srv/data/a/b"));
        QVERIFY(!covers("/srv/data", "/srv/database"));
        QVERIFY(covers("~/a", "/home/m[e]*/a"));
        QVERIFY(!covers("~/a", "/home/me/a"));
        QVERIFY(covers("./*.pem", "/work/a.pem"));
        QVERIFY(!covers("*.pem", "/work/sub/a.pem"));
        QVERIFY(!covers("*.pem", "/a.pem"));
        QVERIFY(covers("**/*.pem", "/srv/sub/.a.pem"));
        QVERIFY(covers("*", "/srv/a"));
    }

    void namesMayHoldAnyBytes() {
        QVERIFY(covers("caf?/*.txt", "/work/café/a\nb\xff.txt"));
        QVERIFY(!covers("caf?", "/work/cafés"));
        QVERIFY(covers("app/[id]/a", "/work/app/[id]/a"));
        QVERIFY(covers(R"(a\*)", "/work/a*"));
        QVERIFY(!covers(R"(a\*)", "/work/ab"));
    }

    void aRangeStaysWithinOneName() {
        for (const char* path : {"/a+b", "/a.b", "/a0b", "/a9b"})
            QVERIFY2(covers("/a[+-9]b", path), path);
        QVERIFY(!covers("/a[+-9]b", "/a/b"));
        QVERIFY(covers("/[a-c-e]", "/-"));
        QVERIFY(!covers("/[a-c-e]", "/d"));
    }

    void bracesGiveEverySpelling() {
        Words spellings = must(expandBraces(R"({a,b}.{c,}\{)"));
        std::ranges::sort(spellings);
        QCOMPARE(spellings, (Words{R"(a.\{)", R"(a.c\{)", R"(b.\{)", R"(b.c\{)"}));
        for (const char* broken : {"{a", "{a}", "{a,{b,c}}", "{a, b}"})
            QVERIFY2(!expandBraces(broken), broken);
    }

    void manyStarsDoNotBacktrack() {
        const Glob glob = must(Glob::compile(QByteArray("*a").repeated(100).append('b').toStdString()));
        QVERIFY(!glob.matches(std::string(100'000, 'a')));
        QVERIFY(glob.matches(std::string(100'000, 'a') + 'b'));
    }

    void textsMatchAsInTheCLibrary() {
        QVERIFY(holdsOften([] {
            const std::string pattern = joined(someOf({"a", "/", ".", "\n", "(", "*", "*", "?", "\\*"}, 4));
            const std::string text = joined(someOf({"a", "/", ".", "\n", "(", "*"}, 4));
            RC_ASSERT(must(Glob::compile(pattern)).matches(text) ==
                      (::fnmatch(pattern.c_str(), text.c_str(), 0) == 0));
        }));
    }

    void pathsMatchAsDefined() {
        QVERIFY(holdsOften([] {
            const Words pattern = somePatternNames();
            const Words path = somePathNames();
            RC_ASSERT(covers(pathOf(pattern), pathOf(path)) == slowlyCovers(pattern, path));
            RC_ASSERT(covers("." + pathOf(pattern), normalPath("/work" + pathOf(path))) ==
                      slowlyCovers(pattern, path));
        }));
    }

    void aWalkIsLedToEveryMatch() {
        QVERIFY(holdsOften([] {
            const PathPattern pattern = must(PathPattern::compile(pathOf(somePatternNames()), "/"));
            std::string folder = pathOf(somePathNames());
            if (!pattern.covers(folder)) return;
            while (folder != "/") {
                folder = parentOf(folder);
                RC_ASSERT(pattern.covers(folder) || pattern.couldMatchBelow(folder) ||
                          isWithin(pattern.prefix(), folder));
            }
        }));
    }
};

GATEHOUSE_TEST(GlobTest)

} // namespace gatehouse::policy

#include "glob_test.moc"
