#pragma once

#include "ui/story/decisions.h"
#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// Each decision with its rule or its approver, and what that person was shown.
class DecisionSection {
    Q_DECLARE_TR_FUNCTIONS(DecisionSection)

public:
    explicit DecisionSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

private:
    QWidget* makeStep(const DecisionStep& step);
    void addShown(QVBoxLayout& lines, const audit::Content& shown);
    static void showRequest(const protocol::ConsentRequest& request, QWidget* window);

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
