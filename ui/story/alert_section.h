#pragma once

#include "ui/story/story_column.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// What a guard saw: the scanner's findings, or the path of a private value.
class AlertSection {
    Q_DECLARE_TR_FUNCTIONS(AlertSection)

public:
    explicit AlertSection(StoryColumn& column) : m_column(column), m_story(column.story()) {}

    /// Those among a call's events.
    void addAllOfCall();

    void add(const audit::Event& alert);

private:
    void addFindings(const audit::Content& findings);
    void addPath(const audit::FlowPath& path);
    QWidget* makeOrigin(const audit::Origin& origin, const QString& note);
    QWidget* makeDestination(const audit::FlowPath& path);
    static void addStep(FactList& steps, const QString& icon, const QString& name, Tone tone, QWidget* what);
    static QString kindOfSource(const std::string& kind);
    static QString formOf(const std::string& encoding);

    StoryColumn& m_column;
    const Story& m_story;
};

} // namespace gatehouse::ui
