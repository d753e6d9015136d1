#include "broker/protocol/text.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

namespace gatehouse::test {

/// How `gatehouse changes` and `gatehouse stages` read their words, and what they print.
class ChangesCommands : public QObject {
    Q_OBJECT

    static json::object onlyStage(const Testbed& bed) {
        const json::array stages = bed.gatehouseJson({"stages", "list"}).as_array();
        if (stages.size() != 1) must<void>(fail("not one stage: {}", json::serialize(stages)));
        return stages[0].as_object();
    }

private slots:
    void runEndsWithALineOnHowToReview() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "ls"}).err, "");
        QCOMPARE(bed.gatehouse({"run", "--", "touch", "a", "b"}).err,
                 "gatehouse: staged 2 changes; to review and apply: gatehouse changes list\n");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--", "touch", "c"}).err, "staged 1 change (3 waiting in all)");
        VERIFY_CONTAINS(
            bed.gatehouse({"run", "--agent", "other", "--workspace", "project", "--", "touch", "a"},
                          {.folder = bed.userHome()})
                .err,
            "gatehouse changes list --agent other --workspace " + bed.workspace() + "\n");
    }

    void withNothingStagedItPointsToWhatIs() {
        const Testbed bed;
        QCOMPARE(changes(bed, {"list", "--json"}), "[]\n");
        QCOMPARE(changes(bed, {"diff"}), "");
        McpClient(bed, {.agent = "claude"}).run("touch file");
        for (const char* verb : {"list", "apply", "discard"})
            VERIFY_CONTAINS(changes(bed, {verb}),
                            "claude has 1 change here: gatehouse changes list --agent claude\n");
        VERIFY_CONTAINS(bed.gatehouse({"changes", "list", "--agent", "claude"},
                                      {.folder = bed.folder("home/project/src")})
                            .out,
                        "--agent claude --workspace " + bed.workspace());
    }

    void theListSetsApartWhatAnApplyWouldLeave() {
        const Testbed bed;
        asPerson(bed, "git init -q; echo node_modules > .gitignore");
        McpClient client(bed);
        asAgent(
            client,
            "mkdir -p web/node_modules/{a,b}; touch web/node_modules/{a,b}/{1,2} web/page; echo x > .envrc");
        const std::string text = changes(bed, {"list"});
        for (const char* part : {"has 2 changes staged", "Ready to apply\n  added     web/page\n\nRisky",
                                 "  web/node_modules/  4 changes", "gatehouse changes apply"})
            VERIFY_CONTAINS(text, part);
        VERIFY_CONTAINS(changes(bed, {"list", "web/node_modules"}), "web/node_modules/b/2");
        const json::object listed = bed.gatehouseJson({"changes", "list"}).at(0).as_object();
        for (const char* key : {"path", "kind", "from", "digest", "conflict", "risky", "ignored", "calls"})
            QVERIFY2(listed.contains(key), key);
        VERIFY_LACKS(changes(bed, {"diff"}), "node_modules");
        VERIFY_LACKS(changes(bed, {"diff", "web"}), "node_modules");
        VERIFY_CONTAINS(changes(bed, {"diff", "web/node_modules"}), "web/node_modules/b/2");
    }

    void commitsAreListedByBranch() {
        const Testbed bed;
        asPerson(bed, "git config --global user.name Test; git config --global user.email test@example.com; "
                      "git init -qb main; git commit -q --allow-empty -m Start");
        McpClient client(bed);
        asAgent(client, "git checkout -qb idea; echo 1 > idea; git add idea; git commit -qm 'Try it'; git "
                        "checkout -q main; touch loose");
        VERIFY_CONTAINS(changes(bed, {"list"}), "Commits on idea");
        VERIFY_LACKS(changes(bed, {"list", "--commits"}), "loose");
        QCOMPARE(textAt(bed.gatehouseJson({"changes", "list", "--commits"}).at(0).as_object(), "branch"),
                 "idea");
        VERIFY_CONTAINS(changes(bed, {"diff", "--branch", "idea"}), "+++ b/idea");
        changes(bed, {"discard", "--branch", "idea"});
        QCOMPARE(changes(bed, {"list", "--commits", "--json"}), "[]\n");
        QCOMPARE(stagedInShort(bed), "added loose");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--", "git", "commit", "--allow-empty", "-m", "Empty"}).err,
                        "gatehouse changes list");
    }

    void aPathMayBeWrittenInAnyUsualWay() {
        const Testbed bed;
        bed.folder("home/project/src");
        bed.link("shortcut", bed.workspace());
        McpClient client(bed);
        asAgent(client, "touch src/{a,b,c,d,e} ./-n '[a,b]' list left $'caf\\xe9'");
        const auto applyFrom = [&](const std::string& folder, const std::string& path) {
            return bed
                .gatehouse({"changes", "apply", path, "--workspace", bed.workspace()}, {.folder = folder})
                .status;
        };
        QCOMPARE(applyFrom("/", "src/a"), 0);
        QCOMPARE(applyFrom(bed.path("home/project/src"), "b"), 0);
        QCOMPARE(applyFrom(bed.path("home/project/src"), "../src/./c"), 0);
        QCOMPARE(applyFrom("/", bed.path("home/project/src/d")), 0);
        QCOMPARE(applyFrom("/", bed.path("shortcut/src/e")), 0);
        VERIFY_CONTAINS(changes(bed, {"list", "--json", "caf\xe9"}), R"("path_base64":"Y2Fm6Q==")");
        changes(bed, {"apply", "[a,b]", "list", "caf\xe9", "--", "-n"});
        QCOMPARE(stagedInShort(bed), "added left");
        changes(bed, {"apply", "."});
        QCOMPARE(stagedInShort(bed), "");
    }

    void aSlipChangesNothing() {
        const Testbed bed;
        McpClient(bed).run("touch file");
        using Words = std::vector<std::string>;
        for (const Words& words : {Words{"discard", ""},
                                   {"discard", "--session", ""},
                                   {"discard", "--session", "s-unknown"},
                                   {"apply", "--expect"},
                                   {"apply", "--all"},
                                   {"apply", "--workspace", "missing"},
                                   {"apply", "flie"},
                                   {"discard", "flie"},
                                   {"undo", "file"}}) {
            Words line = words;
            line.insert(line.begin(), "changes");
            const CommandResult result = bed.gatehouse(line);
            QVERIFY2(result.status == 2 && !result.err.empty(), protocol::shellLine(line).c_str());
        }
        QCOMPARE(stagedInShort(bed), "added file");
    }

    void aDiffIsExactInAPipeAndHarmlessOnATerminal() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, R"(printf '\033[2Jhidden\r\n' > $'name\033[2J')");
        VERIFY_CONTAINS(changes(bed, {"diff"}), "+\x1b[2Jhidden\r\n");
        VERIFY_LACKS(changes(bed, {"list"}), "\x1b");
        Terminal terminal(bed.launch({"changes", "diff"}, {.variables = {{"TERM", "xterm"}}}));
        QCOMPARE(terminal.finish(), 0);
        VERIFY_CONTAINS(terminal.screen(), "\x1b[32m+\\x1b[2Jhidden");
        VERIFY_LACKS(terminal.screen(), "\x1b[2J");
    }

    void aDiffOfManyBatchesStillApplies() {
        const Testbed bed;
        asPerson(bed, "git init -q; echo file > swapped");
        McpClient client(bed);
        asAgent(client, "rm swapped; mkdir swapped; cd swapped; seq 2100 | split -l1 -a4; seq 400000 | tee "
                        "big1 > big2; mkdir -p ../.git/hooks; echo true > ../.git/hooks/pre-commit");
        const CommandResult diff = bed.gatehouse({"changes", "diff"});
        VERIFY_CONTAINS(diff.err, "left out 1 change in .git");
        VERIFY_CONTAINS(changes(bed, {"diff", ".git/hooks"}), "+true");
        bed.write("patch", diff.out);
        QCOMPARE(asPerson(bed, "git apply ../../patch; cat swapped/* | wc -l"), "802100\n");
    }

    void discardAsksFirstOnATerminal() {
        const Testbed bed;
        McpClient(bed).run("touch file");
        for (const auto& [keys, status, left] : {std::tuple{"\n", 1, "added file"}, {"y\n", 0, ""}}) {
            Terminal terminal(bed.launch({"changes", "discard"}));
            QVERIFY2(terminal.shows("[y/N]"), terminal.screen().c_str());
            terminal.type(keys);
            QCOMPARE(terminal.finish(), status);
            QCOMPARE(stagedInShort(bed), left);
        }
    }

    void pruneFreesCachesAndKeepsUnreviewedWork() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"stages", "list", "--json"}).out, "[]\n");
        asPerson(bed, "git init -q; echo build/ > .gitignore");
        McpClient client(bed);
        asAgent(client, "mkdir build; seq 300000 > build/cache; echo work > file");
        QCOMPARE(client.close(), 0);
        QVERIFY(eventually([&] { return integerAt(onlyStage(bed), "sessions") == 0; }));
        QCOMPARE(integerAt(onlyStage(bed), "changes"), 1);
        QVERIFY(integerAt(onlyStage(bed), "bytes") > 1'000'000);
        VERIFY_CONTAINS(bed.gatehouse({"stages", "list"}).out, "MiB  just now  " + bed.workspace());

        QVERIFY(integerAt(bed.gatehouseJson({"stages", "prune"}).as_object(), "freed") > 1'000'000);
        QVERIFY(integerAt(onlyStage(bed), "bytes") < 1'000'000);
        QCOMPARE(stagedInShort(bed), "added file");
        changes(bed, {"apply"});
        VERIFY_CONTAINS(bed.gatehouse({"stages", "prune"}).out, "Freed");
        changes(bed, {"undo"});
    }

    void theStageOfAMissingWorkspaceIsKeptUntilItIsBack() {
        const Testbed bed;
        const std::string folder = bed.folder("home/away");
        McpClient(bed, {.workspace = folder}).run("touch file");
        asPerson(bed, "rmdir ../away");
        QVERIFY(eventually([&] { return integerAt(onlyStage(bed), "sessions") == 0; }));
        QCOMPARE(bed.gatehouse({"stages", "prune"}).status, 0);
        bed.folder("home/away");
        QCOMPARE(stagedInShort(bed, {"--workspace", folder}), "added file");
    }
};

GATEHOUSE_TEST(ChangesCommands)

} // namespace gatehouse::test

#include "changes_cli_test.moc"
