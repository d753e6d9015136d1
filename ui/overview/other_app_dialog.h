#pragma once

#include "ui/common/sheet.h"
#include "ui/overview/command_run.h"

class QLineEdit;
class QPlainTextEdit;

namespace gatehouse::ui {

/// Makes the entry that puts any MCP app behind Gatehouse, for the person to paste into its settings.
class OtherAppDialog : public Sheet {
    Q_OBJECT

public:
    /// Shows itself.
    OtherAppDialog(const protocol::Home& home, QWidget* parent);

private:
    void browse();
    void compose();
    void showEntry(const Result<json::value>& made);

    CommandRun m_run;
    QLineEdit* m_agent;
    QLineEdit* m_folder;
    QPlainTextEdit* m_entry;
    Label* m_notes;
    QPushButton* m_close;
    QPushButton* m_copy;
};

} // namespace gatehouse::ui
