#include "ui/overview/line.h"

#include "ui/common/parts.h"
#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"

#include <QPainter>

namespace gatehouse::ui {

Line::Line(const Phrase& phrase, const char* role, Qt::TextElideMode cut) : m_cut(cut) {
    setTextFormat(Qt::PlainText);
    if (role) setRole(this, role);
    setPhrase(phrase);
}

void Line::setPhrase(const Phrase& phrase) {
    m_phrase = phrase;
    setText(plainText(phrase)); // for screen readers
    setToolTip(text().isEmpty() ? QString() : Words::tooltip(text()));
    update();
}

QSize Line::minimumSizeHint() const {
    ensurePolished();
    return {fontMetrics().height(), qRound(QFontMetrics(QFont()).height() * 1.1)};
}

void Line::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPhrase(&painter, contentsRect(), m_phrase, Qt::AlignLeft, m_cut);
}

Glyph::Glyph(QIcon icon, double scale) : m_icon(std::move(icon)) {
    const int side = qRound(fontMetrics().height() * scale);
    setFixedSize(side, side + 2); // level with the text of a Line
}

void Glyph::setIcon(const QIcon& icon) {
    m_icon = icon;
    update();
}

void Glyph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_icon.paint(&painter, 0, 1, width(), width());
}

} // namespace gatehouse::ui
