#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// The story of a row that is no call: an alert, a pin, an apply, an erasure or any other event.
class NoticeSection {
    Q_DECLARE_TR_FUNCTIONS(NoticeSection)

public:
    explicit NoticeSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

private:
    void addTools();
    void addChanges();
    void addErasure();
    void addOtherEvent();
    static QString actorOf(const json::object& event);

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
