#include "tests/host/test_host.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Runs other programs' test classes in a TestHost, one to a row. Their own lines pass through, so that each
/// of their cases is reported and counted.
class InTestHost : public QObject {
    Q_OBJECT

public:
    /// A row is a whole class, and TestHost notices one that hangs.
    InTestHost() { qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number(24 * 3600 * 1000)); }

protected:
    enum class Skips { Allowed, Fail };

    static void addClasses(const char* program, std::initializer_list<const char*> names) {
        for (const char* name : names)
            QTest::newRow(name) << QString(program);
    }

    void runClassOfRow(Skips skips) {
        QFETCH(QString, program);
        const TestHost::Outcome outcome =
            m_host->run({buildFolder() + "/test-bin/test-" + program.toStdString(), QTest::currentDataTag()});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.output.contains("\nTotals: "), "the class did not run to its end");
        if (skips == Skips::Fail) QVERIFY2(!outcome.output.contains("\nSKIP "), "a case was skipped");
    }

private slots:
    void initTestCase() {
        const auto parts = TestHost::findParts();
        if (!parts) QSKIP(parts.error().message.c_str());
        QCOMPARE(m_host.emplace(*parts).run({"uname", "--kernel-release"}).output,
                 parts->kernel.release + '\n');
    }

    void cleanupTestCase() { m_host.reset(); }

private:
    std::optional<TestHost> m_host;
};

class GuestCgroups : public InTestHost {
    Q_OBJECT

private slots:
    void passes_data() {
        QTest::addColumn<QString>("program");
        addClasses("quota", {"CgroupQuotaTest"});
    }

    void passes() { runClassOfRow(Skips::Fail); }
};

class GuestSandbox : public InTestHost {
    Q_OBJECT

private slots:
    void passes_data() {
        QTest::addColumn<QString>("program");
        addClasses("files", {"OsTest", "EditFileTest", "FileGuardsTest", "ReadFileTest", "SearchFilesTest"});
        addClasses("host", {"GitFoldersTest", "HostSettingsTest", "ToolchainPathsTest"});
        addClasses("tunnel", {"TunnelTest"});
        addClasses("e2e", {"Confinement", "Limits", "Sessions"});
    }

    void passes() { runClassOfRow(Skips::Allowed); }
};

class GuestStage : public InTestHost {
    Q_OBJECT

private slots:
    void passes_data() {
        QTest::addColumn<QString>("program");
        addClasses("files", {"OverlayTest"});
        addClasses("broker", {"SharedMaskTest"});
        addClasses("e2e", {"LiveStage", "RenamesTest", "Changes", "HeldBack", "NothingIsLost"});
    }

    void passes() { runClassOfRow(Skips::Allowed); }
};

GATEHOUSE_TEST(GuestCgroups)
GATEHOUSE_TEST(GuestSandbox)
GATEHOUSE_TEST(GuestStage)

} // namespace gatehouse::test

#include "guest_kernel_test.moc"
