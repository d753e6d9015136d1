#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "tests/broker/apply/pictures.h"

#include <rapidcheck.h>

#include <sys/xattr.h>

#include <thread>

namespace gatehouse::stage {
namespace {

using test::must;

struct stat statusAt(const std::string& path) {
    struct stat status{};
    must(check(::lstat(path.c_str(), &status), "look at", path));
    return status;
}

int codeOf(const auto& result) {
    return result ? 0 : result.error().code;
}

/// Few names, so that two pictures often have different things at one path.
void addRandomContents(Picture& picture, const std::string& parent, int depth) {
    for (const char* name : {"a", "a.b", "two words,:\n", "\xff\xc3"}) {
        const std::string path = joinPath(parent, name);
        const int choice = *rc::gen::resize(100, rc::gen::inRange(0, 7));
        if (choice == 2 || choice == 3) {
            picture[path] = file(*rc::gen::element<std::string>("", "one", "two"),
                                 *rc::gen::element(0644U, 0755U, 0400U, 0U));
        } else if (choice == 4) {
            picture[path] = linkTo(*rc::gen::element<std::string>("a", "..", "nowhere"));
        } else if (choice > 4) {
            picture[path] = folder(*rc::gen::element(0755U, 0755U, 0700U, 0555U, 0U));
            if (depth > 1) addRandomContents(picture, path, depth - 1);
        }
    }
}

} // namespace

class ApplyTest : public QObject {
    Q_OBJECT

private slots:
    void carriesEveryKindOfChangeAndTakesItBack() {
        const Site site(everyKindBefore());
        must(site.apply(site.planTo(everyKindAfter())));
        VERIFY_PICTURE(site.picture(), everyKindAfter());
        must(site.undo());
        VERIFY_PICTURE(site.picture(), everyKindBefore());
        QVERIFY(!must(lastApply(site.history)));
    }

