#include "ui/consent/guarded_button.h"

#include <QKeyEvent>

namespace gatehouse::ui {

GuardedButton::GuardedButton(Clock clock, std::chrono::milliseconds delay)
    : m_clock(std::move(clock)), m_delay(delay) {
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QPushButton::clicked, this, [this] {
        if (isReady()) Q_EMIT chosen();
    });
}

void GuardedButton::restartDelay() {
    m_readyAt = m_clock() + m_delay;
    setDown(false);
}

bool GuardedButton::isReady() const {
    return m_clock() >= m_readyAt;
}

bool GuardedButton::event(QEvent* event) {
    if (!shouldIgnore(*event)) return QPushButton::event(event);
    event->accept();
    return true;
}

bool GuardedButton::shouldIgnore(const QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        if (isReady()) return false;
        restartDelay(); // so that a run of quick clicks never gets through
        return true;
    case QEvent::MouseButtonDblClick:
        if (!isReady()) restartDelay();
        return true;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        const auto& key = static_cast<const QKeyEvent&>(event);
        const bool presses =
            QList<int>{Qt::Key_Space, Qt::Key_Select, Qt::Key_Return, Qt::Key_Enter}.contains(key.key());
        return presses && (key.isAutoRepeat() || !isReady());
    }
    default: return false;
    }
}

} // namespace gatehouse::ui

#include "moc_guarded_button.cpp"
