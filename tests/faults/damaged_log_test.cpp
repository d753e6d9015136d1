#include "sandbox/os/files.h"
#include "tests/faults/record.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <csignal>

namespace gatehouse::test {
namespace {

std::string inStateFolder(const Testbed& bed, const std::string& script) {
    return asPerson(bed, script, bed.home().state);
}

/// Where the new log says that the old one went.
std::string earlierLogOf(const Testbed& bed) {
    const json::object first = bed.events().at(0);
    if (textAt(first, "kind") != "integrity" || textAt(first, "severity") != "high")
        must<void>(fail("the new log starts with {}", json::serialize(first)));
    return textAt(first, "earlier_log");
}

std::string sumsOfLog(const Testbed& bed, const std::string& folder) {
    return asPerson(bed, "sha256sum audit.db audit.*-key; cat audit.db-wal 2>/dev/null | sha256sum", folder);
}

} // namespace

class DamagedLogTest : public QObject {
    Q_OBJECT

private slots:
    void isKeptAndReplacedByOneCommand_data() {
        QTest::addColumn<int>("ending");
        QTest::addColumn<QString>("damage");
        QTest::newRow("no database") << SIGTERM << "seq 20000 > audit.db";
        QTest::newRow("emptied beside its journal") << SIGKILL << ": > audit.db";
        QTest::newRow("cut short") << SIGTERM << "truncate -s 10000 audit.db";
        QTest::newRow("zeroed pages")
            << SIGTERM << "dd if=/dev/zero of=audit.db bs=4096 seek=1 count=7 conv=notrunc";
        QTest::newRow("last event edited") << SIGTERM << "sed -i s/broker.stopped/broker.started/ audit.db";
        QTest::newRow("key lost") << SIGKILL << "rm audit.signing-key";
    }
    void isKeptAndReplacedByOneCommand() {
        QFETCH(int, ending);
        QFETCH(QString, damage);
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "touch", "staged"}).status, 0);
        bed.endBroker(ending);
        inStateFolder(bed, damage.toStdString());
        const std::string evidence = sumsOfLog(bed, bed.home().state);

        const CommandResult refused = bed.gatehouse({"run", "--", "echo", "ran"});
        QCOMPARE(refused.status, 125);
        QCOMPARE(refused.out, "");
        const CommandResult recovered = followAdvice(bed, refused.err);
        QVERIFY2(recovered.status == 0, recovered.err.c_str());
        VERIFY_CONTAINS(recovered.out, earlierLogOf(bed));

        QCOMPARE(bed.gatehouse({"run", "--", "ls"}).out, "staged\n");
        bed.endBroker(SIGTERM);
        QCOMPARE(wholeRecordOf(bed).size(), 1U);
        QCOMPARE(sumsOfLog(bed, earlierLogOf(bed)), evidence);
    }

    void damageUnderARunningBrokerIsNotWrittenOver_data() {
        QTest::addColumn<QString>("damage");
        QTest::newRow("overwritten") << "seq 20000 | dd of=audit.db conv=notrunc";
        QTest::newRow("with its size and its date kept")
            << "cp -p audit.db before; tr -c x x <before | dd of=audit.db conv=notrunc; touch -r before "
               "audit.db";
    }
    void damageUnderARunningBrokerIsNotWrittenOver() {
        QFETCH(QString, damage);
        const Testbed bed;
        McpClient client(bed);
        QCOMPARE(client.run("true").exitCode(), 0);
        bed.endBroker(SIGTERM); // so that the database, and not only its journal, has events
        QVERIFY(eventually([&] { return client.run("true").exitCode() == 0; }));

        inStateFolder(bed, damage.toStdString());
        const std::string evidence = bed.read("gatehouse/audit.db");
        const ToolResult refused = client.run("touch ran");
        QVERIFY2(refused.refused(), refused.text.c_str());
        const CommandResult recovered = followAdvice(bed, refused.text);
        QVERIFY2(recovered.status == 0, recovered.err.c_str());
        QVERIFY(must(readFile(earlierLogOf(bed) + "/audit.db", 1 << 24)) == evidence);

        // The client needs no restart.
        ToolResult listed;
        QVERIFY(eventually([&] { return !(listed = client.run("ls")).isError; }));
        QCOMPARE(listed.out(), "");
    }

    void verifyAndDoctorLeadToTheWayOn() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.endBroker(SIGTERM);
        inStateFolder(bed, "sed -i s/broker.stopped/broker.started/ audit.db");
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}).out, "run `gatehouse recover");
        VERIFY_CONTAINS(bed.gatehouse({"verify"}).out, "run `gatehouse recover`");

        const json::value recovered = bed.gatehouseJson({"recover"});
        QVERIFY(recovered.at("damaged") == true);
        const std::string earlier = textAt(recovered.as_object(), "earlier_log");
        VERIFY_CONTAINS(bed.gatehouse({"--home", earlier, "log"}).out, "call.finished");
        QCOMPARE(bed.gatehouse({"--home", earlier, "verify"}).status, 1);
        QCOMPARE(bed.gatehouse({"verify"}).status, 0);
    }

    void aWholeLogAndItsBrokerAreLeftAlone() {
        const Testbed bed;
        QVERIFY(bed.gatehouseJson({"recover"}).at("damaged") == false);
        McpClient client(bed);
        QCOMPARE(client.run("echo kept > /tmp/file").exitCode(), 0);
        inStateFolder(bed, "touch audit.db"); // as a backup might
        QVERIFY(bed.gatehouseJson({"recover"}).at("damaged") == false);
        QCOMPARE(client.run("cat /tmp/file").out(), "kept\n");
    }

    void aNewerLogIsNoDamage() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        bed.endBroker(SIGTERM);
        inStateFolder(bed, "printf '\\2' | dd of=audit.db bs=1 seek=63 conv=notrunc"); // user_version
        VERIFY_CONTAINS(bed.gatehouse({"recover"}).err, "Upgrade Gatehouse");
        VERIFY_LACKS(inStateFolder(bed, "ls"), "earlier-log");
    }

    void aRemovedLogLeavesAnAlert() {
        const Testbed bed;
        QCOMPARE(McpClient(bed).run("true").exitCode(), 0);
        QVERIFY(bed.eventsOfType("alert.raised").empty());
        bed.endBroker(SIGTERM);
        inStateFolder(bed, "rm audit.db");
        QCOMPARE(McpClient(bed).run("true").exitCode(), 0);
        VERIFY_CONTAINS(textAt(bed.events().at(0), "earlier_log"), "earlier-log-");
    }

    void aKeyThatCannotBeReadIsNotLost() {
        if (::geteuid() == 0) QSKIP("root reads every file");
        const Testbed bed;
        QCOMPARE(McpClient(bed).run("true").exitCode(), 0);
        bed.endBroker(SIGTERM);
        inStateFolder(bed, "chmod 0 audit.signing-key");
        VERIFY_CONTAINS(bed.gatehouse({"recover"}).err, "Permission denied");
        VERIFY_LACKS(inStateFolder(bed, "ls"), "earlier-log");
    }
};

GATEHOUSE_TEST(DamagedLogTest)

} // namespace gatehouse::test

#include "damaged_log_test.moc"
