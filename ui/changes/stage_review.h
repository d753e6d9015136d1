#pragma once

#include "ui/changes/change_model.h"
#include "ui/link/broker_line.h"

#include <QTimer>

namespace gatehouse::ui {

enum class Deed { Apply, Discard, Undo };

struct DeedReport {
    Deed deed = Deed::Apply;
    Result<protocol::Receipt> receipt;
};

/// The review of one stage: it keeps the model up to date, and carries out what the person decides.
class StageReview : public QObject {
    Q_OBJECT

public:
    StageReview(const protocol::Home& home, const Clock& clock);

    ChangeModel& model() { return m_model; }
    const std::optional<StageId>& stage() const { return m_stage; }
    /// Null until the stage has been read.
    const Listing* listing() const { return m_model.tree() ? m_model.tree()->listing().get() : nullptr; }
    /// Why it could not be read the last time.
    const std::string& problem() const { return m_problem; }
    bool isBusy() const { return m_busy; }

    void open(const StageId& stage);
    void setFilter(const QString& filter);

    /// It reads the stage only while it is watched.
    void setWatched(bool watched);
    void reload();

    // Each ends in finished(). `message` is for an agent that waits.
    void apply(const Choice& choice, const std::string& message);
    void discard(const Choice& choice, const std::string& message);
    void undo();

Q_SIGNALS:
    /// The stage, its listing or its problem.
    void changed();
    void started(gatehouse::ui::Deed deed);
    void finished(const gatehouse::ui::DeedReport& report);

private:
    using Tree = std::shared_ptr<const ChangeTree>;

    void loadIfBehind();
    void present(Tree tree);
    void countLines();
    void carryOut(Deed deed, std::function<protocol::Selection()> select);

    ChangeModel m_model;
    std::optional<StageId> m_stage;
    QString m_filter;
    std::string m_problem;
    bool m_watched = false;
    bool m_behind = false;
    bool m_loading = false;
    bool m_busy = false;
    QTimer m_rest;
    BrokerLine m_line;
};

} // namespace gatehouse::ui
