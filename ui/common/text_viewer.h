#pragma once

#include <QDialog>

class QPlainTextEdit;

namespace gatehouse::ui {

class Pager;

/// Shows all of a long text, escaped, in parts small enough to lay out at once. Deletes itself on closing.
class TextViewer : public QDialog {
    Q_OBJECT

public:
    TextViewer(const QString& title, std::string bytes, QWidget* parent);

private:
    void showPart(int index);

    std::string m_bytes;
    std::vector<std::string_view> m_parts;
    QPlainTextEdit* m_text;
    Pager* m_pager;
};

} // namespace gatehouse::ui
