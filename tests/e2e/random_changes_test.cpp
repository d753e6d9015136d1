#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <filesystem>
#include <random>
#include <set>
#include <sstream>

namespace gatehouse::test {
namespace {

/// Makes up file operations that are valid in a plain folder, and runs each there.
class RandomEditor {
public:
    RandomEditor(const Testbed& bed, std::string folder, unsigned seed)
        : m_bed(bed), m_folder(std::move(folder)), m_random(seed) {}

    std::string fill(int count) { return perform(count, &RandomEditor::creation); }
    std::string edit(int count) { return perform(count, &RandomEditor::anyOperation); }

private:
    using Kind = std::filesystem::file_type;

    std::string perform(int count, std::string (RandomEditor::*makeUp)()) {
        std::string script;
        while (count > 0) {
            const std::string operation = (this->*makeUp)();
            if (operation.empty()) continue;
            asPerson(m_bed, operation, m_folder);
            script += operation + '\n';
            --count;
        }
        return script;
    }

    /// This and the next give nothing where the folder has nothing that fits.
    std::string creation() {
        const std::string path = newPath();
        if (!path.empty()) return make(path);
        // There are few names, and all of them may be taken.
        return below(16) == 0 ? "rm -rf " + quoted(existing(Kind::none)) : "";
    }

    std::string anyOperation() {
        const std::string file = existing(Kind::regular);
        const std::string folder = existing(Kind::directory);
        const std::string any = existing(Kind::none);
        const std::string other = existing(Kind::regular);
        const std::string fresh = newPath();
        if (file.empty() || folder.empty() || fresh.empty()) return creation();
        switch (below(14)) {
        case 0: return fmt::format("chmod u+w {0}; printf {1} >> {0}", quoted(file), contents());
        case 1: return fmt::format("chmod u+w {0}; printf {1} > {0}", quoted(file), contents());
        case 2: return fmt::format("chmod {} {}", oneOf({"644", "600", "755", "444", "710"}), quoted(file));
        case 3: return fmt::format("chmod {} {}", oneOf({"755", "700", "750"}), quoted(folder));
        case 4: return "rm -rf " + quoted(any);
        case 5: return isWithin(fresh, any) ? "" : fmt::format("mv -T {} {}", quoted(any), quoted(fresh));
        case 6:
            return isWithin(fresh, folder) ? "" : fmt::format("mv -T {} {}", quoted(folder), quoted(fresh));
        case 7: return fmt::format("rm -rf {}; {}", quoted(any), make(any));
        case 8: return fmt::format("rm -rf {0}; mkdir {0}; {1}", quoted(folder), make(folder + '/' + name()));
        case 9: return fmt::format("rm -f {0}; mkdir {0}; {1}", quoted(file), make(file + '/' + name()));
        case 10: return fmt::format("cp {0} {1}; mv -f {1} {2}", quoted(other), quoted(fresh), quoted(file));
        case 11: return fmt::format("touch {0}; mv {0} {1}; mv {1} {0}", quoted(file), quoted(fresh));
        default: return make(fresh);
        }
    }

    std::string make(const std::string& path) {
        switch (below(7)) {
        case 0: return fmt::format("ln -s {} {}", quoted(name()), quoted(path));
        case 1: return "mkdir " + quoted(path);
        case 2:
        case 3: return fmt::format("mkdir {}; {}", quoted(path), make(path + '/' + name()));
        default: return fmt::format("printf {} > {}", contents(), quoted(path));
        }
    }

    std::string contents() {
        return fmt::format(
            fmt::runtime(oneOf({"''", "'same\\n'", "'{0}\\n'", "'one\\n{0}\\nthree\\n'", "'no end {0}'",
                                "'\\0\\377{0}'", "'caf\\351 {0}\\r\\n'", "'%0{0}d\\n' 7"})),
            1 + below(99999));
    }

    std::string name() {
        return oneOf({"a", "b", "a.b", "a b", "line\nbreak", "x,y", "x:y", "caf\xe9", "café", "-n", "[id]",
                      "q\"'\\", ".dot", " ", "tab\t*"});
    }

    std::string existing(Kind kind) {
        std::set<std::string> paths; // sorted, so that a seed means the same on every file system
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_folder))
            if (kind == Kind::none || entry.symlink_status().type() == kind)
                paths.insert(relativeTo(entry.path().native(), m_folder));
        return paths.empty() ? "" : *std::next(paths.begin(), below(paths.size()));
    }

    std::string newPath() {
        const std::string folder = below(3) == 0 ? "" : existing(Kind::directory);
        const std::string path = folder.empty() ? name() : folder + '/' + name();
        return openFile(joinPath(m_folder, path), O_PATH | O_NOFOLLOW) ? "" : path;
    }

    /// For bash, and in ASCII, since a tool's arguments are JSON.
    static std::string quoted(std::string_view path) {
        std::string word = "$'./";
        for (const char byte : path)
            word += std::isalnum(static_cast<unsigned char>(byte)) || byte == '/'
                        ? std::string(1, byte)
                        : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
        return word + "'";
    }

    unsigned below(std::size_t bound) { return static_cast<unsigned>(m_random() % bound); }
    std::string oneOf(std::initializer_list<const char*> choices) {
        return choices.begin()[below(choices.size())];
    }

