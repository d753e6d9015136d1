#pragma once

#include "broker/audit/anchors.h"
#include "broker/audit/delivery.h"
#include "broker/audit/verified_tree.h"
#include "ui/common/background.h"
#include "ui/evidence/log_check.h"

#include <QTimer>

namespace gatehouse::ui {

/// Verifies the log at low priority: all of it at the start, on demand and now and then, and in between just
/// its new events. Each round must agree with the one before, which catches a log that was rolled back.
class LiveCheck : public LogCheck {
    Q_OBJECT

public:
    explicit LiveCheck(protocol::Home home);
    ~LiveCheck() override;

    Summary summary() const override;
    bool isOfBundle() const override { return false; }
    bool vouchesFor(audit::Seq event) const override;
    bool isAnchored(audit::Seq event) const override;
    std::optional<audit::Seq> firstBad() const override;

    /// Plans another round, which shows nothing until it is done.
    void logGrew();

private:
    enum class Depth { NewEvents, Everything };

    struct Round {
        audit::Verification verdict;
        audit::Seq compared = 0;                 ///< How many events the given checkpoints cover.
        std::vector<audit::Delivery> witnesses;  ///< One for each destination of `[audit] forward`.
        std::optional<audit::VerifiedTree> tree; ///< Of the last round that found the log whole.
        Time nextOfEverything;
    };

    static Result<Round> advance(Round round, Depth depth, const protocol::Home& home, const Kept& kept,
                                 const audit::Watch& watch);

    void verifyAll() override { runRound(Depth::Everything); }
    void runRound(Depth depth);
    void finishRound(Result<Round> round);

    audit::Seq witnessed() const;
    Summary summaryOfWhole() const;
    QString anchorWords() const;
    QString witnessTrouble() const;

    protocol::Home m_home;
    Round m_last;
    std::string m_problem;
    bool m_isRunning = false;
    bool m_hasGrown = false;
    QTimer m_pause;
    Background m_background;
};

} // namespace gatehouse::ui