    void anyTreeBecomesAnyOtherAndComesBack() {
        const SitesInMemory inMemory;
        QVERIFY(rc::check([] {
            std::array<Picture, 3> pictures;
            for (Picture& picture : pictures)
                addRandomContents(picture, "", 3);
            RC_PRE(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
            const Site site(pictures[0]);
            for (const int next : {1, 2}) {
                must(site.apply(site.planTo(pictures[next])));
                RC_ASSERT(describe(site.picture()) == describe(pictures[next]));
            }
            for (const int earlier : {1, 0}) {
                must(site.undo());
                RC_ASSERT(describe(site.picture()) == describe(pictures[earlier]));
            }
        }));
    }

    void oneThatIsDroppedLeavesNothing() {
        const Site site(everyKindBefore());
        Plan plan = site.planTo(everyKindAfter());
        plan.locks = {site.root + "/index.lock"};
        auto transaction = must(Transaction::prepare(site.history, std::move(plan)));
        const Picture prepared = site.picture();
        for (const auto& [path, thing] : everyKindBefore())
            QVERIFY(prepared.at(path) == thing);
        QCOMPARE(codeOf(Transaction::prepare(site.history, {})), EBUSY);
        transaction.reset();
        VERIFY_PICTURE(site.picture(), everyKindBefore());
        VERIFY_PICTURE(pictureOf(site.history), (Picture{{"applies", folder(0700)}}));
    }

    void makesParentsAndUndoRemovesThoseThatAreEmpty() {
        const Site site;
        const mode_t mask = ::umask(0077);
        must(site.apply(site.planOf({{"a/b/c", file("c")}, {"d/e", file("e")}})));
        ::umask(mask);
        VERIFY_PICTURE(site.picture(), (Picture{{"a", folder()},
                                                {"a/b", folder()},
                                                {"a/b/c", file("c")},
                                                {"d", folder()},
                                                {"d/e", file("e")}}));
        QCOMPARE(must(lastApplySummary(site.history))->files, 2);
        draw(site.root, {{"d/mine", file("mine")}});
        must(site.undo());
        VERIFY_PICTURE(site.picture(), (Picture{{"d", folder()}, {"d/mine", file("mine")}}));
    }

    void sparesAFolderThatHoldsSomethingElse() {
        const Picture hidden{{"a", folder()}, {"a/b", folder(0750)}, {"a/b/.env", file("secret")}};
        const Site site(hidden);
        draw(site.root, {{"a/b/seen", file("seen")}, {"a/c", folder()}});
        const Picture whole = site.picture();
        const Picture removal{{"a", {}}, {"a/b", {}}, {"a/b/seen", {}}, {"a/c", {}}};
        Picture replacement = removal;
        replacement["a"] = file("flat");
        QCOMPARE(codeOf(site.apply(site.planOf(replacement))), EEXIST);
        VERIFY_PICTURE(site.picture(), whole);

        must(site.apply(site.planOf(removal)));
        VERIFY_PICTURE(site.picture(), hidden);
        QCOMPARE(must(lastApply(site.history))->steps.size(), 2U);
    }

    void changesTheModeOfTheRoot() {
        const Site site;
        must(site.apply(site.planOf({{"", folder(0550)}, {"a", file("a")}})));
        QCOMPARE(statusAt(site.root).st_mode & ALLPERMS, 0550U);
        must(site.undo());
        QCOMPARE(statusAt(site.root).st_mode & ALLPERMS, 0700U);
    }

    void neverWritesThroughALink() {
        const Site site(
            {{"door", linkTo("../outside")}, {"alias", linkTo("../outside/file")}, {"sub", folder()}});
        const Picture outside{{"file", file("untouched")}};
        draw(site.folder("outside"), outside);
        QCOMPARE(codeOf(site.apply(site.planOf({{"door/new", file("x")}}))), EEXIST);
        must(site.apply(site.planOf({{"alias", file("x")}, {"door", folder()}, {"door/file", file("x")}})));

        const auto transaction =
            must(Transaction::prepare(site.history, site.planOf({{"sub/new", file("x")}})));
        QCOMPARE(::rename(site.path("work/sub").c_str(), site.path("work/moved").c_str()), 0);
        site.link("work/sub", "../outside");
        QCOMPARE(codeOf(transaction->commit()), EEXIST);
        VERIFY_PICTURE(pictureOf(site.path("outside")), outside);
        VERIFY_PICTURE(pictureOf(site.path("work/moved")), Picture());
    }

    void leavesAFilesOtherNamesAlone() {
        const Site site({{"a", file("old")}});
        QCOMPARE(::link(site.path("work/a").c_str(), site.path("other").c_str()), 0);
        must(site.apply(site.planOf({{"a", file("new")}})));
        QCOMPARE(site.read("other"), "old");
        site.write("other", "changed by its other name");
        must(site.undo());
        QCOMPARE(site.read("work/a"), "old");
    }

    void makesNoSetIdOrSpecialFiles() {
        const Site site;
        QCOMPARE(::mkfifo(site.path("work/pipe").c_str(), 0600), 0);
        must(site.apply(site.planOf({{"a", file("a", 06755)}, {"b", folder(03755)}, {"pipe", file("p")}})));
        QCOMPARE(statusAt(site.path("work/a")).st_mode & ALLPERMS, 0755U);
        QCOMPARE(statusAt(site.path("work/b")).st_mode & ALLPERMS, 0755U);
        VERIFY_CONTAINS(site.apply(site.planOf({{"c", {FileKind::Special}}})).error().message,
                        "special file");
        must(site.undo());
        VERIFY_PICTURE(site.picture(), Picture());
    }

    void refusesPathsThatAreNotPlain() {
        const Site site;
        for (const std::string path : {"../a", "a/../b", "/a", "a//b", "a/", ".", ""}) {
            const auto refused = site.apply({{{site.root, path, {}, stateOf(file(""))}}});
            QVERIFY2(!refused && refused.error().fault == Fault::BadInput, path.c_str());
        }
        const Step step = stepTo(site.root, "a", file("a"));
        VERIFY_CONTAINS(site.apply({{step, step}}).error().message, "two steps");
    }

    void keepsOwnersAsRoot() {
        if (::geteuid() != 0) QSKIP("only root may give files away");
        const Picture before{{"edited", file("old")}, {"gone", folder()}, {"gone/link", linkTo("x")}};
        const Site site(before);
        for (const auto& entry : before)
            if (::lchown(joinPath(site.root, entry.first).c_str(), 1234, 5678) < 0)
                QSKIP("there is no other user here");
        const auto ownerOf = [&](const std::string& name) {
            const struct stat status = statusAt(joinPath(site.root, name));
            return fmt::format("{}:{}", status.st_uid, status.st_gid);
        };
        must(site.apply(site.planTo({{"edited", file("new")}})));
        QCOMPARE(ownerOf("edited"), "1234:5678");
        must(site.undo());
        for (const auto& entry : before)
            QCOMPARE(ownerOf(entry.first), "1234:5678");
    }

    void keepsThePersonsAttributesAndTakesNoneOfTheAgents() {
        const Site site({{"a", file("old")}});
        const std::string staged = site.write("staged", "new");
        if (::setxattr(site.path("work/a").c_str(), "user.mine", "1", 1, 0) < 0)
            QSKIP("this file system has no attributes");
        QCOMPARE(::setxattr(staged.c_str(), "user.theirs", "1", 1, 0), 0);
        Plan plan = site.planOf({{"a", file("new")}});
        plan.steps[0].open = [&] { return openFile(staged, O_RDONLY); };
        must(site.apply(std::move(plan)));
        QCOMPARE(::getxattr(site.path("work/a").c_str(), "user.mine", nullptr, 0), 1);
        QCOMPARE(::getxattr(site.path("work/a").c_str(), "user.theirs", nullptr, 0), -1);
    }

    void takesExactlyTheReviewedContents() {
        const Site site;
        const std::string sparse =
            "start" + std::string(1 << 20, '\0') + "middle" + std::string(1 << 19, '\0');
        const auto planFrom = [&](const std::string& source) {
            Plan plan = site.planOf({{"a", file("first")}, {"b", file(sparse)}});
            plan.steps[0].open = stepTo(site.root, "b", file(source)).open;
            return plan;
        };
        QCOMPARE(codeOf(site.apply(planFrom("S" + sparse.substr(1)))), ESTALE);
        QCOMPARE(codeOf(site.apply(planFrom("start"))), ESTALE);
        QCOMPARE(codeOf(site.apply({{{site.root, "c", {}, stateOf(file("seen")), {}, "else"}}})), ESTALE);
        VERIFY_PICTURE(site.picture(), Picture());
        must(site.apply(planFrom(sparse + "appended since")));
        QVERIFY(site.read("work/b") == sparse);
    }

    void losesNoEditOfThePersons_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("written in place") << "printf OLD 1<>edited";
        QTest::newRow("with its time put back")
            << "cp -p edited ../was; printf OLD >edited; touch -r ../was edited";
        QTest::newRow("saved by a rename") << "echo mine >new; mv new edited";
        QTest::newRow("deleted") << "rm edited";
        QTest::newRow("given a mode") << "chmod 600 edited";
        QTest::newRow("made a folder") << "rm edited; mkdir edited; echo mine >edited/inner";
        QTest::newRow("one to be deleted") << "echo more >>deleted";
        QTest::newRow("one to be added") << "echo mine >added";
        QTest::newRow("a link") << "ln -sfn elsewhere link";
        QTest::newRow("in a folder that goes") << "echo more >>'to file/inner'";
        QTest::newRow("new in a folder that goes") << "echo mine >'to file/new'";
        QTest::newRow("a folder's mode") << "chmod 750 private";
        QTest::newRow("a condition") << "echo more >>same";
    }
    void losesNoEditOfThePersons() {
        QFETCH(QString, command);
        const auto edit = [&](const Site& site) {
            // NOLINTNEXTLINE(bugprone-command-processor): each row's edit is a shell command
            return std::system(fmt::format("cd '{}' && {}", site.root, command.toStdString()).c_str());
        };
        const Site control(everyKindBefore());
        QCOMPARE(edit(control), 0);
        for (const bool afterPrepare : {false, true}) {
            const Site site(everyKindBefore());
            Plan plan = site.planTo(everyKindAfter());
            plan.steps.push_back(stepTo(site.root, "same", file("same")));
            if (!afterPrepare) QCOMPARE(edit(site), 0);
            const auto prepared = Transaction::prepare(site.history, std::move(plan));
            if (afterPrepare) QCOMPARE(edit(site), 0);
            QCOMPARE(prepared ? codeOf((*prepared)->commit()) : codeOf(prepared), EEXIST);
            VERIFY_PICTURE(site.picture(), control.picture());
            QVERIFY(!must(lastApply(site.history)));
        }
    }

