#pragma once

#include "ui/insights/log_source.h"

#include <QWidget>

class QVBoxLayout;

namespace gatehouse::ui {

class Label;
class LogCheck;

/// One call from top to bottom: input, decisions, effects, output, cost and proof.
class StoryView : public QWidget {
    Q_OBJECT

public:
    StoryView(const Story& story, const LogCheck& check);

private:
    void addNotice(const Story& story);
    void addConfinement(const Story& story);
    void addMessages(const Story& story);
    void addServerResult(json::object output);
    void addResponse(const json::value& response);
    void addInput(const audit::CallStory& call);
    void addDecisions(const Story& story);
    void addNetwork(const Story& story);
    void addEffects(const Story& story, const json::object& finished);
    void addOutput(const audit::CallStory& call);
    void addRecord(const Story& story, const json::object& finished, const LogCheck& check);

    static Phrase describeChanges(const std::vector<const json::object*>& files,
                                  const std::string& workspace);
    void addHeading(const QString& text);
    void addNote(const QString& text, Tone tone = Tone::Muted);
    void addText(const QString& name, std::string bytes);
    void addStream(const QString& name, const audit::Content& stream);
    void addFields(const json::object& fields);
    /// Each value under its full name, however deep it lies.
    void addOutline(const json::object& object);
    /// Says why, if it is not.
    bool isReadable(const audit::Content& content);
    int nameWidth() const;

    std::string m_call;
    QVBoxLayout* m_column;
};

} // namespace gatehouse::ui
