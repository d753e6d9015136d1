#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <csignal>

namespace gatehouse::test {

/// What is recorded and listed, and what an apply, a discard and an undo do.
class Changes : public QObject {
    Q_OBJECT

    static std::string hashOf(const Testbed& bed, const std::string& text) {
        return asPerson(bed, fmt::format("printf {} | sha256sum", text)).substr(0, 64);
    }

    /// An event's files by their paths in the workspace, each as "KIND BEFORE AFTER".
    static std::map<std::string, std::string> filesOf(const Testbed& bed, const json::object& event) {
        std::map<std::string, std::string> files;
        for (const json::value& each : arrayAt(event, "files")) {
            const json::object& file = each.as_object();
            files[textAt(file, "path").substr(bed.workspace().size() + 1)] =
                fmt::format("{} {} {}", textAt(file, "kind"), textAt(file, "before"), textAt(file, "after"));
        }
        return files;
    }

private slots:
    void eachCallRecordsWhatItChangedWithHashes() {
        const Testbed bed;
        asPerson(bed,
                 "printf old > edited; printf gone > deleted; printf moved > from; printf same > touched");
        McpClient client(bed);
        const ToolResult first = client.run("printf new > edited; printf fresh > added; rm deleted; mv from "
                                            "to; touch touched; touch brief; rm brief");
        QCOMPARE(integerAt(first.facts, "staged"), 4);
        VERIFY_CONTAINS(first.text, "staged");
        QCOMPARE(textAt(bed.events({"--call", first.call()}).back(), "type"), "call.finished");
        auto files = filesOf(bed, bed.events({"--call", first.call(), "--type", "files.changed"}).at(0));
        QCOMPARE(files.size(), 4U);
        QCOMPARE(files["edited"], fmt::format("modified {} {}", hashOf(bed, "old"), hashOf(bed, "new")));
        QCOMPARE(files["added"], "added  " + hashOf(bed, "fresh"));
        QCOMPARE(files["deleted"], fmt::format("deleted {} ", hashOf(bed, "gone")));
        QCOMPARE(files["to"], fmt::format("renamed {0} {0}", hashOf(bed, "moved")));

        const ToolResult second = client.call("write_file", {{"path", "edited"}, {"content", "newer"}});
        files = filesOf(bed, bed.events({"--call", second.call(), "--type", "files.changed"}).at(0));
        QCOMPARE(files.size(), 1U);
        QCOMPARE(files["edited"], fmt::format("modified {} {}", hashOf(bed, "new"), hashOf(bed, "newer")));

        const ToolResult third = client.run("cat edited");
        QVERIFY(!third.facts.contains("staged"));
        QVERIFY(bed.events({"--call", third.call(), "--type", "files.changed"}).empty());

        QCOMPARE(stagedInShort(bed), "added added, deleted deleted, modified edited, renamed from > to");
        QCOMPARE(stagedChange(bed, "edited").calls, (std::vector{first.call(), second.call()}));
        QCOMPARE(stagedChange(bed, "added").calls, std::vector{first.call()});
        VERIFY_CONTAINS(bed.gatehouse({"show", first.call()}).out,
                        fmt::format("  renamed {0}/from → {0}/to\n", bed.workspace()));
        VERIFY_CONTAINS(bed.gatehouse({"log", "--path", "edited", "--type", "files.changed"}).out,
                        first.call());
    }

    void anApplyADiscardAndAnUndoAreOnTheRecord() {
        const Testbed bed;
        asPerson(bed, "printf old > file");
        McpClient client(bed);
        asAgent(client, "printf new > file");
        changes(bed, {"apply"});
        changes(bed, {"undo"});
        changes(bed, {"discard"});
        for (const char* type : {"changes.applied", "changes.undone", "changes.discarded"}) {
            const json::object event = bed.eventsOfType(type).at(0);
            QCOMPARE(textAt(event, "by"), "cli");
            QCOMPARE(textAt(event, "workspace"), bed.workspace());
            VERIFY_CONTAINS(filesOf(bed, event)["file"], hashOf(bed, "new"));
            VERIFY_CONTAINS(bed.gatehouse({"log", "--type", type}).out, "/file, by cli");
        }
        QVERIFY(flagAt(bed.gatehouseJson({"verify"}).as_object(), "ok"));
    }

