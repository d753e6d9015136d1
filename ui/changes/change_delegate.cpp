#include "ui/changes/change_delegate.h"

#include "ui/changes/change_row.h"
#include "ui/common/phrase_delegate.h"
#include "ui/look/colors.h"
#include "ui/look/icons.h"

#include <QPainter>

namespace gatehouse::ui {
namespace {

constexpr int kPartGap = 7;

QRect squareIn(const QRect& area, int side) {
    return {area.x(), area.y() + (area.height() - side) / 2, side, side};
}

/// Without a state it is a box that cannot be ticked.
void paintTickBox(QPainter* painter, const QRect& box, const QVariant& state) {
    const bool filled = state.toInt() != Qt::Unchecked;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(filled            ? accentFill()
                    : state.isValid() ? tintOf(Tone::Plain, 0.55F)
                                      : colorOf(Surface::Line));
    painter->setBrush(filled ? accentFill() : tintOf(Tone::Plain, state.isValid() ? 0 : 0.05F));
    painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (state.toInt() == Qt::Checked)
        iconOf("tick", Tone::OnAccent).paint(painter, box.adjusted(1, 1, -1, -1));
    else if (filled)
        painter->fillRect(box.x() + 4, box.center().y(), box.width() - 8, 2, colorOf(Tone::OnAccent));
}

} // namespace

ChangeDelegate::ChangeDelegate(const ChangeModel& model, QWidget* view)
    : QStyledItemDelegate(view), m_model(model), m_view(*view) {}

int ChangeDelegate::unit() const {
    return m_view.fontMetrics().height();
}

int ChangeDelegate::lineHeight() const {
    return unit() + 13;
}

ChangeDelegate::Parts ChangeDelegate::partsOf(const QModelIndex& index, const QRect& row) const {
    const ChangeTree::Node& node = m_model.nodeAt(index);
    // However deep a folder lies, its files keep room for their names.
    const int indent = std::min(node.depth * (unit() - 2), row.width() / 3);
    QRect rest(row.x() + 6 + indent, row.y(), row.width() - 18 - indent, lineHeight());
    const auto take = [&rest](int width) {
        const QRect part(rest.x(), rest.y(), width, rest.height());
        rest.setLeft(rest.left() + width);
        return part;
    };
    const bool hasBox = node.kind != ChangeTree::Kind::Commit &&
                        (node.kind != ChangeTree::Kind::Group || index.flags() & Qt::ItemIsUserCheckable);
    return {take(unit() + 3), take(hasBox ? unit() + kPartGap : 0), take(unit() + kPartGap), rest};
}

void ChangeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const {
    const ChangeTree::Node& node = m_model.nodeAt(index);
    const ChangeRow row(m_model, index);
    const QRect cell = option.rect;
    const Parts parts = partsOf(index, cell);
    painter->save();
    painter->setClipRect(cell);
    if (node.kind == ChangeTree::Kind::Group) {
        const Tone tone = ChangeWords::group(node.group).tone;
        painter->fillRect(cell, tintOf(tone, tone == Tone::Plain ? 0.035F : 0.1F));
        if (cell.y() > 0) painter->fillRect(cell.x(), cell.y(), cell.width(), 1, colorOf(Surface::Line));
    }
    paintSelection(painter, option);
    if (!node.children.empty())
        iconOf(option.state & QStyle::State_Open ? "below" : "next")
            .paint(painter, squareIn(parts.arrow, unit()));
    if (!parts.box.isEmpty())
        paintTickBox(painter, squareIn(parts.box, unit()), index.data(Qt::CheckStateRole));
    iconOf(row.icon, row.tone).paint(painter, squareIn(parts.icon, unit()));

    QFont small = option.font;
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.92);
    painter->setFont(small);
    QRect room = parts.text;
    if (!row.reason.isEmpty())
        paintPhrase(painter, QRect(room.x(), room.bottom() - 4, room.width(), unit()), {muted(row.reason)});
    if (node.kind == ChangeTree::Kind::File && m_model.lineCountOf(node.item))
        room.setRight(room.right() - kPartGap -
                      std::max(paintPhrase(painter, room, row.lines, Qt::AlignRight), 3 * unit()));
    const QRect half = room.adjusted(room.width() / 3, 0, 0, 0);
    room.setRight(room.right() - kPartGap - paintPhrase(painter, half, row.note, Qt::AlignRight));
    painter->setFont(option.font);
    paintPhrase(painter, room, row.name, Qt::AlignLeft, node.isItem() ? Qt::ElideMiddle : Qt::ElideRight);
    painter->restore();
}

QSize ChangeDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    const bool hasReason = m_model.nodeAt(index).isItem() && !ChangeRow(m_model, index).reason.isEmpty();
    return {0, lineHeight() + (hasReason ? unit() + 1 : 0)};
}

} // namespace gatehouse::ui
