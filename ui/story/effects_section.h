#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// The programs that a call ran, and the files that it read and changed.
class EffectsSection {
    Q_DECLARE_TR_FUNCTIONS(EffectsSection)

public:
    explicit EffectsSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    void add();

    /// One link for each of these entries of an event's `files`.
    QWidget* makeFileList(const std::vector<const json::object*>& files, const std::string& workspace);
    static std::vector<const json::object*> filesIn(const Story& story, audit::EventType type);

private:
    void addBlindSpots();
    static QString sentenceFor(const json::object& file);

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
