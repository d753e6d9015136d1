#include "ui/overview/command_run.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace gatehouse::ui {
namespace {

/// QProcess would kill a cancelled command before it has tidied up. The wait comes only as the console exits.
class PatientProcess : public QProcess {
public:
    using QProcess::QProcess;
    ~PatientProcess() override {
        constexpr int kPatienceMs = 5000;
        waitForFinished(kPatienceMs);
    }
};

Result<json::value> resultOfCommand(QProcess& process) {
    const std::string program = process.program().toStdString();
    if (process.error() == QProcess::FailedToStart)
        return fail("cannot start {}: {}", program, process.errorString().toStdString());
    if (process.exitStatus() == QProcess::CrashExit) return fail("{} was ended by a signal", program);
    // Status 1 is a no, such as doctor's, and may come with its reasons.
    auto printed = parseJson(process.readAllStandardOutput().toStdString());
    if (process.exitCode() == 0 || (process.exitCode() == 1 && printed))
        return std::move(printed).value_or(nullptr);
    constexpr QByteArrayView kPrefix = "gatehouse: ";
    QByteArray complaint = process.readAllStandardError().trimmed();
    if (complaint.startsWith(kPrefix)) complaint.remove(0, kPrefix.size());
    if (complaint.isEmpty()) return fail("{} exited with status {}", program, process.exitCode());
    return fail("{}", complaint.toStdString());
}

} // namespace

void CommandRun::start(const QStringList& arguments, Done done) {
    cancel();
    QStringList words;
    for (const std::string& word : m_home.arguments())
        words.append(QFile::decodeName(word.c_str()));
    QProcess* process = m_process = new PatientProcess(QCoreApplication::instance());
    process->setStandardInputFile(QProcess::nullDevice());
    const auto conclude = [this, process, done = std::move(done)] {
        m_process = nullptr;
        done(resultOfCommand(*process));
    };
    connect(process, &QProcess::finished, this, conclude);
    connect(process, &QProcess::errorOccurred, this, [conclude](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) conclude();
    });
    connect(process, &QProcess::stateChanged, process, [process](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning) process->deleteLater();
    });
    process->start(QFile::decodeName(protocol::programPath(protocol::Program::CommandLine).c_str()),
                   words + arguments);
}

void CommandRun::cancel() {
    if (!m_process) return;
    m_process->disconnect(this);
    std::exchange(m_process, nullptr)->terminate();
}

} // namespace gatehouse::ui
