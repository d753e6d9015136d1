#pragma once

#include "broker/audit/query.h"
#include "ui/common/background.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace gatehouse::ui {

class Label;

/// The parts of a filter that are typed. At most one is set.
struct Search {
    std::string words;
    std::string pattern;
    std::optional<std::string> path;
    std::optional<std::string> host;

    static Search in(const audit::CallFilter& filter);
    void putInto(audit::CallFilter& filter) const;

    bool operator==(const Search&) const = default;
};

/// Takes words, a path, a host or a pattern. All but a pattern, which costs a scan, apply as they are typed.
class SearchField : public QWidget {
    Q_OBJECT

public:
    /// Only in this machine's log does a path lead through this machine's links.
    enum class Paths { OfThisMachine, AsWritten };

    explicit SearchField(Paths paths);

    /// Without a signal.
    void present(const Search& search);
    void takeFocus();

Q_SIGNALS:
    void searched(const gatehouse::ui::Search& search);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Kind { WordsOrPath, Host, Pattern };

    Kind kind() const;
    Result<Search> read() const;
    void edited();
    void submit();
    void showKind();
    void complain(const QString& problem);

    Paths m_paths;
    QLineEdit* m_text;
    QComboBox* m_kind;
    Label* m_problem;
    QTimer m_typing;
    /// What present() gave, while the text stands for it: its escapes would not read back.
    std::optional<Search> m_presented;
    int m_edits = 0; ///< Tells a path that was resolved for an earlier text.
    Background m_background;
};

} // namespace gatehouse::ui
