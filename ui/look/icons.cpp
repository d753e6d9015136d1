#include "ui/look/icons.h"

#include "ui/look/colors.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gatehouse::ui {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = mode == QIcon::Disabled ? colorOf(Surface::Outline) : colorOf(m_tone);
        const QString key = m_name + color.name() + u'/' + QString::number(size.width());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture)) return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(QStringLiteral(":/icons/%1.svg").arg(m_name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon iconOf(const QString& name, Tone tone) {
    return QIcon(new TintedIcon(name, tone));
}

} // namespace gatehouse::ui