    void holdsItsLocksAndRespectsThoseOfOthers() {
        const Site site;
        const auto plan = [&] {
            Plan locking = site.planOf({{"a", file("a")}});
            locking.locks = {site.path("work/HEAD.lock"), site.path("work/index.lock"),
                             site.path("work/new/branch.lock")};
            return locking;
        };
        draw(site.root, {{"index.lock", file("")}});
        const auto refused = site.apply(plan());
        QCOMPARE(codeOf(refused), EBUSY);
        VERIFY_CONTAINS(refused.error().message, "index.lock");
        VERIFY_PICTURE(site.picture(), (Picture{{"index.lock", file("")}}));

        must(removeTree(site.path("work/index.lock")));
        const auto transaction = must(Transaction::prepare(site.history, plan()));
        QVERIFY(site.has("work/index.lock") && site.has("work/HEAD.lock"));
        must(transaction->commit());
        VERIFY_PICTURE(site.picture(), (Picture{{"a", file("a")}}));
    }
};

class UndoTest : public QObject {
    Q_OBJECT

private slots:
    void tellsWhatTheLastApplyWas() {
        const Site site({{"a\xff", file("old")}, {".git", folder()}});
        Plan plan = site.planOf({{"a\xff", file("new")}});
        plan.steps.push_back(stepTo(site.root + "/.git", "objects/ab/cd", file("object")));
        plan.steps.back().undoable = false;
        plan.memo = {{"branch", "main"}};
        const auto transaction = must(Transaction::prepare(site.history, std::move(plan)));
        must(transaction->commit());

        const Applied applied = must(lastApply(site.history)).value();
        QCOMPARE(applied.summary.id, transaction->id());
        QCOMPARE(applied.summary.files, 1);
        QCOMPARE(textAt(applied.memo, "branch"), "main");
        QCOMPARE(applied.steps.size(), 1U);
        const PastStep& step = applied.steps[0];
        QVERIFY(step.root == site.root && step.path == "a\xff");
        QVERIFY(step.before == stateOf(file("old")) && step.after == stateOf(file("new")));

        must(site.undo(site.planOf({{".git/HEAD", file("back")}})));
        QCOMPARE(site.read("work/a\xff"), "old");
        QCOMPARE(site.read("work/.git/objects/ab/cd"), "object");
        QCOMPARE(site.read("work/.git/HEAD"), "back");
        VERIFY_CONTAINS(site.undo().error().message, "no apply to undo");
    }

