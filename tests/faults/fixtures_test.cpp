#include "sandbox/os/files.h"
#include "tests/faults/own_mounts.h"
#include "tests/faults/record.h"
#include "tests/support/reviews.h"

#include <sys/mount.h>

#include <algorithm>
#include <csignal>

// Never change what these expect to make them pass: people have such files on their disks.
namespace gatehouse::test {
namespace {

constexpr const char* kKeptRoot = "/srv";
constexpr const char* kKeptWorkspace = "/srv/home/project";

std::string fixture(std::string_view name) {
    return fmt::format("{}/0.1.0/{}", FIXTURES_FOLDER, name);
}

void unpackFixtures(const Testbed& bed) {
    asPerson(bed, fmt::format("tar -xzpf '{}' --no-same-owner --xattrs", fixture("stored.tar.gz")),
             bed.path());
}

/// The kept files at the paths that they were made at, which stages and grants go by.
class KeptBed : public Testbed {
public:
    KeptBed() {
        unpackFixtures(*this);
        write("home/tools/mcp.py", must(readFile(SCRIPTED_SERVER, 1 << 20)));
        must(check(::mount(path().c_str(), kKeptRoot, nullptr, MS_BIND, nullptr), "mount", kKeptRoot));
        giveUpMounting();
        environment["HOME"] = "/srv/home";
        environment["GATEHOUSE_HOME"] = "/srv/gatehouse";
    }

    std::string review(std::vector<std::string> words) const {
        words.insert(words.end(), {"--workspace", kKeptWorkspace});
        return changes(*this, std::move(words));
    }
};

void checkKeptStage(const KeptBed& bed, McpClient& client) {
    QCOMPARE(stagedInShort(bed, {"--workspace", kKeptWorkspace}),
             "deleted deleted, modified edited, added folder/new, deleted folder/old, added link, "
             "modified merged, added script");
    QCOMPARE(asAgent(client, "ls folder; cat link ~/private; ./script"), "new\nnew\nkept\n");

    asPerson(bed, "sed -i s/9/person/ merged"); // to merge it takes the kept base
    bed.review({"apply"});
    QCOMPARE(
        asPerson(bed, "ls -F . folder | xargs; cat applied edited merged | xargs"),
        ".: applied edited folder/ link@ merged script* folder: new\nnew new agent 2 3 4 5 6 7 8 person\n");

    bed.review({"undo"});
    bed.review({"undo"}); // the kept apply
    QCOMPARE(bed.read("home/project/applied"), "old\n");
}

void checkKeptGrants(const KeptBed& bed, McpClient& client) {
    QCOMPARE(bed.gatehouseJson({"grants", "list"}).as_array().size(), 3U);
    QVERIFY(!client.call("read_file", {{"path", "/srv/home/notes/open"}}).isError);
    QVERIFY(client.call("read_file", {{"path", "/srv/home/notes/closed"}}).refused());
    QVERIFY(!client.call("notes__echo", {{"text", "bound"}}).isError);
    QVERIFY(callAnswered(bed, client, "notes__echo", {{"text", "other"}}, {"deny"}).refused());
}

void checkKeptSettings(const KeptBed& bed, McpClient& client) {
    const json::object askLength = must(parseObject(R"({"steps": [["length", "NOTES_KEY"]]})"));
    VERIFY_CONTAINS(client.call("notes__act", askLength).text, "17");
    QVERIFY(callAnswered(bed, client, "notes__greet", {}, {"deny"}).refused()); // since its pin differs

    const CommandResult narrowed = bed.gatehouse(
        {"run", "--workspace", kKeptWorkspace, "--token-file", "/srv/safe/token", "--", "true"});
    VERIFY_CONTAINS(narrowed.err, "warrant.tools");

    QCOMPARE(bed.gatehouse({"disconnect", "cursor"}).status, 0);
    QCOMPARE(bed.read("home/.cursor/mcp.json"), "{\"mcpServers\": {}}\n");
}

void goOnFromKeptState() {
    for (const std::string& needed :
         {QCoreApplication::applicationFilePath().toStdString(), Scratch().path()})
        if (needed.starts_with("/srv/")) QSKIP("the fixtures need /srv, which this build uses");
    const KeptBed bed;
    bed.write(
        "home/tools/settings.json",
        R"({"tools": [{"name": "greet", "description": "Waves.", "inputSchema": {"type": "object"}}]})");
    const json::value idle = bed.gatehouseJson({"status"});
    QVERIFY(idle.at("forwarding").at(0).at("anchored").as_int64() > 0);
    {
        McpClient client(bed, {.workspace = kKeptWorkspace});
        checkKeptStage(bed, client);
        checkKeptGrants(bed, client);
        checkKeptSettings(bed, client);
    }
    bed.endBroker(SIGTERM);

    // A baseline or a delivery that could not be read would raise one.
    QVERIFY(bed.events({"--alert", "integrity"}).empty());
    const auto isInterrupted = [](const auto& entry) {
        return entry.second.input.contains("sleep") && entry.second.outcome == "interrupted";
    };
    QCOMPARE(std::ranges::count_if(wholeRecordOf(bed), isInterrupted), 1);
    QCOMPARE(
        bed.gatehouse({"verify", "--key", fixture("log.key"), "--checkpoint", "/srv/safe/log.checkpoints"})
            .status,
        0);
}

} // namespace

class FixturesTest : public QObject {
    Q_OBJECT

    static void verifyWhole(const Testbed& bed, std::vector<std::string> words, std::int64_t events) {
        words.insert(words.end(), {"--key", fixture("log.key")});
        const json::value verdict = bed.gatehouseJson(std::move(words));
        QVERIFY2(verdict.at("ok") == true, json::serialize(verdict).c_str());
        QVERIFY(verdict.at("key_trusted") == true && verdict.at("payloads_checked") == true);
        QCOMPARE(verdict.at("events").as_int64(), events);
        QCOMPARE(verdict.at("erased").as_int64(), 2);
    }

private slots:
    void theLogIsReadWhole() {
        const Testbed bed;
        unpackFixtures(bed);
        verifyWhole(bed, {"verify", "--checkpoint", fixture("log.checkpoints")}, 54);
        QCOMPARE(bed.events().size(), 54U);
        const auto found = bed.events({"--words", "marmalade", "--type", "call.started"});
        QCOMPARE(found.size(), 1U);
        QCOMPARE(bed.gatehouse({"show", textAt(found.front(), "call"), "--stream", "stdout"}).out,
                 "marmalade\n");
    }

    void theBundleVerifies() { verifyWhole(Testbed(), {"verify", fixture("log.bundle")}, 48); }

    void aBrokerGoesOnFromAllThatWasStored() { withOwnMounts(goOnFromKeptState); }
};

GATEHOUSE_TEST(FixturesTest)

} // namespace gatehouse::test

#include "fixtures_test.moc"
