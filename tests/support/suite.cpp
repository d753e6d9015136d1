#include "tests/support/suite.h"

#include <QCoreApplication>

#include <csignal>
#include <map>

namespace gatehouse::test {
namespace {

auto& testClasses() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

auto& applicationMaker() {
    static std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make =
        [](int& count, char** words) { return std::make_unique<QCoreApplication>(count, words); };
    return make;
}

} // namespace

bool addTestClass(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return testClasses().emplace(name, std::move(make)).second;
}

bool useApplication(std::function<std::unique_ptr<QCoreApplication>(int&, char**)> make) {
    applicationMaker() = std::move(make);
    return true;
}

} // namespace gatehouse::test

int main(int argc, char** argv) {
    using namespace gatehouse::test;
    // Blocked rather than ignored, since QtTest installs a handler of its own.
    sigset_t brokenPipe;
    ::sigemptyset(&brokenPipe);
    ::sigaddset(&brokenPipe, SIGPIPE);
    ::sigprocmask(SIG_BLOCK, &brokenPipe, nullptr);
    qputenv("RC_PARAMS", qgetenv("RC_PARAMS").prepend("seed=20260101 "));
    const auto application = applicationMaker()(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !testClasses().contains(wanted))
        qFatal("No test class is called %s", qPrintable(wanted));

    int failures = 0;
    for (const auto& [name, make] : testClasses()) {
        if (!wanted.isEmpty() && name != wanted) continue;
        try {
            failures += QTest::qExec(make().get(), arguments);
        } catch (const std::exception& problem) {
            qCritical("%s stopped: %s", qPrintable(name), problem.what());
            ++failures;
        }
    }
    return failures == 0 ? 0 : 1;
}
