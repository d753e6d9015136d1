#pragma once

#include "ui/insights/log_source.h"

namespace gatehouse::ui {

/// One decision about a call: what was decided, and by which rule or person.
struct DecisionStep {
    Verdict verdict = Verdict::Blocked;
    QString what;
    QStringList why;
    std::string openQuestion; ///< Its capability and target, from when it is asked until it is answered.
};

/// Tells a call's decisions in the order in which they fell, with each answer below its question.
class Decisions {
    Q_DECLARE_TR_FUNCTIONS(Decisions)

public:
    explicit Decisions(const Story& story);

    const std::vector<DecisionStep>& steps() const { return m_steps; }

private:
    void noteRequest(const json::object& event);
    void noteAnswer(const audit::Event& event);
    DecisionStep ruling(const json::object& event, Verdict verdict) const;
    DecisionStep answer(const audit::Event& event) const;
    QString effectOf(const json::object& event) const;
    static QString answererOf(const json::object& answer);
    static QString scopeOf(const json::object& answer);

    const Story& m_story;
    std::vector<DecisionStep> m_steps;
};

} // namespace gatehouse::ui
