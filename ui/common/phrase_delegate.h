#pragma once

#include "ui/common/phrase.h"

#include <QStyledItemDelegate>

namespace gatehouse::ui {

/// Draws a table's cells from their Phrase and icon.
class PhraseDelegate : public QStyledItemDelegate {
public:
    static constexpr int kPhraseRole = Qt::UserRole;
    static constexpr int kPadding = 12;
    static constexpr int kIconGap = 8;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

/// Marks a selected cell, more strongly while its view has the focus.
void paintSelection(QPainter* painter, const QStyleOptionViewItem& option);

/// What does not fit is cut from its longest part, so an ending stays on view. That part keeps a third of the
/// width, and then the end goes.
Phrase fitPhrase(Phrase phrase, const QFont& font, int width, Qt::TextElideMode cut = Qt::ElideRight);

/// Draws one line, cut to fit, and gives its width.
int paintPhrase(QPainter* painter, QRect room, Phrase phrase, Qt::Alignment side = Qt::AlignLeft,
                Qt::TextElideMode cut = Qt::ElideRight);

} // namespace gatehouse::ui
