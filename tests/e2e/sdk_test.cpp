#include "sandbox/os/files.h"
#include "tests/support/suite.h"
#include "tests/support/testbed.h"

#include <QStandardPaths>

namespace gatehouse::test {

class OfficialSdk : public QObject {
    Q_OBJECT

private slots:
    void drivesEveryToolOfAnInstalledCopy() {
        const std::string node = QStandardPaths::findExecutable("node").toStdString();
        if (node.empty()) QSKIP("Node is not installed");
        if (::access(SDK_CLIENT_FOLDER "/node_modules", F_OK) != 0)
            QSKIP("the SDK is not installed: run `npm ci` in tests/e2e/sdk");

        const Testbed bed;
        const std::string prefix = bed.path("any préfix");
        const CommandResult installed =
            RunningCommand({.arguments = {CMAKE_PROGRAM, "--install", INSTALLABLE_FOLDER, "--prefix", prefix},
                            .environment = bed.environment})
                .finish();
        QVERIFY2(installed.status == 0, installed.err.c_str());

        const CommandResult driven =
            RunningCommand({.arguments = {node, SDK_CLIENT_FOLDER "/drive.js", prefix + "/bin/gatehouse"},
                            .environment = bed.environment,
                            .folder = bed.workspace()})
                .finish();
        QVERIFY2(driven.status == 0, (driven.out + driven.err).c_str());
        VERIFY_CONTAINS(must(readFile(fmt::format("/proc/{}/cmdline", bed.brokerId().value()), 4096)),
                        prefix);
    }
};

GATEHOUSE_TEST(OfficialSdk)

} // namespace gatehouse::test

#include "sdk_test.moc"
