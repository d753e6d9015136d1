#pragma once

#include "ui/common/background.h"
#include "ui/insights/log_search.h"

#include <QTimer>

#include <atomic>

namespace gatehouse::ui {

/// Keeps one question answered while the log grows, off the GUI thread. A new question stops the work on
/// the last, and none of that work's results are delivered.
class Inquiry : public QObject {
    Q_OBJECT

public:
    enum class State { Searching, Answered, Cancelled, Failed };

    explicit Inquiry(const protocol::Home& home, Question question = {});
    ~Inquiry() override;

    const Question& question() const { return m_question; }
    void ask(const Question& question);
    /// Starts the same question from nothing.
    void askAgain();
    /// Takes in what the log has gained.
    void catchUp();
    void cancel();

    State state() const { return m_state; }
    /// Whether the search is one that a person waits for.
    bool isSlow() const;
    int percentDone() const { return m_percent; }
    /// Why it failed.
    const Error& problem() const { return m_problem; }

    /// The latest. It comes just after the rows, and until then is the last question's.
    const Survey& survey() const { return m_survey; }
    /// Whether the rows and the survey are both this question's.
    bool isSettled() const { return m_state == State::Answered && m_isSurveyed; }

Q_SIGNALS:
    void matched(const gatehouse::ui::Matches& matches);
    void surveyed();
    /// Also now and then during a search, for its progress.
    void stateChanged();

private:
    template <typename Answer>
    void run(std::function<Result<Answer>()> job, void (Inquiry::*take)(const Answer&));
    void work();
    void takeMatches(const Matches& matches);
    void takeSurvey(const Survey& survey);
    void setState(State state);

    Question m_question;
    State m_state = State::Searching;
    Error m_problem;
    Survey m_survey;
    audit::Seq m_seen = 0;
    bool m_isSurveyed = false;

    bool m_isWorking = false;
    bool m_wantsMatches = false;
    bool m_wantsSurvey = false;
    QTimer m_surveyPause; ///< A busy log is not summed up anew for each event.
    QTimer m_pulse;
    int m_pulses = 0;

    std::stop_source m_stop;
    std::atomic<int> m_percent = 0;
    LogSearch m_search;
    Background m_background;
};

} // namespace gatehouse::ui
