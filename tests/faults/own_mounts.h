#pragma once

#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace gatehouse::test {

/// Starts the current case again in a mount namespace of its own, and plays `scene` there.
inline void withOwnMounts(const std::function<void()>& scene) {
    if (qEnvironmentVariableIsSet("GATEHOUSE_TEST_IN_NAMESPACE")) {
        ::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0); // the broker is an ordinary user's
        return scene();
    }
    // Root's sandboxes run as another user, whom a user namespace of one would lack.
    const QStringList inNamespace = ::geteuid() == 0
                                        ? QStringList{"--mount", "env"}
                                        : QStringList{"--mount", "--map-current-user", "--keep-caps", "env"};
    if (QProcess::execute("unshare", inNamespace + QStringList{"true"}) != 0)
        QSKIP("this machine allows no mount namespace");
    const QStringList again{"GATEHOUSE_TEST_IN_NAMESPACE=1", QCoreApplication::applicationFilePath(),
                            QString(QTest::testObject()->metaObject()->className()).section("::", -1),
                            QTest::currentTestFunction()};
    QCOMPARE(QProcess::execute("unshare", inNamespace + again), 0);
}

/// Until then an ordinary user's broker cannot look into the test's process, and so takes no order from it.
inline void giveUpMounting() {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    const __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3]{};
    if (::geteuid() != 0) must(check(::syscall(SYS_capset, &header, none), "drop capabilities"));
}

} // namespace gatehouse::test