    void givesWhatItTookAway() {
        const Site site;
        must(site.apply(site.planOf({{"new/file", file("contents", 0)}, {"new/link", linkTo("file")}})));
        const Applied applied = must(lastApply(site.history)).value();
        auto undo = must(Transaction::prepareUndo(site.history, {}));
        must(undo->commit());
        QCOMPARE(undo->id(), applied.summary.id);
        QCOMPARE(must(readAll(must(undo->openUndone(applied.steps.at(0))).get(), 100)), "contents");
        QCOMPARE(must(undo->readUndoneLink(applied.steps.at(1))), "file");
        undo.reset();
        VERIFY_PICTURE(pictureOf(site.history + "/undos"), Picture());
        VERIFY_PICTURE(pictureOf(site.history + "/applies"), Picture());
    }

    void refusesToOverwriteLaterEdits() {
        const Picture before{{"edited", file("old")}, {"deleted", file("old")}};
        const Site site(before);
        must(site.apply(site.planTo({{"edited", file("new")}, {"added", file("new")}})));
        const Picture mine{{"edited", file("one")}, {"added", file("two")}, {"deleted", file("three")}};
        draw(site.root, mine);
        const Error refusal = site.undo().error();
        QCOMPARE(refusal.fault, Fault::Refused);
        for (const auto& entry : mine)
            VERIFY_CONTAINS(refusal.message, joinPath(site.root, entry.first));
        VERIFY_PICTURE(site.picture(), mine);

        // Each is now as the apply left it, or as the undo would leave it.
        draw(site.root, {{"edited", file("new")}, {"deleted", file("old")}});
        must(removeTree(site.path("work/added")));
        must(site.undo());
        VERIFY_PICTURE(site.picture(), before);
    }

