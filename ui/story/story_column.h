#pragma once

#include "ui/common/phrase.h"
#include "ui/story/story.h"

#include <QWidget>

class QVBoxLayout;

namespace gatehouse::ui {

class FactList;

/// What a story is laid out with. Each section adds its parts below the last.
class StoryColumn : public QWidget {
    Q_OBJECT

public:
    /// Of arguments, decisions, programs or files. An agent decides how many there are.
    static constexpr std::size_t kMostItems = 40;

    /// It may be built on only while `story` lives.
    explicit StoryColumn(const Story& story);

    const Story& story() const { return m_story; }
    int partCount() const;
    /// The same for each list of facts, so that their values line up.
    int nameWidth() const;

    void add(QWidget* part, int spaceAbove = 0);
    void addHeading(const QString& text);
    void addNote(const QString& text, Tone tone = Tone::Muted);
    void addNoteOfMore();
    void addText(const QString& name, std::string bytes);
    FactList& addFacts();
    void addFields(const json::object& fields);
    /// Each value under its full name, however deep it lies.
    void addOutline(const json::object& object);
    void finish();

    /// Adds a note that says why, if it is not.
    bool isReadable(const audit::Content& content);
    /// Why it cannot be read, and for an erasure when and by whom.
    QString absenceOf(const audit::Content& content) const;

    QWidget* linkToPath(const Phrase& words, const std::string& path);
    QWidget* linkToHost(const Phrase& words, const std::string& host);
    QWidget* linkToCalls(const Phrase& words, const QString& purpose, const audit::CallFilter& filter);
    QWidget* linkToRow(const QString& words, audit::Seq event);

    /// A string as it is, and a list with one line for each item.
    static std::string textOfValue(const json::value& value);

Q_SIGNALS:
    void callsWanted(const gatehouse::audit::CallFilter& filter);
    void rowWanted(gatehouse::audit::Seq event);
    void ruleWanted(const gatehouse::policy::Subject& subject, const gatehouse::audit::Block& block);

private:
    const Story& m_story;
    QVBoxLayout* m_column;
};

} // namespace gatehouse::ui