    const Testbed& m_bed;
    std::string m_folder;
    std::mt19937 m_random;
};

} // namespace

class RandomChanges : public QObject {
    Q_OBJECT

    /// What a sandbox shows of a tree, in ASCII.
    static constexpr const char* kListing =
        R"(find . -mindepth 1 -printf '%p %y %m %l\0' -type f -printf '%p %s\0' | LC_ALL=C sort -z | cat -vE | tr -d '\n' | sed 's/\^@/\n/g')";

    /// The lines that only one of two pictures has.
    static std::string differences(const std::string& actual, const std::string& expected) {
        std::string found;
        const auto addMissing = [&](const char* mark, const std::string& from, const std::string& in) {
            std::istringstream lines(from);
            for (std::string line; std::getline(lines, line);)
                if (!('\n' + in).contains('\n' + line + '\n')) found += fmt::format("\n{} {}", mark, line);
        };
        addMissing("unexpected:", actual, expected);
        addMissing("missing:   ", expected, actual);
        return found;
    }

    static void requireSame(std::string_view what, const std::string& actual, const std::string& expected) {
        if (actual != expected)
            must<void>(fail("{} is not as expected:{}", what, differences(actual, expected)));
    }

    static void playRound(const Testbed& bed, McpClient& client, RandomEditor& editor, std::string& story) {
        const std::string copy = bed.path("copy");
        const std::string original = pictureOf(bed.workspace());
        for (int call = 0; call < 3; ++call) {
            const std::string script = editor.edit(7);
            story += "# a call\n" + script;
            asAgent(client, script);
        }
        const std::string edited = pictureOf(copy);
        const std::string editedListing = asPerson(bed, kListing, copy);
        requireSame("the real tree before the apply", pictureOf(bed.workspace()), original);

        // Git knows no empty folders, and would stumble over one in the place of a new file.
        bed.write("patch", changes(bed, {"diff"}));
        asPerson(
            bed,
            "rm -rf patched; cp -a home/project patched; cd patched; find . -mindepth 1 -type d -empty "
            "-delete; GIT_CEILING_DIRECTORIES=${PWD%/*} git apply --allow-empty --whitespace=nowarn ../patch",
            bed.path());
        requireSame("the patched tree", pictureOf(bed.path("patched"), Detail::AsGitSees),
                    pictureOf(copy, Detail::AsGitSees));

        changes(bed, {"apply"});
        requireSame("the real tree after the apply", pictureOf(bed.workspace()), edited);
        requireSame("what is left", stagedInShort(bed), "");
        requireSame("the sandbox after the apply", asAgent(client, kListing), editedListing);

        changes(bed, {"undo"});
        requireSame("the real tree after the undo", pictureOf(bed.workspace()), original);
        requireSame("the sandbox after the undo", asAgent(client, kListing), editedListing);

        changes(bed, {"apply"});
        requireSame("the real tree after the second apply", pictureOf(bed.workspace()), edited);
        story += "# applied, undone and applied again\n";
    }

    static void playDiscard(const Testbed& bed, McpClient& client, RandomEditor& editor, std::string& story,
                            const std::string& server) {
        const std::string original = pictureOf(bed.workspace());
        const std::string script = editor.edit(14);
        story += "# a call that is discarded\n" + script;
        asAgent(client, script);
        changes(bed, {"discard"});
        requireSame("the real tree after the discard", pictureOf(bed.workspace()), original);
        requireSame("what is left after the discard", stagedInShort(bed), "");
        if (!server.empty()) {
            // Until the stage is idle its new folders stay, empty, since a process may be sitting in one.
            const std::string files = fmt::format("{} | grep -v ' d 7.. $' || true", kListing);
            requireSame("the busy sandbox after the discard", asAgent(client, files), asPerson(bed, files));
            client.call("stop_process", {{"call", server}});
        }
        requireSame("the sandbox after the discard", asAgent(client, kListing), asPerson(bed, kListing));
    }

private slots:
    /// GATEHOUSE_TEST_SEEDS says how many to try.
    void aSandboxAndAPlainCopyEndUpTheSame_data() {
        QTest::addColumn<unsigned>("seed");
        const int wanted = qEnvironmentVariableIntValue("GATEHOUSE_TEST_SEEDS");
        for (unsigned seed = 1; std::cmp_less_equal(seed, wanted > 0 ? wanted : 8); ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }
    void aSandboxAndAPlainCopyEndUpTheSame() {
        QFETCH(unsigned, seed);
        const Testbed bed;
        RandomEditor editor(bed, bed.folder("copy"), seed);
        std::string story = editor.fill(20);
        asPerson(bed, story);
        McpClient client(bed);
        // A stage that is in use cannot be emptied, so it takes other paths through the broker.
        const std::string server = seed % 2 == 0 ? startReady(client, "echo ready; sleep 600") : "";
        try {
            playRound(bed, client, editor, story);
            playRound(bed, client, editor, story);
            playDiscard(bed, client, editor, story, server);
        } catch (const std::runtime_error& problem) {
            fmt::print(stderr, "{}{}\n", story, problem.what());
            QFAIL(problem.what());
        }
    }
};

GATEHOUSE_TEST(RandomChanges)

} // namespace gatehouse::test

#include "random_changes_test.moc"
