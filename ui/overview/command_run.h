#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/json.h"

#include <QObject>

#include <functional>

class QProcess;

namespace gatehouse::ui {

/// Runs the command line beside the console, one command at a time. It never waits.
class CommandRun : public QObject {
public:
    using Done = std::function<void(const Result<json::value>&)>;

    explicit CommandRun(protocol::Home home) : m_home(std::move(home)) {}
    ~CommandRun() override { cancel(); }

    /// Cancels the one before. `done` gets the JSON that it prints, or null if it prints none and succeeds.
    /// Otherwise the error is what it wrote to stderr.
    void start(const QStringList& arguments, Done done);

    /// Asks the command to end. Its `done` is never called.
    void cancel();
    bool isRunning() const { return m_process != nullptr; }

private:
    protocol::Home m_home;
    QProcess* m_process = nullptr;
};

} // namespace gatehouse::ui
