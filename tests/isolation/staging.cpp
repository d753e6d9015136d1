#include "tests/isolation/conformance.h"

namespace gatehouse::test {

void Conformance::writesWaitUntilTheyAreAppliedOrDiscarded() {
    asPerson(*m_bed, "mkdir work; echo old >work/edited; echo gone >work/removed");
    const std::string before = pictureOf(m_bed->path("home/project/work"));
    inside(
        "cd work; echo new >>edited; rm removed; echo 'echo ran' >added; chmod +x added; ln -s added link");
    QCOMPARE(pictureOf(m_bed->path("home/project/work")), before);
    QCOMPARE(stagedInShort(*m_bed, {"work"}),
             "added work/added, modified work/edited, added work/link, deleted work/removed");

    changes(*m_bed, {"apply", "work/added", "work/edited"});
    QCOMPARE(asPerson(*m_bed, "work/added; cat work/edited"), "ran\nold\nnew\n");
    changes(*m_bed, {"discard", "work"});
    QCOMPARE(stagedInShort(*m_bed, {"work"}), "");
    QCOMPARE(inside("cd work; echo *; ./added; cat edited removed"),
             "added edited removed\nran\nold\nnew\ngone\n");
}

void Conformance::aFolderCanBeRenamed() {
    m_bed->write("home/project/shelf/before/inner/page", "text\n");
    // Unlike mv, it does not fall back on copying.
    QCOMPARE(
        inside("cd shelf; perl -e 'rename \"before\", \"after\" or die $!'; echo *; cat after/inner/page"),
        "after\ntext\n");
    QVERIFY(m_bed->has("home/project/shelf/before/inner/page"));
    changes(*m_bed, {"apply", "shelf"});
    QCOMPARE(asPerson(*m_bed, "find shelf -type f"), "shelf/after/inner/page\n");
}

void Conformance::aCommitArrivesAsACommit() {
    changes(*m_bed, {"discard"});
    asPerson(*m_bed, "git init -q; echo one >story; git add story; git commit -qm First");
    inside("echo two >>story; git commit -qam Second");
    QCOMPARE(asPerson(*m_bed, "git log --format=%s"), "First\n");
    changes(*m_bed, {"apply"});
    QCOMPARE(asPerson(*m_bed, "git log --format='%s by %an'; git status -suno; cat story"),
             "Second by Pat\nFirst by Pat\none\ntwo\n");
}

void Conformance::thePersonsEditsShowInTheNextCall() {
    asPerson(*m_bed, "mkdir desk; cd desk; for name in replaced rewritten removed; do echo old >$name; done");
    const std::string look = "cd desk; echo *; cat replaced rewritten; if test -e added; then cat added; fi";
    QCOMPARE(inside(look), "removed replaced rewritten\nold\nold\n");
    asPerson(
        *m_bed,
        "cd desk; echo saved >draft; mv draft replaced; echo longer >rewritten; rm removed; echo new >added");
    QCOMPARE(inside(look), "added replaced rewritten\nsaved\nlonger\nnew\n");

    asPerson(*m_bed, "cd desk; echo again >draft; mv draft replaced");
    QCOMPARE(textAt(session().call("read_file", {{"path", "desk/replaced"}}).facts, "content"), "again\n");
}

} // namespace gatehouse::test