    void editsOfBothSidesAreMergedWhereTheyFit() {
        const Testbed bed;
        asPerson(bed, "seq 9 > file");
        McpClient client(bed);
        asAgent(client, "sed -i s/1/agent/ file");
        asPerson(bed, "sed -i s/9/person/ file");
        QVERIFY(stagedChange(bed, "file").merges);
        VERIFY_LACKS(changes(bed, {"diff"}), "-person");
        changes(bed, {"apply"});
        const std::string merged = "agent\n2\n3\n4\n5\n6\n7\n8\nperson\n";
        QCOMPARE(bed.read("home/project/file"), merged);
        QCOMPARE(asAgent(client, "cat file"), merged);
        QCOMPARE(stagedInShort(bed), "");
        changes(bed, {"undo"});
        QCOMPARE(bed.read("home/project/file"), "1\n2\n3\n4\n5\n6\n7\n8\nperson\n");
    }

    void aConflictChangesNothing_data() {
        QTest::addColumn<std::string>("agent");
        QTest::addColumn<std::string>("person");
        const auto row = [](const char* name, const std::string& agent, const std::string& person) {
            QTest::newRow(name) << agent << person;
        };
        row("the same line", "echo agent > file", "echo person > file");
        row("the person deleted it", "echo agent > file", "rm file");
        row("the agent deleted it", "rm file", "echo person > file");
        row("both added it", "echo agent > new", "echo person > new");
        row("binary", R"(printf '\0a' >> file)", R"(printf 'p\0\n\n\n\n\nold\n' > file)");
        row("the person made it a folder", "echo agent > file", "rm file; mkdir file; touch file/kept");
    }
    void aConflictChangesNothing() {
        QFETCH(std::string, agent);
        QFETCH(std::string, person);
        const Testbed bed;
        asPerson(bed, "echo old > file");
        McpClient client(bed);
        asAgent(client, agent + "; echo fine > other");
        asPerson(bed, person);
        const std::string before = pictureOf(bed.workspace());
        VERIFY_CONTAINS(stagedInShort(bed), "(conflict)");
        VERIFY_CONTAINS(changes(bed, {"list"}), "In conflict");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 1);
        QCOMPARE(pictureOf(bed.workspace()), before);
        changes(bed, {"apply", "other"});
        QCOMPARE(bed.read("home/project/other"), "fine\n");
    }

    void theSameEditOnBothSidesIsNoConflict() {
        const Testbed bed;
        asPerson(bed, "echo old > file");
        McpClient client(bed);
        asAgent(client, "echo same | tee file new");
        asPerson(bed, "echo same | tee file new");
        QCOMPARE(stagedInShort(bed), "");
    }

    void removingAFolderSparesWhatThePersonHasAddedSince() {
        const Testbed bed;
        asPerson(bed, "mkdir folder; echo old > folder/old");
        McpClient client(bed);
        asAgent(client, "rm -r folder");
        asPerson(bed, "echo mine > folder/mine");
        QVERIFY(bed.gatehouse({"changes", "apply"}).status <= 1);
        QCOMPARE(bed.read("home/project/folder/mine"), "mine\n");
    }

