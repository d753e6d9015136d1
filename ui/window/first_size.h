#pragma once

#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

namespace gatehouse::ui {

/// So many lines of text each way, or what the screen has room for.
inline QSize firstSizeOf(const QWidget& window, QSize lines) {
    // Wayland does not tell of panels, and there the title bar comes on top of the size.
    const QSize unknownToQt(0, QGuiApplication::platformName().startsWith("wayland") ? 48 : 0);
    const QSize room = window.screen()->availableSize() * 0.94 - unknownToQt;
    return (window.fontMetrics().height() * lines).boundedTo(room);
}

} // namespace gatehouse::ui
