#pragma once

#include "tests/ui/desk.h"

#include <QFileDialog>
#include <QLineEdit>

namespace gatehouse::test {

/// Types a path into the file dialog that is open over `parent`, and accepts it.
inline void pickFile(const QWidget& parent, const std::string& path) {
    for (QFileDialog* picker : parent.findChildren<QFileDialog*>()) {
        if (!picker->isVisible()) continue;
        picker->setOption(QFileDialog::DontConfirmOverwrite);
        part<QLineEdit>(*picker, "fileNameEdit")->setText(QString::fromStdString(path));
        return static_cast<QDialog*>(picker)->accept();
    }
    must<void>(fail("no file dialog is open"));
}

inline void press(const QWidget& whole, const char* button) {
    auto* found = part<QAbstractButton>(whole, button);
    if (!found->isVisible() || !found->isEnabled()) must<void>(fail("\"{}\" cannot be pressed", button));
    found->click();
}

} // namespace gatehouse::test