    void bringsBackWhatWasWrittenToAReplacedFile() {
        const Site site({{"log", file("one ")}});
        const Fd held = must(openFile(site.path("work/log"), O_WRONLY | O_APPEND));
        must(site.apply(site.planTo({})));
        must(writeAll(held.get(), "two"));
        must(site.undo());
        QCOMPARE(site.read("work/log"), "one two");
    }

    void forgetsOldApplies() {
        const Site site;
        Time second;
        for (const char* text : {"first", "second", "third"}) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            must(site.apply(site.planOf({{"a", file(text)}})));
            if (site.read("work/a") == "second") second = must(lastApplySummary(site.history))->time;
        }
        must(expireHistory(site.history, second));
        must(site.undo());
        must(site.undo());
        QCOMPARE(site.read("work/a"), "first");
        QVERIFY(!must(lastApplySummary(site.history)));

        must(site.apply(site.planTo({})));
        must(expireHistory(site.history, currentTime() + std::chrono::seconds(1)));
        VERIFY_PICTURE(pictureOf(site.history + "/applies"), Picture());
    }

    void refusesANewerFormat() {
        const Site site;
        must(site.apply(site.planOf({{"a", file("a")}})));
        const std::string journal = site.history + "/last/journal";
        must(replaceFile(journal, "{\"format\":2}\n"));
        VERIFY_CONTAINS(lastApply(site.history).error().message, "use a newer Gatehouse");
        QCOMPARE(codeOf(site.undo()), ENOTSUP);
        QCOMPARE(codeOf(site.apply(site.planTo({}))), ENOTSUP);
        QCOMPARE(codeOf(expireHistory(site.history, currentTime())), ENOTSUP);
        QVERIFY(site.has("work/a"));
    }

    void aDamagedRecordStopsOnlyItsUndo() {
        const Site site;
        must(site.apply(site.planOf({{"a", file("a")}})));
        must(replaceFile(site.history + "/last/journal", "{\"form"));
        VERIFY_CONTAINS(site.undo().error().message, "ends too soon");
        must(site.apply(site.planTo({})));
        must(site.undo());
        QCOMPARE(site.read("work/a"), "a");
    }
};

GATEHOUSE_TEST(ApplyTest)
GATEHOUSE_TEST(UndoTest)

} // namespace gatehouse::stage

#include "apply_test.moc"
