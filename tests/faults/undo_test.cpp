#include "broker/stage/apply/transaction.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <sys/wait.h>

#include <csignal>

namespace gatehouse::test {
namespace {

/// Leaves things as a broker does that dies once an undo has put the real files back.
void dieDuringUndo(const Testbed& bed) {
    if (bed.gatehouse({"run", "--", "sh", "-c", "echo work > file"}).status != 0)
        must<void>(fail("nothing was staged"));
    changes(bed, {"apply"});
    bed.endBroker(SIGTERM);
    const std::string history = asPerson(bed, "printf %s $PWD/projects/*/history", bed.home().state);
    const pid_t child = ::fork();
    if (child == 0) {
        const auto undo = stage::Transaction::prepareUndo(history, {.memo = {{"stage_again", true}}});
        ::_exit(undo && (*undo)->commit() ? 0 : 1);
    }
    if (int status = 0; ::waitpid(child, &status, 0) != child || status != 0)
        must<void>(fail("the undo did not commit"));
}

} // namespace

class InterruptedUndoTest : public QObject {
    Q_OBJECT

private slots:
    void theNextBrokerStagesItAgain() {
        const Testbed bed;
        dieDuringUndo(bed);
        QCOMPARE(stagedInShort(bed), "added file");
        QVERIFY(bed.eventsOfType("alert.raised").empty());
    }

    void whatCannotBeStagedIsKeptAndReported() {
        const Testbed bed;
        dieDuringUndo(bed);
        asPerson(bed, "mv project unplugged", bed.userHome());
        QCOMPARE(bed.gatehouse({"stages", "prune"}, {.folder = bed.userHome()}).status, 0);
        asPerson(bed, "mv unplugged project", bed.userHome());

        const auto alerts = bed.events({"--alert", "integrity"});
        QCOMPARE(alerts.size(), 1U);
        const std::string rescued =
            asPerson(bed, "printf %s $PWD/projects/*/history/rescued/*", bed.home().state);
        VERIFY_CONTAINS(textAt(alerts.front(), "reason"), "is no longer a folder");
        VERIFY_CONTAINS(textAt(alerts.front(), "reason"), rescued);
        QCOMPARE(asPerson(bed, "cat file", rescued + bed.workspace()), "work\n");
    }
};

GATEHOUSE_TEST(InterruptedUndoTest)

} // namespace gatehouse::test

#include "undo_test.moc"
