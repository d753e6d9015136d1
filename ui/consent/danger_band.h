#pragma once

#include <QCoreApplication>
#include <QFrame>

namespace gatehouse::ui {

class Label;
class RequestWords;

/// The headline of a request to leave the sandbox. It stands above what scrolls, so it is always on view.
class DangerBand : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(DangerBand)

public:
    explicit DangerBand(const RequestWords& words);

    /// Takes back the words that are true only while it waits.
    void markEnded();

private:
    Label* m_stakes;
};

} // namespace gatehouse::ui
