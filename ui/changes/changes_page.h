#pragma once

#include "ui/changes/stage_review.h"

#include <QWidget>

class QLineEdit;

namespace gatehouse::ui {

class ActionBar;
class Banner;
class BrokerLink;
class CallList;
class ChangeView;
class DiffPane;
class EmptyState;
class OutcomeBanner;
class RequestQueue;
class StageChooser;
class StageList;
class SubmissionBox;

/// Changes: what an agent would do to the person's files, and their decision about it.
class ChangesPage : public QWidget {
    Q_OBJECT

public:
    ChangesPage(const protocol::Home& home, BrokerLink& link, RequestQueue& queue, StageList& stages,
                const Clock& clock);

    /// Turns to a stage whose agent waits.
    void review(const StageId& stage);
    void takeFocus();

    /// Whether an apply, a discard or an undo is under way.
    bool isBusy() const { return m_review->isBusy(); }

Q_SIGNALS:
    void callWanted(const std::string& call);
    /// It is no longer busy.
    void settled(bool succeeded);

protected:
    bool event(QEvent* event) override;

private:
    void layOut();
    QWidget* makeFiles();
    void followBroker();
    void followPerson();

    void open(const StageId& stage);
    /// The stage that most needs the person, other than the one on view.
    std::optional<StageId> nextStage() const;
    void moveOnIfDone();
    void refresh();
    void showState();
    void showWarning();
    /// Fills in what stands for the files, if anything must.
    bool explainEmptiness();
    void showSelection();
    void carryOut(Deed deed);
    void confirmDiscard(const Choice& choice);

    BrokerLink& m_link;
    const RequestQueue& m_queue;
    StageList& m_stages;
    Clock m_clock;
    StageReview* m_review;
    std::function<void()> m_nextStep;

    StageChooser* m_chooser;
    SubmissionBox* m_submission;
    OutcomeBanner* m_outcome;
    Banner* m_warning;
    QWidget* m_body = nullptr;
    QLineEdit* m_filter;
    ChangeView* m_files;
    EmptyState* m_noMatch;
    DiffPane* m_diff;
    CallList* m_calls;
    QWidget* m_emptyCard;
    EmptyState* m_empty;
    ActionBar* m_actions;
};

} // namespace gatehouse::ui
