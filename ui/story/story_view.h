#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

class FactList;
class LogCheck;

/// One story from top to bottom: input, decisions, what was blocked, effects, output, cost and proof.
class StoryView {
    Q_DECLARE_TR_FUNCTIONS(StoryView)

public:
    /// `hasRun` says whether the call got as far as running.
    static StoryColumn* build(const Story& story, bool hasRun, const LogCheck& check);

private:
    static void addConfinement(StoryColumn& column, bool hasRun);
    static void addRecord(StoryColumn& column, const LogCheck& check);
    static void addSession(StoryColumn& column, FactList& facts);
    static QWidget* makeProof(const Story& story, const LogCheck& check);
};

} // namespace gatehouse::ui
