#pragma once

#include "sandbox/isolation.h"
#include "ui/common/phrase.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// An isolation level as people read it.
class IsolationWords {
    Q_DECLARE_TR_FUNCTIONS(IsolationWords)

public:
    static QString name(Isolation level);
    /// Its name, and what that puts between a command and this computer.
    static Phrase explained(Isolation level);
};

} // namespace gatehouse::ui
