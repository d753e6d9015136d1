#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// The tree of agents that spawned one another, with what each was handed.
class FamilySection {
    Q_DECLARE_TR_FUNCTIONS(FamilySection)

public:
    explicit FamilySection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

private:
    QLayout* makeBranch(const audit::Relative& relative);
    QString handedTo(const audit::Relative& relative) const;

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
