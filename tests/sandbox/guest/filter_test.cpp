#include "sandbox/worker/seccomp.h"
#include "tests/support/suite.h"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gatehouse::sandbox {

class FilterTest : public QObject {
    Q_OBJECT

    static constexpr int kCannotFilter = 255;

    /// The error with which a process under `filter` adds one of its own, once the listener is closed.
    static int errorOfAddingTo(const SeccompFilter& filter, unsigned long flags) {
        const pid_t child = ::fork();
        if (child == 0) {
            if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !filter.install()) ::_exit(kCannotFilter);
            sock_filter allow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
            const sock_fprog program{1, &allow};
            ::_exit(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program) < 0 ? errno : 0);
        }
        int status = 0;
        return ::waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

private slots:
    void namesSystemCalls() {
        QCOMPARE(systemCallName(SYS_mount), "mount");
        QCOMPARE(systemCallName(SYS_mount_setattr), "mount_setattr");
        QCOMPARE(systemCallName(1000), "1000");
        QCOMPARE(systemCallName(-1), "-1");
    }

    void noProcessTakesTheSupervisorsPlace() {
        for (const SeccompFilter& filter : {SeccompFilter(Filter::Off), SeccompFilter(Filter::Engine)}) {
            const int withoutListener = errorOfAddingTo(filter, 0);
            if (withoutListener == kCannotFilter) QSKIP("this process cannot have a seccomp listener");
            QCOMPARE(withoutListener, 0);
            QCOMPARE(errorOfAddingTo(filter, SECCOMP_FILTER_FLAG_NEW_LISTENER), EBUSY);
        }
    }
};

GATEHOUSE_TEST(FilterTest)

} // namespace gatehouse::sandbox

#include "filter_test.moc"
