#include "broker/policy/file_view.h"
#include "broker/policy/subject.h"
#include "sandbox/os/paths.h"
#include "tests/broker/policy/machine.h"

#include <rapidcheck.h>
#include <sys/stat.h>

#include <filesystem>
#include <ranges>

namespace gatehouse::policy {

class FileViewTest : public QObject {
    Q_OBJECT

    enum class Shown { Not, ReadOnly, Writable };

    static FileView viewOf(const Machine& machine, const std::vector<Opening>& openings = {}) {
        return must(resolveFileView(*machine.policy, machine.subject, openings, machine.now));
    }

    static std::string errorOf(const Machine& machine) {
        const auto view = resolveFileView(*machine.policy, machine.subject, {}, machine.now);
        return view ? "it resolved" : view.error().message;
    }

    /// As in "home/project rw -hidden =readOnly; system ro".
    static std::string describe(const Machine& machine, const std::vector<Opening>& openings = {}) {
        std::string text;
        for (const VisibleTree& tree : viewOf(machine, openings)) {
            const std::string name = std::filesystem::path(tree.path).lexically_relative(machine.path());
            text += fmt::format("{}{} {}", text.empty() ? "" : "; ", name, tree.writable ? "rw" : "ro");
            for (const std::string& path : tree.hidden)
                text += " -" + path;
            for (const std::string& path : tree.readOnly)
                text += " =" + path;
        }
        return text;
    }

    static Shown shownIn(const FileView& view, const std::string& path) {
        for (const VisibleTree& tree : view | std::views::reverse) {
            if (!isWithin(path, tree.path)) continue;
            const auto holdsIt = [&](const std::string& part) {
                return isWithin(path, joinPath(tree.path, part));
            };
            if (std::ranges::any_of(tree.hidden, holdsIt)) return Shown::Not;
            return tree.writable && std::ranges::none_of(tree.readOnly, holdsIt) ? Shown::Writable
                                                                                 : Shown::ReadOnly;
        }
        return Shown::Not;
    }

    static void writeFiles(const Machine& machine, std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names)
            machine.write(name, "");
    }

    /// Fills the machine with small trees, and gives every path in them.
    static std::vector<std::string> plantForest(const Machine& machine) {
        for (const char* top : {"home/project", "home/docs", "home/.ssh"})
            for (const char* name : {"x", "x.key", "a/x", "a/b/x.key", "b/a/x"})
                machine.write(joinPath(top, name), "");
        writeFiles(machine, {"home/x", "home/.config/gatehouse/x", "state/x"});
        std::vector<std::string> paths;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(machine.path()))
            paths.push_back(entry.path());
        std::ranges::sort(paths);
        return paths;
    }

    static std::string somePolicy() {
        using Words = std::vector<std::string>;
        const auto oneOf = [](const Words& words) { return *rc::gen::elementOf(words); };
        std::string text = oneOf({"", "", "", "defaults.read = '~'\n", "defaults.read = '~/docs/a'\n",
                                  "defaults.writes = 'none'\n", "defaults.otherwise.'fs.read' = 'deny'\n",
                                  "defaults.otherwise.'fs.write' = 'deny'\n"});
        for (int rules = *rc::gen::element(0, 1, 2, 3); rules > 0; --rules) {
            std::string match = oneOf({"~", "~/docs", "~/project", "~/.ssh", "~/*", "~/**", "."});
            match += oneOf({"", "/a", "/a/b", "/x", "/*", "/*/x", "/*.key", "/**/*.key", "/**/a"});
            const std::string decision = oneOf({"allow", "allow", "ask", "deny"});
            if (decision != "allow") match = oneOf({match, match, "**/*.key", "**/b"});
            text += rule(decision, oneOf({"fs.read", "fs.write"}), match);
        }
        return text;
    }

    static bool isOpened(const std::vector<Opening>& openings, const std::string& file,
                         Capability capability) {
        const bool writes = capability == Capability::FsWrite;
        bool opened = false;
        for (const Opening& opening : openings) {
            if (!isWithin(file, opening.path)) continue;
            if (opening.refused && (writes || !opening.writable)) return false;
            if (!opening.refused && (!writes || opening.writable)) opened = true;
        }
        return opened;
    }

    static void checkAgreement(const Machine& machine, const FileView& view,
                               const std::vector<Opening>& openings, const std::string& file) {
        for (const auto& [capability, needed] : {std::pair(Capability::FsRead, Shown::ReadOnly),
                                                 std::pair(Capability::FsWrite, Shown::Writable)}) {
            const Decision decision =
                machine.policy->decide(machine.subject, capability, file, machine.now).decision;
            const bool isShown = shownIn(view, file) >= needed;
            RC_ASSERT(shows(view, file, needed == Shown::Writable) == isShown);
            const bool mayBeEither = decision == Decision::Ask && isOpened(openings, file, capability);
            if (!mayBeEither && isShown != (decision == Decision::Allow))
                RC_FAIL(fmt::format("{} {} is {}, in {}", nameOf(capability), file, nameOf(decision),
                                    describe(machine, openings)));
        }
    }

