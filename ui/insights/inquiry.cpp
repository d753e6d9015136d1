#include "ui/insights/inquiry.h"

namespace gatehouse::ui {

Inquiry::Inquiry(const protocol::Home& home, Question question)
    : m_question(std::move(question)), m_search(home) {
    m_surveyPause.setSingleShot(true);
    m_surveyPause.setInterval(500);
    connect(&m_surveyPause, &QTimer::timeout, this, &Inquiry::work);
    m_pulse.setInterval(100);
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        ++m_pulses;
        Q_EMIT stateChanged();
    });
    askAgain();
}

Inquiry::~Inquiry() {
    m_stop.request_stop();
}

void Inquiry::ask(const Question& question) {
    if (std::exchange(m_question, question) != question || m_state == State::Cancelled) askAgain();
}

void Inquiry::askAgain() {
    std::exchange(m_stop, {}).request_stop();
    m_surveyPause.stop();
    m_seen = m_pulses = m_percent = 0;
    m_isWorking = m_isSurveyed = m_wantsSurvey = false;
    m_wantsMatches = true;
    work();
    m_pulse.start();
    setState(State::Searching);
}

void Inquiry::catchUp() {
    const bool isHopeless = m_state == State::Failed && m_problem.fault == Fault::BadInput;
    if (m_state == State::Cancelled || isHopeless) return;
    m_wantsMatches = true;
    work();
}

void Inquiry::cancel() {
    if (m_state != State::Searching) return;
    m_stop.request_stop();
    setState(State::Cancelled);
}

bool Inquiry::isSlow() const {
    constexpr int kPulsesUnnoticed = 3;
    return m_state == State::Searching &&
           (m_pulses >= kPulsesUnnoticed || !m_question.filter.pattern.empty());
}

template <typename Answer>
void Inquiry::run(std::function<Result<Answer>()> job, void (Inquiry::*take)(const Answer&)) {
    m_isWorking = true;
    const std::stop_token stop = m_stop.get_token();
    const auto report = [this, stop](audit::Seq done, audit::Seq total) {
        if (!stop.stop_requested())
            m_percent = static_cast<int>(100.0 * static_cast<double>(done) / static_cast<double>(total));
    };
    m_background.run(
        [this, job = std::move(job), watch = audit::Watch{report, stop}]() -> Result<Answer> {
            TRY(watch.reach(0, 0));
            m_search.watch(watch);
            return job();
        },
        [this, take, stop](const Result<Answer>& answer) {
            if (stop.stop_requested()) return;
            m_isWorking = false;
            if (answer) {
                (this->*take)(*answer);
            } else {
                m_problem = answer.error();
                m_seen = 0;
                m_wantsSurvey = m_isSurveyed = false;
                setState(State::Failed);
            }
            work();
        });
}

void Inquiry::work() {
    if (m_isWorking) return;
    // The survey goes first when its turn has come, or a busy log would never leave it one.
    if (!m_surveyPause.isActive() && std::exchange(m_wantsSurvey, false))
        run<Survey>([this, question = m_question] { return m_search.survey(question); },
                    &Inquiry::takeSurvey);
    else if (std::exchange(m_wantsMatches, false))
        run<Matches>(
            [this, filter = m_question.filter, seen = m_seen] { return m_search.match(filter, seen); },
            &Inquiry::takeMatches);
}

void Inquiry::takeMatches(const Matches& matches) {
    if (std::exchange(m_seen, matches.logSize) != matches.logSize || !m_isSurveyed) m_wantsSurvey = true;
    Q_EMIT matched(matches);
    setState(State::Answered);
}

void Inquiry::takeSurvey(const Survey& survey) {
    m_survey = survey;
    m_isSurveyed = true;
    m_surveyPause.start();
    Q_EMIT surveyed();
}

void Inquiry::setState(State state) {
    m_state = state;
    if (state != State::Searching) m_pulse.stop();
    Q_EMIT stateChanged();
}

} // namespace gatehouse::ui

#include "moc_inquiry.cpp"
