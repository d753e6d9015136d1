#pragma once

#include "ui/common/clock.h"

#include <QPushButton>

namespace gatehouse::ui {

/// A button that input already on its way cannot press. After restartDelay() it ignores everything for
/// a while, and it never takes a repeated key or the second half of a double click.
class GuardedButton : public QPushButton {
    Q_OBJECT

public:
    GuardedButton(Clock clock, std::chrono::milliseconds delay);

    /// Also cancels a press that has begun.
    void restartDelay();
    bool isReady() const;

Q_SIGNALS:
    /// Use this rather than clicked(), which a screen reader or a dialog's Enter can raise directly.
    void chosen();

protected:
    bool event(QEvent* event) override;

private:
    bool shouldIgnore(const QEvent& event);

    Clock m_clock;
    std::chrono::milliseconds m_delay;
    Instant m_readyAt;
};

} // namespace gatehouse::ui
