#include "ui/common/phrase_delegate.h"

#include "ui/look/colors.h"

#include <QPainter>

namespace gatehouse::ui {
namespace {

QFont spanFont(const Span& span, QFont font) {
    if (span.strong) font.setWeight(QFont::DemiBold);
    return font;
}

int spanWidth(const Span& span, const QFont& font) {
    return QFontMetrics(spanFont(span, font)).horizontalAdvance(span.text);
}

int phraseWidth(const Phrase& phrase, const QFont& font) {
    int width = 0;
    for (const Span& span : phrase)
        width += spanWidth(span, font);
    return width;
}

} // namespace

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

Phrase fitPhrase(Phrase phrase, const QFont& font, int width, Qt::TextElideMode cut) {
    const auto widthOf = [&](const Span& span) { return spanWidth(span, font); };
    int excess = phraseWidth(phrase, font) - width;
    if (excess <= 0 || phrase.isEmpty()) return phrase;
    const auto shorten = [&](Span& span, Qt::TextElideMode mode, int least) {
        const int before = widthOf(span);
        span.text =
            QFontMetrics(spanFont(span, font)).elidedText(span.text, mode, std::max(before - excess, least));
        excess -= before - widthOf(span);
    };
    // A warning in front is the last to give way.
    const int spared = phrase.size() > 1 && phrase.first().tone == Tone::Bad ? 1 : 0;
    shorten(*std::ranges::max_element(phrase.begin() + spared, phrase.end(), {}, widthOf), cut, width / 3);
    for (auto span = phrase.rbegin(); span != phrase.rend() && excess > 0; ++span)
        shorten(*span, Qt::ElideRight, 0);
    return phrase;
}

int paintPhrase(QPainter* painter, QRect room, Phrase phrase, Qt::Alignment side, Qt::TextElideMode cut) {
    const QFont plain = painter->font();
    phrase = fitPhrase(std::move(phrase), plain, room.width(), cut);
    const int width = phraseWidth(phrase, plain);
    if (side == Qt::AlignRight) room.setLeft(room.left() + std::max(room.width() - width, 0));
    for (const Span& span : phrase) {
        painter->setFont(spanFont(span, plain));
        painter->setPen(colorOf(span.tone));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextForceLeftToRight, span.text);
        room.setLeft(room.left() + spanWidth(span, plain));
    }
    painter->setFont(plain);
    return width;
}

} // namespace gatehouse::ui
