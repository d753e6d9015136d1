#include "tests/bench/stages.h"

#include "broker/protocol/changes.h"
#include "broker/protocol/client.h"
#include "sandbox/os/files.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

namespace gatehouse::bench {
namespace {

using test::McpClient;
using test::must;
using test::Testbed;

constexpr int kFilesPerFolder = 50;

/// Files of 1 to 4 KiB, each unlike the others.
void writeFiles(const Testbed& bed, std::string_view folder, int count, std::string_view edition = "first") {
    for (int index = 0; index < count; ++index)
        bed.write(fmt::format("{}/folder{}/file{}.txt", folder, index / kFilesPerFolder, index),
                  fmt::format("{} {}\n", edition, index) + std::string(1024 + index * 37 % 3072, 'x'));
    ::sync();
}

void runInShell(const Testbed& bed, const std::string& command) {
    runToSuccess(
        {.arguments = {"/bin/sh", "-c", command}, .environment = bed.environment, .folder = bed.path()});
}

/// The first call of a new agent, so that each run builds a stage.
void raceFirstCalls(const std::string& title) {
    const Testbed bed;
    for (int index = 0; index < 100'000; ++index)
        bed.write(fmt::format("home/large/folder{}/file{}.txt", index / kFilesPerFolder, index), "");
    ::sync();
    int agents = 0;
    std::optional<McpClient> client;
    const auto firstCallIn = [&](std::string name, const std::string& workspace) {
        return Contender{std::move(name),
                         [&, workspace] {
                             client.emplace(bed,
                                            test::McpOptions{fmt::format("agent{}", ++agents), workspace});
                             runToSuccess(*client, "/bin/true");
                         },
                         [&] { client.reset(); }};
    };
    run({title,
         {firstCallIn("an empty workspace", bed.workspace()),
          firstCallIn("100,000 files", bed.path("home/large"))},
         20,
         std::chrono::milliseconds(300),
         1});
}

/// A session whose agent has copied `count` files into place.
class FullStage {
public:
    FullStage(const Testbed& bed, int count) : client(bed, {"busy"}) {
        writeFiles(bed, "home/project/model", count);
        runToSuccess(client, "cp -r model copy");
        ::sync();
    }

    McpClient client;
};

void raceIdleCalls(const std::string& title) {
    const Testbed bed;
    FullStage full(bed, 50'000);
    McpClient idle(bed, {"idle"});
    run({title,
         {{"nothing staged", [&] { runToSuccess(idle, "/bin/true"); }},
          {"50,000 files staged", [&] { runToSuccess(full.client, "/bin/true"); }}},
         300,
         std::chrono::milliseconds(20)});
}

void raceListings(const std::string& title) {
    constexpr int kFiles = 50'000;
    const Testbed bed;
    const FullStage full(bed, kFiles);
    protocol::Client control(must(protocol::connectToBroker(bed.home(), protocol::Door::Control)));
    const auto review = [&] {
        const json::value reply = must(control.ask(protocol::ControlVerb::ChangesList,
                                                   toJson(protocol::Selection{"busy", bed.workspace()})));
        if (protocol::readReview(reply.as_object()).changes.size() != kFiles)
            must<void>(fail("the review is not whole"));
    };
    run({title,
         {{"find -ls", [&] { runInShell(bed, "find home/project/model -ls"); }},
          {"the review, as the console fetches it", review},
          {"gatehouse changes list --json",
           [&] { runToSuccess(bed.launch({"changes", "list", "--json", "--agent", "busy"})); }}},
         10,
         {},
         1});
}

/// Each run has a workspace of its own. ext4 is slow to reuse the inodes of files that were just removed.
void raceApplies(const std::string& title, bool replacing) {
    constexpr int kFiles = 10'000;
    const Testbed bed;
    writeFiles(bed, "model", kFiles, "second");
    if (replacing) writeFiles(bed, "earlier", kFiles);
    int runs = 0;
    std::string workspace;
    const auto nextWorkspace = [&] {
        workspace = bed.folder(fmt::format("home/run{}", ++runs));
        runInShell(bed, fmt::format("cp -a model '{0}' && cp -a {1} '{0}/copy' && sync", workspace,
                                    replacing ? "earlier" : "home/project"));
    };
    std::optional<McpClient> client;
    const auto stage = [&] {
        nextWorkspace();
        client.emplace(bed, test::McpOptions{.workspace = workspace});
        runToSuccess(*client, "cp -a model/. copy");
        ::sync();
    };
    const auto apply = [&] {
        runToSuccess(bed.launch({"changes", "apply"}, {.folder = workspace}));
        if (!must(readFile(workspace + "/copy/folder0/file0.txt", 1 << 20)).starts_with("second"))
            must<void>(fail("nothing was applied"));
    };
    run({title,
         {{"cp -a, then sync",
           [&] { runInShell(bed, fmt::format("cd '{}' && cp -a model/. copy && sync", workspace)); },
           [&] {
               client.reset();
               nextWorkspace();
           }},
          {"gatehouse changes apply", apply, stage}},
         5,
         std::chrono::milliseconds(300),
         0});
}

void raceAutomaticApplies(const std::string& title) {
    const Testbed bed;
    bed.writePolicy("version = 1\n[agents.automatic]\nwrites = \"auto\"\n");
    McpClient staged(bed, {"staged"});
    McpClient automatic(bed, {"automatic"});
    int edits = 0;
    run({title,
         {{"staged", [&] { runToSuccess(staged, fmt::format("echo {} >staged", ++edits)); }},
          {"applied at once", [&] { runToSuccess(automatic, fmt::format("echo {} >applied", ++edits)); }}},
         1000,
         std::chrono::milliseconds(5)});
    if (!bed.has("home/project/applied")) must<void>(fail("nothing was applied"));
}

} // namespace

void runStageRaces(std::string_view wanted) {
    const std::pair<std::string, std::function<void(const std::string&)>> races[] = {
        {"A stage's first call", raceFirstCalls},
        {"A no-op call on a stage", raceIdleCalls},
        {"Listing 50,000 changes", raceListings},
        {"Applying 10,000 new files", [](const std::string& title) { raceApplies(title, false); }},
        {"Applying 10,000 edited files", [](const std::string& title) { raceApplies(title, true); }},
        {"A call that edits one file", raceAutomaticApplies}};
    for (const auto& [title, race] : races)
        if (title.contains(wanted)) race(title);
}

} // namespace gatehouse::bench
