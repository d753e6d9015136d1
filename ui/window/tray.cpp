#include "ui/window/tray.h"

#include "ui/common/words.h"
#include "ui/consent/request_queue.h"

#include <QApplication>
#include <QPainter>

namespace gatehouse::ui {
namespace {

QIcon trayIconWith(int count) {
    constexpr int kSide = 64;
    QPixmap picture = QApplication::windowIcon().pixmap(QSize(kSide, kSide), 1.0);
    if (count == 0) return picture;
    const QRect badge(22, 22, 42, 42);
    QFont font;
    font.setBold(true);
    font.setPixelSize(count > 9 ? 26 : 32);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xf5b82e)); // a panel has colours of its own, so not the palette's
    painter.drawEllipse(badge);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(badge, Qt::AlignCenter, count > 9 ? Words::number(9) + u'+' : Words::number(count));
    painter.end();
    return picture;
}

} // namespace

Tray::Tray(const RequestQueue& queue) : m_queue(queue) {
    m_menu.addAction(tr("Open Gatehouse"), this, &Tray::windowWanted);
    m_requests = m_menu.addAction(QString(), this, &Tray::requestsWanted);
    m_menu.addSeparator();
    m_menu.addAction(tr("Quit the console"), this, &Tray::quitWanted);
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason != QSystemTrayIcon::Trigger) return;
        if (m_count > 0) return Q_EMIT requestsWanted();
        Q_EMIT windowWanted();
    });
    connect(&queue, &RequestQueue::changed, this, &Tray::showCount);
    showCount();
    m_icon.show();
}

void Tray::showCount() {
    if (std::exchange(m_count, m_queue.size()) == m_queue.size()) return;
    const QString words =
        m_count == 0 ? tr("No request is waiting") : tr("%Ln requests are waiting", nullptr, m_count);
    m_icon.setIcon(trayIconWith(m_count));
    m_icon.setToolTip(tr("Gatehouse: %1").arg(words));
    m_requests->setText(words);
    m_requests->setEnabled(m_count > 0);
}

} // namespace gatehouse::ui

#include "moc_tray.cpp"
