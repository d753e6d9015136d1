#pragma once

#include "ui/changes/listing.h"
#include "ui/common/clock.h"

#include <QDialog>

namespace gatehouse::ui {

/// Asks before work is thrown away. Cancel is the default. Deletes itself on closing.
class DiscardDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds kDelay{500};

    DiscardDialog(const Choice& choice, const Clock& clock, QWidget* parent);
};

} // namespace gatehouse::ui
