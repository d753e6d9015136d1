#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// What went into a call, what was relayed during it, and what came out.
class ExchangeSection {
    Q_DECLARE_TR_FUNCTIONS(ExchangeSection)

public:
    explicit ExchangeSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void addInput();
    void addMessages();
    void addOutput();

private:
    void addArguments();
    void addServerResult(json::object output);
    void addResponse(const json::value& response);
    void addStream(const QString& name, const audit::Content& stream);

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
