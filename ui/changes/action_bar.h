#pragma once

#include "ui/changes/stage_review.h"

#include <QFrame>

class QPushButton;

namespace gatehouse::ui {

class GuardedButton;
class Label;

/// Undo, Discard and Apply, and what they would leave behind.
class ActionBar : public QFrame {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kDelay{1000};

    ActionBar(StageReview& review, const Clock& clock);

    /// Makes Apply inert for a moment, since it no longer means what it did.
    void restartDelay();

Q_SIGNALS:
    void wanted(gatehouse::ui::Deed deed);

protected:
    bool event(QEvent* event) override;

private:
    void describe();
    Phrase describeRest(const Ticks& ticks) const;
    void enable();

    StageReview& m_review;
    bool m_hasChoice = false;
    QTimer m_ticker;

    GuardedButton* m_undo;
    Label* m_lastApply;
    Label* m_rest;
    QPushButton* m_discard;
    GuardedButton* m_apply;
};

} // namespace gatehouse::ui
