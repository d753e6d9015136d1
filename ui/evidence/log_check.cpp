#include "ui/evidence/log_check.h"

#include "broker/audit/note.h"

#include <QFileInfo>
#include <QTextStream>

namespace gatehouse::ui {

std::optional<std::string> LogCheck::Kept::keyIn(const std::string& file) {
    constexpr qint64 kLargestKeyFile = 4096;
    QFile opened(QFile::decodeName(file.c_str()));
    if (!QFileInfo(opened).isFile() || !opened.open(QFile::ReadOnly)) return std::nullopt;
    std::string text = QTextStream(&opened).read(kLargestKeyFile).trimmed().toStdString();
    return audit::VerifierKey::parse(text) ? std::optional(std::move(text)) : std::nullopt;
}

void LogCheck::start() {
    m_percent = 0;
    setState(State::Checking);
    verifyAll();
}

void LogCheck::cancel() {
    stopJob();
    setState(State::Cancelled);
}

void LogCheck::checkAgainst(const std::string& file) {
    if (const auto key = Kept::keyIn(file))
        m_kept.key = *key;
    else
        m_kept.checkpointFiles = {file};
    start();
}

void LogCheck::stopComparing() {
    m_kept = {};
    start();
}

audit::Watch LogCheck::beginJob() {
    std::exchange(m_stop, {}).request_stop();
    const auto progress = [this, stop = m_stop.get_token(),
                           told = std::make_shared<int>(0)](audit::Seq done, audit::Seq total) {
        const auto percent = static_cast<int>(100 * static_cast<double>(done) /
                                              static_cast<double>(std::max<audit::Seq>(total, 1)));
        if (percent <= *told) return;
        *told = percent;
        QMetaObject::invokeMethod(this, [this, stop, percent] {
            if (stop.stop_requested() || m_state != State::Checking) return;
            m_percent = percent;
            Q_EMIT changed();
        });
    };
    return {progress, m_stop.get_token()};
}

void LogCheck::setState(State state) {
    m_state = state;
    Q_EMIT changed();
}

} // namespace gatehouse::ui

#include "moc_log_check.cpp"
