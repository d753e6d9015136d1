#include "ui/insights/wrapping_row.h"

#include <algorithm>
#include <span>

namespace gatehouse::ui {

WrappingRow::WrappingRow(QWidget* parent, int spacing) : QLayout(parent) {
    setSpacing(spacing);
    setContentsMargins({});
}

void WrappingRow::addItem(QLayoutItem* item) {
    m_items.emplace_back(item);
}

int WrappingRow::count() const {
    return static_cast<int>(m_items.size());
}

QLayoutItem* WrappingRow::itemAt(int index) const {
    return index >= 0 && index < count() ? m_items[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* WrappingRow::takeAt(int index) {
    if (!itemAt(index)) return nullptr;
    QLayoutItem* item = m_items[static_cast<std::size_t>(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

int WrappingRow::heightForWidth(int width) const {
    const std::vector<Place> places = arrange(width);
    return places.empty() ? 0 : places.back().area.bottom() + 1;
}

QSize WrappingRow::minimumSize() const {
    QSize size(0, 0);
    for (const auto& item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void WrappingRow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    for (const Place& place : arrange(area.width()))
        place.item->setGeometry(place.area.translated(area.topLeft()));
}

std::vector<WrappingRow::Place> WrappingRow::arrange(int width) const {
    std::vector<Place> places;
    std::size_t lineStart = 0;
    QRect line(0, 0, 0, 0);
    const auto finishLine = [&] {
        const std::span members = std::span(places).subspan(std::exchange(lineStart, places.size()));
        int shift = 0;
        auto sharers = static_cast<int>(members.size());
        for (Place& place : members) {
            const int share = (width - line.width() - shift) / sharers--;
            place.area.translate(shift, 0);
            place.area.setSize({place.area.width() + share, line.height()});
            shift += share;
        }
        line = QRect(0, line.bottom() + 1 + spacing(), 0, 0);
    };
    for (const auto& item : m_items) {
        if (item->isEmpty()) continue;
        const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
        if (line.width() > 0 && line.width() + spacing() + size.width() > width) finishLine();
        const int left = line.width() > 0 ? line.width() + spacing() : 0;
        places.push_back({item.get(), {{left, line.top()}, size}});
        line.setSize({left + size.width(), std::max(line.height(), size.height())});
    }
    finishLine();
    return places;
}

} // namespace gatehouse::ui
