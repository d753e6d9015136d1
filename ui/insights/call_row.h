#pragma once

#include "ui/common/phrase.h"
#include "ui/story/verdict.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// A call in a few words, all of them escaped.
struct CallRow {
    Q_DECLARE_TR_FUNCTIONS(CallRow)

public:
    /// `arguments` is the call's input; empty if that cannot be read.
    static CallRow describe(const audit::CallSummary& call, const json::object& arguments,
                            const std::string& workspace);

    /// One of the kNoticeEvents, which has a row among the calls. Any other event goes by its type.
    static CallRow describeNotice(const audit::Event& event);

    /// Stands for a call whose events are gone. It has only an action.
    static CallRow unreadable(audit::Seq seq);
    bool isReadable() const { return !icon.isEmpty(); }

    audit::Seq seq = 0; ///< Of its first event.
    std::string id;
    Time time;
    QString agent;
    QString icon;
    Phrase action; ///< Our own words are muted, so that the agent's cannot pass for them.
    Verdict verdict = Verdict::Blocked;
    QString took;
    QString approver; ///< Who said yes to it, or earlier to its like.
    bool isErased = false;
    bool hasRun = false; ///< Or is running.
    bool hasEnded = false;

private:
    static Phrase networkNoteOf(const audit::CallSummary& call);
    static QString endingOf(const audit::CallSummary& call);
};

} // namespace gatehouse::ui
