#pragma once

#include <QObject>
#include <QThreadPool>

namespace gatehouse::ui {

/// Does jobs one after another, off the GUI thread. Declare it after the members that its jobs use:
/// its destructor waits for the running job, and drops the rest and every undelivered result.
class Background {
public:
    Background() { m_pool.setMaxThreadCount(1); }
    ~Background() {
        m_pool.clear();
        m_pool.waitForDone();
    }

    /// `done` gets what `work` returns, on the GUI thread.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        m_pool.start([this, work = std::move(work), done = std::move(done)]() mutable {
            const auto result = std::make_shared<decltype(work())>(work());
            QMetaObject::invokeMethod(
                &m_receiver, [done, result] { done(std::move(*result)); }, Qt::QueuedConnection);
        });
    }

private:
    QObject m_receiver;
    QThreadPool m_pool;
};

} // namespace gatehouse::ui