    void expectBindsAnApplyToWhatWasReviewed() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "echo 1 > a.txt; echo 2 > b.txt");
        const std::string a = stagedChange(bed, "a.txt").digest;
        const std::string b = stagedChange(bed, "b.txt").digest;
        QCOMPARE(bed.gatehouse({"changes", "apply", "--expect", a}).status, 1);
        QCOMPARE(bed.gatehouse({"changes", "apply", "--expect", a, "nonsense"}).status, 1);
        for (const char* unseen :
             {"echo 3 > b.txt", "echo 2 > b.txt; chmod +x b.txt", "chmod -x b.txt; touch c.txt"}) {
            asAgent(client, unseen);
            QCOMPARE(bed.gatehouse({"changes", "apply", "--expect", a, b}).status, 1);
            QCOMPARE(pictureOf(bed.workspace()), "");
        }
        asAgent(client, "rm c.txt");
        using Words = std::vector<std::string>;
        for (const auto& [words, listing] : {std::pair{Words{"apply", "--expect", a, b}, "a.txt\nb.txt\n"},
                                             {Words{"apply", "--expect", a, "--expect", b}, "a.txt\nb.txt\n"},
                                             {Words{"apply", "a.txt", "--expect", a}, "a.txt\n"},
                                             {Words{"apply", "--expect", b, "b.txt"}, "b.txt\n"}}) {
            changes(bed, words);
            QCOMPARE(asPerson(bed, "ls"), listing);
            changes(bed, {"undo"});
        }
    }

    void partOfAStageCanBeAppliedOrDiscarded() {
        const Testbed bed;
        asPerson(bed, "mkdir src docs; echo old | tee src/a docs/a docs/b");
        McpClient client(bed);
        asAgent(client, "echo 1 > src/a; echo 2 > src/b; echo 3 > src.txt; rm -r docs");
        changes(bed, {"apply", "src"});
        QCOMPARE(asPerson(bed, "cat src/* docs/*; ls"), "1\n2\nold\nold\ndocs\nsrc\n");
        QCOMPARE(stagedInShort(bed), "deleted docs/a, deleted docs/b, added src.txt");
        changes(bed, {"discard", "docs/a"});
        QCOMPARE(asAgent(client, "ls docs; cat docs/a src.txt"), "a\nold\n3\n");
        QCOMPARE(stagedInShort(bed), "deleted docs/b, added src.txt");
        changes(bed, {"discard"});
        QCOMPARE(stagedInShort(bed), "");
        QCOMPARE(asAgent(client, "cat src/* docs/*; ls"), "1\n2\nold\nold\ndocs\nsrc\n");
    }

    void undoGoesBackOneApplyAtATimeAndSparesLaterEdits() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"changes", "undo"}).status, 1);
        McpClient client(bed);
        asAgent(client, "echo 1 > first");
        changes(bed, {"apply"});
        asAgent(client, "echo 2 | tee second third");
        changes(bed, {"apply"});
        asPerson(bed, "echo mine > third");
        const CommandResult refused = bed.gatehouse({"changes", "undo"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "third");
        QCOMPARE(asPerson(bed, "cat *"), "1\n2\nmine\n");

        asPerson(bed, "echo 2 > third");
        changes(bed, {"undo"});
        QCOMPARE(asPerson(bed, "ls"), "first\n");
        changes(bed, {"undo"});
        QCOMPARE(pictureOf(bed.workspace()), "");
        QCOMPARE(stagedInShort(bed), "added first, added second, added third");
    }

    void readOnlyFoldersAndFilesAreCarried() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "mkdir -p cache/module; echo x > cache/module/file; chmod -R a-w cache");
        changes(bed, {"apply"});
        QCOMPARE(pictureOf(bed.workspace()),
                 "cache 40555 \ncache/module 40555 \ncache/module/file 100444 x\\n\n");
        changes(bed, {"undo"});
        QCOMPARE(pictureOf(bed.workspace()), "");
        changes(bed, {"discard"});
        QCOMPARE(asAgent(client, "ls"), "");
    }

    void aStageAndItsUndoSurviveARestart_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("stopped") << SIGTERM;
        QTest::newRow("killed") << SIGKILL;
    }
    void aStageAndItsUndoSurviveARestart() {
        QFETCH(int, signal);
        const Testbed bed;
        asPerson(bed, "seq 9 > file; echo gone > deleted");
        const std::string call = McpClient(bed).run("sed -i s/1/agent/ file; rm deleted").call();
        bed.endBroker(signal);
        asPerson(bed, "sed -i s/9/person/ file");
        const std::string before = pictureOf(bed.workspace());
        QCOMPARE(stagedInShort(bed), "deleted deleted, modified file");
        QCOMPARE(stagedChange(bed, "file").calls, std::vector{call});
        changes(bed, {"apply"});
        QCOMPARE(asPerson(bed, "ls -A; grep [a-z] file"), "file\nagent\nperson\n");
        bed.endBroker(signal);
        QCOMPARE(stagedInShort(bed), "");
        changes(bed, {"undo"});
        QCOMPARE(pictureOf(bed.workspace()), before);
    }

    void twoSessionsOfOneAgentShareAStage() {
        const Testbed bed;
        McpClient first(bed, {.agent = "writer"});
        McpClient second(bed, {.agent = "writer"});
        asAgent(first, "touch first");
        asAgent(second, "test -e first; touch second");
        const std::string session = textAt(bed.eventsOfType("session.started").at(1), "session");
        QCOMPARE(stagedInShort(bed, {"--session", session}), "added second");
        QCOMPARE(bed.gatehouse({"changes", "apply", "--session", session}, {.folder = "/"}).status, 0);
        QCOMPARE(asPerson(bed, "ls"), "second\n");

        const json::object appending{{"command", "for n in $(seq 200); do echo $n >> both; done"}};
        const auto one = first.start("run_command", appending);
        const auto two = second.start("run_command", appending);
        QCOMPARE(first.finish(one).exitCode() + second.finish(two).exitCode(), 0);
        QCOMPARE(first.close(), 0);
        changes(bed, {"apply", "--agent", "writer"});
        QCOMPARE(asPerson(bed, "wc -l < both; ls"), "400\nboth\nfirst\nsecond\n");
    }

    void twoAgentsDoNotSeeEachOthersWorkUntilItIsApplied() {
        const Testbed bed;
        asPerson(bed, "seq 9 > file");
        McpClient left(bed, {.agent = "left"});
        McpClient right(bed, {.agent = "right"});
        asAgent(left, "touch left; sed -i s/1/left/ file");
        QCOMPARE(asAgent(right, "touch right; sed -i s/9/right/ file; ls; grep [a-z] file"),
                 "file\nright\nright\n");
        QCOMPARE(stagedInShort(bed, {"--agent", "left"}), "modified file, added left");
        changes(bed, {"apply", "--agent", "left"});
        QCOMPARE(asAgent(right, "ls"), "file\nleft\nright\n");
        changes(bed, {"apply", "--agent", "right"});
        QCOMPARE(asAgent(left, "grep [a-z] file"), "left\nright\n");
        QCOMPARE(asPerson(bed, "ls -A"), "file\nleft\nright\n");
    }

    void aFolderGrantedForWritingIsStagedToo() {
        const Testbed bed;
        const std::string note = bed.write("home/notes/note", "old\n");
        McpClient client(bed);
        callAnswered(bed, client, "request_access",
                     {{"capability", "fs.write"}, {"target", bed.path("home/notes")}, {"reason", "to edit"}},
                     {"allow", "--for", "session"});
        asAgent(client, "echo new > ~/notes/note; touch inside");
        QCOMPARE(bed.read("home/notes/note"), "old\n");
        QCOMPARE(stagedInShort(bed), fmt::format("modified {}, added inside", note));
        VERIFY_CONTAINS(changes(bed, {"diff", "../notes"}), "+new");
        QCOMPARE(client.close(), 0);
        changes(bed, {"apply"});
        QCOMPARE(asPerson(bed, "cat inside ../notes/note"), "new\n");
        changes(bed, {"undo"});
        QCOMPARE(asPerson(bed, "ls; cat ../notes/note"), "old\n");
    }
};

GATEHOUSE_TEST(Changes)

} // namespace gatehouse::test

#include "changes_test.moc"