private slots:
    void withNoPolicyItIsTheProjectAndTheSystem() {
        Machine machine;
        machine.subject.gitFolders = {machine.folder("home/main/.git")};
        machine.subject.system.push_back(machine.link("bin", "system"));
        machine.subject.system.push_back(machine.path("missing"));
        QCOMPARE(describe(machine), "bin ro; home/main/.git rw; home/project rw; system ro");
        machine.use("defaults.writes = 'none'");
        QCOMPARE(describe(machine), "bin ro; home/main/.git ro; home/project ro; system ro");
    }

    void whatIsDeniedOrAskedAboutIsHidden() {
        Machine machine;
        writeFiles(machine, {"home/project/.env", "home/project/a b/é/.env", "home/project/pay/.env",
                             "home/project/ok", "home/project/ci/run", "system/share/secret"});
        machine.use(rule("deny", "fs.read", "**/.env") + rule("ask", "fs.read", "pay") +
                    rule("deny", "fs.read", "later") + rule("deny", "fs.write", "ci") +
                    rule("deny", "fs.read", machine.path("system/*/secret")));
        QCOMPARE(describe(machine),
                 "home/project rw -.env -a b/é/.env -later -pay =ci; system ro -share/secret");
    }

    void aPatternForAnywhereSparesTheSystem() {
        Machine machine;
        writeFiles(machine, {"home/project/a.pem", "system/authorities.pem"});
        machine.use(rule("deny", "fs.read", "**/*.pem"));
        QCOMPARE(describe(machine), "home/project rw -a.pem; system ro");
    }

    void allowedPathsAppear() {
        Machine machine;
        writeFiles(machine, {"home/docs/out/a", "home/docs/in/a", "home/notes/a.md", "home/notes/b.txt"});
        machine.use("defaults.read = ['~/docs', '~/docs/in', '~/missing']\n" +
                    rule("allow", "fs.write", "~/docs/out") + rule("allow", "fs.read", "~/notes/*.md"));
        QCOMPARE(describe(machine),
                 "home/docs ro; home/docs/out rw; home/notes/a.md ro; home/project rw; system ro");
    }

    void protectedPlacesAreHiddenInAnOpenFolder() {
        Machine machine;
        writeFiles(machine, {"home/.ssh/id", "home/.ssh/config", "home/.config/gatehouse/policy.toml",
                             "home/.config/app"});
        machine.use(rule("allow", "fs.read", machine.path()) + rule("allow", "fs.read", "~/.ssh/config"));
        const FileView view = viewOf(machine);
        for (const char* name :
             {"home/.ssh/id", "home/.config/gatehouse", "home/.aws", "state", "config", "admin"})
            QVERIFY2(shownIn(view, machine.path(name)) == Shown::Not, name);
        for (const char* name : {"home/.ssh/config", "home/.config/app"})
            QVERIFY2(shownIn(view, machine.path(name)) == Shown::ReadOnly, name);
    }

    void anOpeningSettlesAnAskAndNeverADeny() {
        Machine machine;
        writeFiles(machine, {"home/docs/a", "home/docs/key", "home/shut/a", "home/.ssh/id"});
        machine.use(rule("deny", "fs.read", "**/key") + rule("deny", "fs.read", "~/shut"));
        QCOMPARE(describe(machine, {{machine.path("home/docs")}, {machine.path("home/new"), true}}),
                 "home/docs ro -key; home/new rw; home/project rw; system ro");
        for (const std::string& path : {machine.path("home/shut"), machine.path("home/.ssh"),
                                        machine.path("state"), std::string("/"), std::string("/proc")})
            QCOMPARE(describe(machine, {{path}, {path, true}}), "home/project rw; system ro");
    }

    void aRefusalOutweighsOpeningsAndNoRule() {
        Machine machine;
        writeFiles(machine, {"home/docs/pay/may/a", "home/docs/done/a", "home/project/a"});
        const auto no = [&](const char* name, bool toWritingOnly) {
            return Opening{.path = machine.path(name), .writable = toWritingOnly, .refused = true};
        };
        QCOMPARE(describe(machine, {{machine.path("home/docs"), true},
                                    {machine.path("home/docs/pay/may")},
                                    no("home/docs/pay", false),
                                    no("home/docs/done", true),
                                    no("home/project/a", false)}),
                 "home/docs rw -pay =done; home/project rw; system ro");
    }

    void anAdminsAskNeedsItsOwnYesEachTime() {
        Machine machine;
        const std::string pay = machine.folder("home/docs/pay");
        machine.use("", rule("ask", "fs.read", "~/docs/pay"));
        QCOMPARE(shownIn(viewOf(machine, {{pay}}), pay), Shown::ReadOnly);
        QCOMPARE(shownIn(viewOf(machine, {{.path = pay, .basis = Basis::Grant}}), pay), Shown::Not);
        QCOMPARE(shownIn(viewOf(machine, {{parentOf(pay)}}), pay), Shown::Not);
    }

    void openingWhatWasAllowedAnywaySettlesNothing() {
        Machine machine;
        machine.use(rule("ask", "fs.read", "pay"));
        QCOMPARE(describe(machine, {{machine.subject.workspace}}), "home/project rw -pay; system ro");
    }

    void noLinkIsFollowedAndNoPipeGranted() {
        Machine machine;
        machine.write("home/private/key", "");
        machine.link("home/project/out", "../private");
        machine.link("home/project/loop", ".");
        machine.link("home/docs/out", "../private");
        must(check(::mkfifo(machine.path("home/docs/pipe").c_str(), 0600), "make a pipe"));
        machine.use(rule("deny", "fs.read", "**/key") + rule("allow", "fs.read", "~/docs/*"));
        QCOMPARE(describe(machine, {{machine.path("home/docs/out/key")}}), "home/project rw; system ro");
    }

    void theScratchWorkspaceIsNoRealTree() {
        Machine machine;
        machine.subject.workspace = kScratchWorkspace;
        machine.use(rule("deny", "fs.read", "**/.env") + rule("allow", "fs.write", "out"));
        QCOMPARE(describe(machine, {{joinPath(kScratchWorkspace, "new"), true}}), "system ro");
    }

    void aFolderThatCannotBeSearchedIsHidden() {
        if (::geteuid() == 0) QSKIP("root can search every folder");
        Machine machine;
        machine.write("home/project/shut/key", "");
        ::chmod(machine.path("home/project/shut").c_str(), 0100);
        machine.use(rule("deny", "fs.read", "**/key"));
        QCOMPARE(describe(machine), "home/project rw -shut; system ro");
    }

    void whatCannotBeShownSafelyIsRefused() {
        Machine machine;
        machine.use(rule("deny", "fs.read", "~"));
        VERIFY_CONTAINS(errorOf(machine), "is itself denied");

        for (int number = 0; number <= 200; ++number)
            machine.write(fmt::format("home/docs/{}", number), "");
        machine.use(rule("allow", "fs.read", "~/docs/*"));
        VERIFY_CONTAINS(errorOf(machine), "more than 200 separate");

        machine.folder("home/project" + QByteArray("/a").repeated(200).toStdString());
        machine.use(rule("deny", "fs.read", "**/key"));
        VERIFY_CONTAINS(errorOf(machine), "nested more than 200 deep");
    }

    void aRuleLeavesTheViewAsItExpires() {
        Machine machine;
        machine.folder("home/docs");
        machine.use(rule("allow", "fs.read", "~/docs", "expires = 2026-04-01"));
        const FileView before = viewOf(machine);
        machine.now = must(parseTime("2026-04-01"));
        QVERIFY(showsMore(before, viewOf(machine)));
        QVERIFY(!showsMore(viewOf(machine), before));
    }

    void theViewShowsWhatDecideAllowsAndNothingElse() {
        Machine machine;
        const std::vector<std::string> paths = plantForest(machine);
        const auto anOpening = rc::gen::construct<Opening>(
            rc::gen::elementOf(paths), rc::gen::arbitrary<bool>(),
            rc::gen::element(Basis::Answer, Basis::Grant), rc::gen::element(false, false, true));
        QVERIFY(rc::check([&] {
            const std::string user = somePolicy();
            const std::string admin = *rc::gen::arbitrary<bool>() ? somePolicy() : "";
            machine.use(user, admin);
            const auto openings =
                *rc::gen::container<std::vector<Opening>>(*rc::gen::element(0, 1, 3), anOpening);
            RC_PRE(!machine.reading("home/project").starts_with("deny"));
            RC_LOG() << user << "admin:\n" << admin;
            const FileView view = viewOf(machine, openings);
            for (const std::string& path : paths)
                if (std::filesystem::is_regular_file(path)) checkAgreement(machine, view, openings, path);
        }));
    }

    void showsMoreNoticesEveryLoss() {
        Machine machine;
        const std::vector<std::string> paths = plantForest(machine);
        const auto someView = [&] {
            machine.use(somePolicy());
            RC_PRE(!machine.reading("home/project").starts_with("deny"));
            return viewOf(machine);
        };
        QVERIFY(rc::check([&] {
            const FileView older = someView();
            const FileView newer = someView();
            const auto isLost = [&](const std::string& path) {
                return shownIn(older, path) > shownIn(newer, path);
            };
            RC_ASSERT(showsMore(older, newer) || std::ranges::none_of(paths, isLost));
            RC_ASSERT(!showsMore(older, older));
        }));
    }
};

GATEHOUSE_TEST(FileViewTest)

} // namespace gatehouse::policy

#include "file_view_test.moc"
