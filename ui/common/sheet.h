#pragma once

#include "ui/common/parts.h"

#include <QDialog>

namespace gatehouse::ui {

/// The frame of a dialog: a title, a body and a row of buttons. It deletes itself on closing.
class Sheet : public QDialog {
public:
    Sheet(const QString& title, QWidget* parent);

    void setTitle(const QString& title);
    QVBoxLayout* body() const { return m_body; }
    QPushButton* addButton(const QString& text, const char* name, const char* role = nullptr);

    /// Shows it, this many line heights wide. With no `lines`, it is as tall as it needs.
    void present(int columns, int lines = 0);

private:
    Label* m_title;
    QVBoxLayout* m_body;
    QHBoxLayout* m_buttons;
};

} // namespace gatehouse::ui
