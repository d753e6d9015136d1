#pragma once

#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace gatehouse::test {

/// A home folder in which real git commands set the scene.
class GitHome : public Scratch {
public:
    /// What a script prints. Every command in it must succeed.
    std::string shell(const QString& script) const {
        QProcess bash;
        bash.setWorkingDirectory(QString::fromStdString(path()));
        bash.setEnvironment(
            {"PATH=/usr/bin:/bin", "HOME=" + bash.workingDirectory(), "GIT_CONFIG_NOSYSTEM=1"});
        const QString helpers = "repo() { git init -q $1; git -C $1 -c user.name=n -c "
                                "user.email=n@example.test commit -q --allow-empty -m first; }\n";
        bash.start("/bin/bash", {"-ec", helpers + script});
        if (!bash.waitForFinished() || bash.exitCode() != 0)
            must<void>(
                fail("{} failed: {}", script.toStdString(), bash.readAllStandardError().toStdString()));
        return bash.readAllStandardOutput().toStdString();
    }
};

} // namespace gatehouse::test
