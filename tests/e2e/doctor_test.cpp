#include "sandbox/os/files.h"
#include "tests/support/suite.h"
#include "tests/support/testbed.h"

namespace gatehouse::test {

class Doctor : public QObject {
    Q_OBJECT

    /// Runs a script in namespaces of its own, where "$0" is gatehouse. What it sets there stays there.
    static CommandResult onAnotherMachine(const Testbed& bed, const std::string& script) {
        Launch launch = bed.launch({});
        launch.arguments.insert(launch.arguments.begin(), {"/usr/bin/unshare", "--map-root-user", "--mount",
                                                           "/bin/bash", "-ec", script});
        return RunningCommand(launch).finish();
    }

    static bool canUnshare(const Testbed& bed) { return onAnotherMachine(bed, "true").status == 0; }

private slots:
    void passesWhereSandboxesWorkAndLeavesNothing() {
        const Testbed bed;
        const CommandResult result = bed.gatehouse({"doctor"});
        VERIFY_CONTAINS(result.out, "staged writes work");
        QCOMPARE(result.status, 0);
        QVERIFY(must(listFolder(must(openFile(bed.home().state, O_PATH)))).empty());
    }

    void saysWhetherAMicrovmWouldHaveKvm() {
        const Testbed bed;
        const std::string report = bed.gatehouse({"doctor"}).out;
        if (report.contains("note     microvm")) QSKIP("this machine lacks a part of the microVM");
        VERIFY_CONTAINS(report, ", booting Linux ");
        if (::access("/dev/kvm", R_OK | W_OK) != 0) VERIFY_CONTAINS(report, "QEMU with emulation");
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}, {.variables = {{"GATEHOUSE_KVM", "0"}}}).out,
                        "QEMU with emulation");
    }

    void namesTheLineOfABrokenPolicy() {
        const Testbed bed;
        bed.writePolicy("version = 1\nrulez = []\n");
        const CommandResult result = bed.gatehouse({"doctor"});
        VERIFY_CONTAINS(result.out, "policy.toml:2");
        QCOMPARE(result.status, 1);
    }

    void withoutUserNamespacesNothingRunsAndTheFixIsNamed() {
        const Testbed bed;
        if (!canUnshare(bed)) QSKIP("this machine keeps user namespaces from unshare(1)");
        const CommandResult result = onAnotherMachine(bed, "echo 0 > /proc/sys/user/max_user_namespaces\n"
                                                           "\"$0\" run -- touch ran || echo run $?\n"
                                                           "\"$0\" stop\n"
                                                           "\"$0\" doctor");
        VERIFY_CONTAINS(result.err, "user namespaces");
        VERIFY_CONTAINS(result.out, "run 125");
        VERIFY_CONTAINS(result.out, "user.max_user_namespaces=");
        QCOMPARE(result.status, 1);
        QVERIFY(!bed.has("home/project/ran"));
    }

    void underAppArmorItPrintsTheProfileForThisWorker() {
        const Testbed bed;
        if (!canUnshare(bed)) QSKIP("this machine keeps user namespaces from unshare(1)");
        // Covering part of /proc also makes the trial fail, as the restriction would.
        const CommandResult result =
            onAnotherMachine(bed, "mount -t tmpfs none /proc/sys/kernel\n"
                                  "echo 1 > /proc/sys/kernel/apparmor_restrict_unprivileged_userns\n"
                                  "\"$0\" doctor");
        VERIFY_CONTAINS(result.out, "abi <abi/4.0>,\n");
        VERIFY_CONTAINS(result.out, protocol::programPath(protocol::Program::Worker));
        VERIFY_CONTAINS(result.out, " flags=(unconfined) {\n  userns,\n}\n");
        QCOMPARE(result.status, 1);
    }
};

GATEHOUSE_TEST(Doctor)

} // namespace gatehouse::test

#include "doctor_test.moc"
