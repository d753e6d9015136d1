#include "ui/common/label.h"

#include "ui/look/colors.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace gatehouse::ui {
namespace {

constexpr int kUnboundedWidth = 100'000;

/// A name such as a host stays on one line if it fits one: either half could be read as the whole.
QString keptTogether(const QString& name, QFont font, int width) {
    constexpr QChar kWordJoiner(0x2060);
    font.setWeight(QFont::DemiBold);
    if (name.contains(u' ') || QFontMetrics(font).horizontalAdvance(name) >= width) return name;
    QString joined;
    for (const QChar letter : name) {
        if (!joined.isEmpty() && joined.back().isPunct()) joined += kWordJoiner;
        joined += letter;
    }
    return joined;
}

} // namespace

Label::Label(const Phrase& phrase, const char* role) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    if (role) setProperty("role", QLatin1StringView(role).toString());
    setPhrase(phrase);
}

void Label::setPhrase(const Phrase& phrase) {
    m_phrase = phrase;
    setText(plainText(phrase)); // for screen readers
    update();
}

void Label::setIcon(const QIcon& icon) {
    m_icon = icon;
    updateGeometry();
    update();
}

Label* Label::unbroken() {
    setWordWrap(false);
    return this;
}

int Label::iconSide() const {
    return qRound(fontInfo().pixelSize() * 1.2);
}

int Label::textStart() const {
    return m_icon.isNull() ? 0 : iconSide() * 3 / 2;
}

QSize Label::layOut(QTextLayout& layout, int width) const {
    QList<QTextLayout::FormatRange> formats;
    QString whole;
    for (const Span& span : m_phrase) {
        QTextCharFormat format;
        format.setForeground(colorOf(span.tone));
        if (span.strong) format.setFontWeight(QFont::DemiBold);
        const QString part = span.strong ? keptTogether(span.text, font(), width - textStart()) : span.text;
        formats.append({static_cast<int>(whole.size()), static_cast<int>(part.size()), format});
        whole += part;
    }
    QTextOption option;
    option.setWrapMode(wordWrap() ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTextDirection(layoutDirection()); // never guessed from an agent's first letter
    layout.setText(whole.replace(u'\n', QChar::LineSeparator));
    layout.setFont(font());
    layout.setTextOption(option);
    layout.setFormats(formats);

    const int pitch = std::max(fontMetrics().height(), qRound(fontInfo().pixelSize() * 1.4));
    QSize size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(width - textStart(), 1));
        line.setPosition(QPointF(textStart(), size.height() + (pitch - qRound(line.height())) / 2.0));
        size = {std::max(size.width(), textStart() + qCeil(line.naturalTextWidth()) + 1),
                size.height() + pitch};
    }
    layout.endLayout();
    return size;
}

QSize Label::sizeHint() const {
    ensurePolished();
    QTextLayout layout;
    return layOut(layout, kUnboundedWidth).grownBy(contentsMargins());
}

QSize Label::minimumSizeHint() const {
    const QSize whole = sizeHint();
    return wordWrap() ? whole.boundedTo({4 * fontMetrics().height(), whole.height()}) : whole;
}

int Label::heightForWidth(int width) const {
    ensurePolished();
    const QMargins margins = contentsMargins();
    QTextLayout layout;
    return layOut(layout, width - margins.left() - margins.right()).grownBy(margins).height();
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = contentsRect();
    QTextLayout layout;
    const QSize size = layOut(layout, area.width());
    QPoint origin = area.topLeft();
    if (alignment() & Qt::AlignVCenter) origin.ry() += std::max(0, (area.height() - size.height()) / 2);

    QPainter painter(this);
    painter.setClipRect(area); // stacked accents must not draw over a neighbour
    layout.draw(&painter, origin);
    const int pitch = size.height() / layout.lineCount();
    m_icon.paint(&painter, origin.x(), origin.y() + (pitch - iconSide()) / 2, iconSide(), iconSide());
}

} // namespace gatehouse::ui
