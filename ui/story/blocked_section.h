#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// Why each thing was blocked, and the narrowest change that would allow it.
class BlockedSection {
    Q_DECLARE_TR_FUNCTIONS(BlockedSection)

public:
    explicit BlockedSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

private:
    QWidget* makeCard(const audit::Block& block);
    QLayout* makeButtons(const audit::Block& block);
    Phrase titleOf(const policy::Obstacle& obstacle) const;
    static QString titleOfLimit(policy::Limit limit);
    Phrase titleOfAccess(Capability capability, const std::string& bytes) const;

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
