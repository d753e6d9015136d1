#include "tests/ui/review_desk.h"
#include "ui/changes/change_model.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <random>

namespace gatehouse::test {
namespace {

using protocol::Change;
using Texts = std::vector<std::string>;

/// A model that is shown reviews without a broker.
class Reviewer {
public:
    void show(std::vector<Change> changes, std::vector<protocol::Branch> branches = {},
              const QString& filter = {}, const std::string& agent = "coder") {
        for (Change& change : changes)
            if (change.digest.empty()) change.digest = "#" + change.path;
        model.present(std::make_shared<ui::ChangeTree>(
            std::make_shared<ui::Listing>(ui::StageId{agent, "/work"},
                                          protocol::Review{std::move(changes), std::move(branches)}),
            filter));
    }
    void tick(const QString& name, Qt::CheckState state = Qt::Checked) {
        model.setData(rowNamed(model, name), state, Qt::CheckStateRole);
    }
    protocol::Selection chosen() const { return model.ticks()->chosen().selection(); }

    ui::Instant now;
    ui::ChangeModel model{[this] { return now; }};
    QAbstractItemModelTester contract{&model};
};

} // namespace

/// The tree of changes and its ticks.
class ChangeModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void filesAreSetApartWithTheirReasons() {
        Reviewer reviewer;
        reviewer.show({{.path = "src/main/a.c"},
                       {.path = "src/main/b.c", .kind = protocol::ChangeKind::Renamed, .from = "b.c"},
                       {.path = "src.txt", .merges = true},
                       {.path = "/granted/folder/notes"},
                       {.path = ".vscode/tasks.json", .risk = "Your editor runs it."},
                       {.path = "both.txt", .conflict = "you changed the same lines"},
                       {.path = "keys/a.pem", .denial = "A rule forbids it."},
                       {.path = "build/a.o", .ignored = true}});
        QCOMPARE(outlineOf(reviewer.model), R"([x] Ready 4, All ticked
  [x] /granted/folder, 1 file
    [x] notes, Added
  [x] src/main, 2 files
    [x] a.c, Added
    [x] b.c, Renamed, Was b.c
  [x] src.txt, Added, You changed this file too.
Risky 1, Each needs its own yes
  [ ] .vscode/tasks.json, Added, Your editor runs it.
Conflicts 1, Cannot be applied yet
  both.txt, Added, You changed the same lines.
Denied 1, Never applied
  keys/a.pem, Added, A rule forbids it.
[ ] Ignored by git 1, Stay unless ticked
  [ ] build, 1 file
    [ ] a.o, Added
)");
    }

    void onlyItsOwnBoxTicksWhatIsRisky() {
        Reviewer reviewer;
        reviewer.show(
            {{.path = ".envrc", .risk = "Runs."},
             {.path = "vendor/.envrc", .risk = "Runs.", .ignored = true},
             {.path = "vendor/a.js", .ignored = true}},
            {{.name = "hooks", .digest = "#hooks", .risk = "Runs."}, {.name = "main", .digest = "#main"}});
        for (const char* name : {"Risky", "Ignored by git", "vendor", "Commits"})
            reviewer.tick(name);
        QCOMPARE(reviewer.chosen().expect, (Texts{"#vendor/a.js", "#main"}));
        reviewer.tick("hooks");
        QCOMPARE(reviewer.chosen().branches, (Texts{"#hooks", "#main"}));
        reviewer.tick("Commits", Qt::Unchecked);
        QCOMPARE(reviewer.chosen().branches, Texts{});
    }

    void aTickBelongsToTheContentsThatHadIt() {
        Reviewer reviewer;
        reviewer.show({{.path = "kept"}, {.path = "left"}, {.path = "moves"}, {.path = "turns"}});
        reviewer.tick("left", Qt::Unchecked);
        const QSignalSpy shifts(&reviewer.model, &ui::ChangeModel::choiceShifted);
        std::vector<Change> later{{.path = "kept"},
                                  {.path = "left"},
                                  {.path = "moves", .digest = "2"},
                                  {.path = "new"},
                                  {.path = "turns", .risk = "Runs."}};
        reviewer.show(later);
        QCOMPARE(reviewer.chosen().paths, Texts{"kept"});
        VERIFY_CONTAINS(outlineOf(reviewer.model), "[ ] moves, Changed again\n  [ ] new, Just arrived");
        QCOMPARE(shifts.size(), 1);

        later[2].digest = "3";
        reviewer.now += ui::Ticks::kSettling;
        reviewer.show(later);
        QCOMPARE(shifts.size(), 1); // a file that keeps changing does not keep Apply inert
        reviewer.tick("moves");
        QCOMPARE(reviewer.chosen().paths, Texts{"kept"}); // that click was meant for the second version
        reviewer.now += ui::Ticks::kSettling;
        reviewer.tick("moves");
        QCOMPARE(reviewer.chosen().expect, (Texts{"#kept", "3"}));
        VERIFY_LACKS(outlineOf(reviewer.model), "Changed again");
    }

