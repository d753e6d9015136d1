#include "broker/stage/text/patch.h"
#include "tests/broker/text/project.h"

using namespace std::string_literals;

namespace gatehouse::stage {

class PatchTest : public QObject {
    Q_OBJECT

    using Pair = std::pair<Version, Version>;

    static Version file(std::string path, std::string bytes, unsigned mode = 0644) {
        return {std::move(path), {FileKind::File, mode}, std::move(bytes)};
    }
    static Version link(std::string path, std::string target) {
        return {std::move(path), {FileKind::Link}, std::move(target)};
    }

    static void create(const test::Scratch& home, const std::string& folder, const Version& side) {
        const std::string name = joinPath(folder, side.path);
        if (side.state.kind == FileKind::Link) home.link(name, side.bytes);
        if (side.state.kind == FileKind::File) ::chmod(home.write(name, side.bytes).c_str(), side.state.mode);
    }

    /// What is wrong once git has applied the patches.
    static std::string faultsOf(const std::vector<Pair>& changes) {
        const test::GitHome home;
        std::string patch;
        for (const char* folder : {"work", "old", "new"})
            home.folder(folder);
        for (const auto& [before, after] : changes) {
            create(home, "work", before);
            create(home, "old", before);
            create(home, "new", after);
            patch += test::must(makePatch(before, after));
        }
        home.write("patch", patch);
        const std::string faults = home.shell(R"(cd work; exec 2>&1
            git apply --whitespace=nowarn --allow-empty ../patch && git diff --no-index . ../new || echo failed)");
        return faults.empty() ? faults : faults + patch;
    }

    static Version anyVersion(const std::string& path) {
        static const std::vector<std::string> kText = {"a\n",
                                                       "b\n",
                                                       "c\n",
                                                       "d\n",
                                                       "\n",
                                                       "e\r\n",
                                                       "\r",
                                                       "x",
                                                       " ",
                                                       "é\xff",
                                                       "--- a/x\n",
                                                       "@@ -1 +1 @@\n",
                                                       "\\ No newline\n",
                                                       "GIT binary patch\n"};
        const unsigned mode = *rc::gen::element(0644U, 0644U, 0755U);
        switch (*rc::gen::element(0, 1, 1, 1, 2, 3, 4)) {
        case 0: return {path};
        case 1: return file(path, pickRun(kText, 0, 30), mode);
        case 2: return file(path, pickRun({"\0"s, "\x80", "\n", std::string(100, 'z')}, 0, 12), mode);
        case 3: return file(path, *rc::gen::element(""s, "same\n"s, "same\0"s), mode);
        default: return link(path, pickRun({"t", "../", " ", "\n"}, 1, 3));
        }
    }

    static std::string anyName(int number) {
        static const std::vector<std::string> kPieces = {"a", " ",   "\n",   "\t",   "\r",   "\"",
                                                         "'", "\\",  "é",    "\xff", ",",    ":",
                                                         "-", "x/y", "x /y", "x/ ",  " b/c", "\u202e"};
        return pickRun(kPieces, 0, 2) + fmt::format("<{}>", number) + pickRun(kPieces, 0, 2);
    }

private slots:
    void readsAsGitWritesIt() {
        const test::GitHome home;
        home.shell("repo r; cd r; (echo 'int main() {'; seq 20) > 'a b.c'; cp 'a b.c' ../old; git add .; sed "
                   "-i s/^9/nine/ 'a b.c'");
        QCOMPARE(test::must(makePatch(file("a b.c", home.read("old")), file("a b.c", home.read("r/a b.c")))),
                 home.shell("git -C r diff"));
    }

    void gitAppliesEachKindOfChange() {
        const std::string large = std::string(200000, 'x') + '\0';
        QCOMPARE(faultsOf({{file("text", "a\nb\n"), file("text", "a\nc\n")},
                           {file("crlf", "a\r\nb\r\n"), file("crlf", "a\r\nc\r\n")},
                           {file("unended", "a\n"), file("unended", "a")},
                           {{"new empty"}, file("new empty", "")},
                           {file("old empty", ""), {"old empty"}},
                           {file("emptied", "a\0"s), file("emptied", "")},
                           {file("binary", large), file("binary", large + "more")},
                           {file("mode", "a"), file("mode", "a", 0755)},
                           {link("link", "here"), link("link", "there")},
                           {file("to link", "a\n"), link("to link", "text")},
                           {file("from here", "a\n"), file("to/th\"ere\n\xff", "a\n")},
                           {file("to folder", "a\n"), {"to folder", {FileKind::Folder}}},
                           {{"to folder/inner"}, file("to folder/inner", "b\n")}}),
                 "");
    }

    void gitAppliesAnyChanges() {
        QVERIFY(rc::check([] {
            std::vector<Pair> changes;
            for (int number = 0; number < 16; number += 2) {
                const std::string name = anyName(number);
                changes.emplace_back(
                    anyVersion(name),
                    anyVersion(*rc::gen::element(true, true, false) ? name : anyName(number + 1)));
            }
            RC_ASSERT(faultsOf(changes) == ""s);
        }));
    }

    void isEmptyWhereGitSeesNoChange() {
        QCOMPARE(test::must(makePatch(file("a", "x"), file("a", "x", 0600))), "");
        QCOMPARE(test::must(makePatch({"a"}, {"a", {FileKind::Folder}})), "");
    }

    void aNameCannotForgeALine() {
        const std::string patch = test::must(makePatch({"é"}, file("a\n+++ b/\033c\u202e", "")));
        VERIFY_CONTAINS(patch, R"("b/a\n+++ b/\033c\342\200\256")");
        VERIFY_CONTAINS(test::must(makePatch({"é"}, file("é", ""))), "diff --git a/é b/é\n");
    }

    void mergesWhatDoesNotOverlap() {
        QCOMPARE(mergeText("a\nb\nc\n", "A\nb\nc\n", "a\nb\nC").value_or("none"), "A\nb\nC");
        QCOMPARE(mergeText("a\r\nb\r\nc\r\n", "a\r\nb\r\n", "A\r\nb\r\nc\r\n").value_or("none"),
                 "A\r\nb\r\n");
        QCOMPARE(mergeText("a\n", "", "").value_or("none"), "");
        QVERIFY(!mergeText("a\n", "b\n", "c\n"));
        QVERIFY(!mergeText("", "b\n", "c\n"));
        // Git looks for a NUL only near the start.
        const std::string binary = std::string(9000, '\n') + "\0\n-\n"s;
        QVERIFY(!mergeText(binary, "a" + binary, binary + "b"));
    }

    void aMergeWithOneSideUnchangedIsTheOther() {
        QVERIFY(rc::check([] {
            const std::vector<std::string> pieces{"a\n", "b\n", "c\r\n", "\n", "d"};
            const std::string base = pickRun(pieces, 0, 12);
            const std::string changed = pickRun(pieces, 0, 12);
            RC_ASSERT(mergeText(base, base, changed).value_or("none") == changed);
            RC_ASSERT(mergeText(base, changed, base).value_or("none") == changed);
            RC_ASSERT(mergeText(base, changed, changed).value_or("none") == changed);
        }));
    }
};

GATEHOUSE_TEST(PatchTest)

} // namespace gatehouse::stage

#include "patch_test.moc"
