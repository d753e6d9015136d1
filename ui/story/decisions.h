#pragma once

#include "ui/common/phrase.h"
#include "ui/story/story.h"
#include "ui/story/verdict.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// One decision about a call: what was decided, and by which rule or person.
struct DecisionStep {
    Verdict verdict = Verdict::Blocked;
    Phrase what;
    QStringList why;
    std::string openQuestion; ///< Its capability and target, from when it is asked until it is answered.
    std::optional<Capability> capability;
    std::string target;
    std::optional<audit::Seq> request;       ///< Its `consent.requested`.
    std::optional<audit::Seq> earlierAnswer; ///< In another call.
};

/// Tells a call's decisions in the order in which they fell, with each answer below its question.
class Decisions {
    Q_DECLARE_TR_FUNCTIONS(Decisions)

public:
    explicit Decisions(const Story& story);

    const std::vector<DecisionStep>& steps() const { return m_steps; }

    static QString answererOf(const json::object& answer);

private:
    void noteRequest(const audit::Event& request);
    void noteAnswer(const audit::Event& event);
    DecisionStep ruling(const json::object& event, Verdict verdict) const;
    DecisionStep answer(const audit::Event& event) const;
    Phrase effectOf(const json::object& event) const;
    static QString scopeOf(const json::object& answer);

    const Story& m_story;
    std::vector<DecisionStep> m_steps;
};

} // namespace gatehouse::ui