    void commitsWaitForTheFilesThatTheyTouch() {
        Reviewer reviewer;
        reviewer.show({{.path = "a"}, {.path = "b"}}, {{.repository = ".",
                                                        .name = "main",
                                                        .landsOn = "other",
                                                        .digest = "#main",
                                                        .commits = {{"0123456789", "Add b"}},
                                                        .paths = {"b", "gone"}}});
        VERIFY_CONTAINS(outlineOf(reviewer.model),
                        "[x] main, 1 commit, Lands on a new branch, other\n    Add b, 0123456");
        reviewer.tick("b", Qt::Unchecked);
        QCOMPARE(reviewer.chosen().expect, Texts{"#a"});
        VERIFY_CONTAINS(outlineOf(reviewer.model), "Stays staged until b is ticked");
    }

    void aFilterOrAnotherStageLeavesTicksAlone() {
        Reviewer reviewer;
        const std::vector<Change> changes{{.path = "src/Émile.c"}, {.path = "src/other.c"}};
        reviewer.show(changes, {}, "émile");
        reviewer.tick("src", Qt::Unchecked);
        reviewer.show(changes, {}, {}, "reviewer");
        QCOMPARE(reviewer.chosen().paths->size(), 2U);
        reviewer.show(changes);
        QCOMPARE(reviewer.chosen().paths, Texts{"src/other.c"});
    }

    void theViewKeepsItsPlaceThroughARefresh() {
        Reviewer reviewer;
        ui::ChangeView view(reviewer.model);
        view.show();
        std::vector<Change> changes{{.path = "closed/a"}};
        for (int number = 100; number < 200; ++number)
            changes.push_back({.path = fmt::format("open/{}", number)});
        reviewer.show(changes);
        view.collapse(rowNamed(reviewer.model, "closed"));
        view.setCurrentIndex(rowNamed(reviewer.model, "110"));
        view.scrollTo(rowNamed(reviewer.model, "150"), QTreeView::PositionAtTop);
        changes.push_back({.path = "open/0"});
        reviewer.show(changes);
        QCoreApplication::processEvents();
        QCOMPARE(view.selectionModel()->selectedIndexes().value(0).data().toString(), "110");
        QCOMPARE(view.indexAt({1, 1}).data().toString(), "150");
        QVERIFY(!view.isExpanded(rowNamed(reviewer.model, "closed")));
    }

    void everyPathHasOneRowUnderItsFolders() {
        std::mt19937 random(7);
        for (int round = 0; round < 200; ++round) {
            std::set<std::string> paths;
            while (paths.size() < 12) {
                std::string path = random() % 8 == 0 ? "/" : "";
                for (auto parts = random() % 4 + 1; parts > 0; --parts)
                    path += std::string(std::array{"a", "a.b", "a b", "ab", "\xff"}.at(random() % 5)) +
                            (parts > 1 ? "/" : "");
                paths.insert(path);
            }
            protocol::Review review;
            for (const std::string& path : paths)
                review.changes.push_back({.path = path});
            const ui::ChangeTree tree(std::make_shared<ui::Listing>(ui::StageId(), review), {});
            std::multiset<std::string> spelled;
            for (const auto& node : tree.nodes()) {
                if (!node.isItem()) continue;
                std::string path(node.name);
                for (const auto* above = &tree.nodes()[node.parent]; above->depth > 0;
                     above = &tree.nodes()[above->parent])
                    path = fmt::format("{}/{}", above->name, path);
                spelled.insert(path);
            }
            QVERIFY(std::ranges::equal(spelled, paths));
        }
    }
};
GATEHOUSE_TEST(ChangeModelTest)

} // namespace gatehouse::test

#include "change_model_test.moc"
