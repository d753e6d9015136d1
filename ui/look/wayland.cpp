#include "ui/look/wayland.h"

#include "ui/look/colors.h"

#include <QApplication>
#include <QDialog>
#include <QPainter>
#include <QTimer>

namespace gatehouse::ui {
namespace {

bool isOnWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

class DialogOutliner : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* dialog = qobject_cast<QDialog*>(watched);
        if (dialog && event->type() == QEvent::Polish) dialog->setContentsMargins(1, 1, 1, 1);
        if (dialog && event->type() == QEvent::Paint) {
            QPainter painter(dialog);
            painter.setPen(QPen(colorOf(Tone::Muted), 2)); // half of it lies outside
            painter.drawRect(QRectF(dialog->rect()));
        }
        return false;
    }
};

} // namespace

void bringForward(QWidget& window) {
    constexpr std::chrono::milliseconds kCompositorsTurn(300);
    const bool wasShown = window.isVisible();
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
    if (!wasShown || window.isActiveWindow() || !isOnWayland()) return;
    // A compositor without xdg-activation, such as Weston, raises only a window that is new to it.
    QTimer::singleShot(kCompositorsTurn, &window, [&window] {
        if (!window.isVisible() || window.isActiveWindow()) return;
        if (const QWidget* modal = QApplication::activeModalWidget(); modal && modal != &window) return;
        window.hide();
        window.show();
    });
}

void outlineDialogs(QObject& owner) {
    if (isOnWayland()) qApp->installEventFilter(new DialogOutliner(&owner));
}

} // namespace gatehouse::ui
