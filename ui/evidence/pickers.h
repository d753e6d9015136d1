#pragma once

#include <QCoreApplication>

#include <functional>

class QWidget;

namespace gatehouse::ui {

/// File dialogs that do not block. `chosen` gets an absolute path, unless the person cancels.
class Pickers {
    Q_DECLARE_TR_FUNCTIONS(Pickers)

public:
    using Chosen = std::function<void(const std::string& path)>;

    static void bundle(QWidget* parent, Chosen chosen);
    static void keyOrCheckpoints(QWidget* parent, Chosen chosen);
    /// It asks before it gives a file that exists.
    static void newFile(QWidget* parent, const QString& suggestedName, Chosen chosen);
};

} // namespace gatehouse::ui
