#pragma once

#include "broker/audit/query.h"
#include "ui/common/phrase.h"

#include <QObject>

namespace gatehouse::ui {

/// What is known of the integrity of the events on view: those of the live log, or of a bundle.
class LogCheck : public QObject {
    Q_OBJECT

public:
    enum class State { Checking, Cancelled, Empty, Whole, Broken, Failed };

    struct Summary {
        Tone tone = Tone::Muted;
        QString icon;
        QString brief; ///< For a status bar.
        QString title;
        QString detail;
    };

    /// What was kept apart from the events, and can be compared with them.
    struct Kept {
        std::optional<std::string> key;
        std::vector<std::string> checkpointFiles;

        /// The verifier key that a file holds, if that is all that it holds.
        static std::optional<std::string> keyIn(const std::string& file);
    };

    State state() const { return m_state; }
    int percent() const { return m_percent; }
    virtual Summary summary() const = 0;

    /// Then the events are another machine's, and never grow. Nothing may be changed or exported.
    virtual bool isOfBundle() const = 0;

    /// Whether the event was verified against the log's signed checkpoint.
    virtual bool vouchesFor(audit::Seq event) const = 0;
    /// Whether a checkpoint that was kept outside the log covers it too.
    virtual bool isAnchored(audit::Seq event) const = 0;
    virtual std::optional<audit::Seq> firstBad() const = 0;

    /// Verifies everything anew.
    void start();
    void cancel();

    /// From now on, also compares with the key or the checkpoints in this file, in place of earlier ones.
    void checkAgainst(const std::string& file);
    void stopComparing();
    bool isComparing() const { return m_kept.key || !m_kept.checkpointFiles.empty(); }

Q_SIGNALS:
    void changed();

protected:
    explicit LogCheck(Kept kept = {}) : m_kept(std::move(kept)) {}

    /// Starts the work of start(), with a watch from beginJob().
    virtual void verifyAll() = 0;

    /// Stops the job before. The new one's progress becomes percent().
    audit::Watch beginJob();
    /// Call it before waiting for a job.
    void stopJob() { m_stop.request_stop(); }

    const Kept& kept() const { return m_kept; }
    void setState(State state);

private:
    State m_state = State::Checking;
    int m_percent = 0;
    Kept m_kept;
    std::stop_source m_stop;
};

} // namespace gatehouse::ui
