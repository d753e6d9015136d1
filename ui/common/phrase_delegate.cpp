#include "ui/common/phrase_delegate.h"

#include "ui/look/colors.h"

#include <QPainter>

namespace gatehouse::ui {

void PhraseDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const QRect cell = option.rect;
    painter->save();
    painter->setClipRect(cell);
    paintSelection(painter, option);
    painter->fillRect(cell.x(), cell.bottom(), cell.width(), 1, tintOf(Tone::Plain, 0.07F));
    QRect room = cell.adjusted(kPadding, 0, 0, -1);
    if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        const int side = option.fontMetrics.height();
        icon.paint(painter, room.x(), room.y() + (room.height() - side) / 2, side, side);
        room.setLeft(room.left() + side + kIconGap);
    }
    const bool alignRight = index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight;
    if (alignRight) room.setRight(room.right() - kPadding);
    painter->setFont(option.font);
    paintPhrase(painter, room, index.data(kPhraseRole).value<Phrase>(),
                alignRight ? Qt::AlignRight : Qt::AlignLeft);
    painter->restore();
}

void paintSelection(QPainter* painter, const QStyleOptionViewItem& option) {
    if (!(option.state & QStyle::State_Selected)) return;
    const QRect cell = option.rect;
    const bool focused = option.widget->hasFocus();
    painter->fillRect(cell, focused ? tintOf(Tone::Accent, 0.16F) : tintOf(Tone::Plain, 0.07F));
    if (cell.x() == 0)
        painter->fillRect(0, cell.y(), 3, cell.height(), colorOf(focused ? Tone::Accent : Tone::Muted));
}

int paintPhrase(QPainter* painter, QRect room, Phrase phrase, Qt::Alignment side, Qt::TextElideMode cut) {
    if (phrase.isEmpty()) return 0;
    const QFont plain = painter->font();
    QFont bold = plain;
    bold.setWeight(QFont::DemiBold);
    const auto metricsOf = [&](const Span& span) { return QFontMetrics(span.strong ? bold : plain); };
    const auto widthOf = [&](const Span& span) { return metricsOf(span).horizontalAdvance(span.text); };
    int spare = room.width();
    for (const Span& span : phrase)
        spare -= widthOf(span);
    if (spare < 0) {
        Span& longest = *std::ranges::max_element(phrase, {}, widthOf);
        longest.text = metricsOf(longest).elidedText(longest.text, cut, widthOf(longest) + spare);
    } else if (side == Qt::AlignRight) {
        room.setLeft(room.left() + spare);
    }
    const int start = room.left();
    for (const Span& span : phrase) {
        painter->setFont(span.strong ? bold : plain);
        painter->setPen(colorOf(span.tone));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextForceLeftToRight, span.text);
        room.setLeft(room.left() + widthOf(span));
    }
    painter->setFont(plain);
    return room.left() - start;
}

} // namespace gatehouse::ui
