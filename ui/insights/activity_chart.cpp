#include "ui/insights/activity_chart.h"

#include "ui/common/parts.h"
#include "ui/common/phrase_delegate.h"
#include "ui/common/words.h"
#include "ui/look/colors.h"
#include "ui/look/icons.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace gatehouse::ui {
namespace {

using Lane = ActivityChart::Lane;

constexpr std::array kLanes{Lane::Calls, Lane::Asked, Lane::Blocked};

// Heights, in lines of text.
constexpr double kCaptionLines = 1.5;
constexpr double kBarLines = 3.4;
constexpr double kMarkLines = 1.25;
constexpr double kTickLines = 1.4;

constexpr double kHandleReach = 4;

} // namespace

ActivityChart::ActivityChart() {
    setRole(this, "small");
    setObjectName("activity");
    setAccessibleName(tr("Activity chart"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ActivityChart::sizeHint() const {
    ensurePolished();
    return {0, qRound(fontMetrics().height() * (kCaptionLines + kBarLines + 2 * kMarkLines + kTickLines))};
}

void ActivityChart::present(const TimeScale& scale, std::vector<audit::Tally> tallies,
                            const TimeRange& chosen) {
    const bool onlyGrew =
        m_scale.size() > 0 && scale.size() >= m_scale.size() && scale.rangeOf(0, 0) == m_scale.rangeOf(0, 0);
    m_scale = scale;
    m_tallies = std::move(tallies);
    m_tallies.resize(static_cast<std::size_t>(m_scale.size()));
    m_chosen = chosen;
    if (!onlyGrew) {
        m_anchor.reset();
        m_showsCursor = m_showsCursor && !underMouse(); // until it moves, it points at nothing
        m_cursor.bucket = std::max(m_scale.size() - 1, 0);
        while (m_cursor.bucket > 0 && countAt({m_cursor.bucket}) == 0)
            --m_cursor.bucket;
    }
    if (m_showsCursor) pointAt(m_cursor);
    update();
}

QString ActivityChart::nameOf(Lane lane) {
    if (lane == Lane::Calls) return tr("Calls");
    return lane == Lane::Asked ? tr("Asked") : tr("Blocked");
}

std::int64_t ActivityChart::countIn(const audit::Tally& tally, Lane lane) {
    if (lane == Lane::Calls) return tally.calls;
    return lane == Lane::Asked ? tally.asked : tally.blocked;
}

std::int64_t ActivityChart::countAt(Spot spot) const {
    return countIn(m_tallies[static_cast<std::size_t>(spot.bucket)], spot.lane);
}

std::int64_t ActivityChart::mostIn(Lane lane) const {
    std::int64_t most = 0;
    for (const audit::Tally& tally : m_tallies)
        most = std::max(most, countIn(tally, lane));
    return most;
}

QRectF ActivityChart::plot() const {
    const double line = fontMetrics().height();
    int names = 0;
    for (const Lane lane : kLanes)
        names = std::max(names, fontMetrics().horizontalAdvance(nameOf(lane)));
    const double left = names + std::round(2.2 * line);
    return {left, std::round(kCaptionLines * line), std::max(width() - left - kHandleReach, 1.0),
            std::round((kBarLines + 2 * kMarkLines) * line)};
}

QRectF ActivityChart::bandOf(Lane lane) const {
    const double marks = std::round(kMarkLines * fontMetrics().height());
    QRectF band = plot();
    band.setBottom(band.bottom() - marks * (std::to_underlying(Lane::Blocked) - std::to_underlying(lane)));
    if (lane != Lane::Calls) band.setTop(band.bottom() - marks);
    return band;
}

double ActivityChart::xOf(double place) const {
    const QRectF area = plot();
    return area.left() + area.width() * place / std::max(m_scale.size(), 1);
}

QRectF ActivityChart::areaOf(int bucket, Lane lane) const {
    QRectF area = bandOf(lane);
    area.setLeft(xOf(bucket));
    area.setRight(xOf(bucket + 1));
    return area;
}

ActivityChart::Spot ActivityChart::spotAt(QPointF point) const {
    const double place = (point.x() - plot().left()) / plot().width() * m_scale.size();
    Spot spot{static_cast<int>(std::floor(place))};
    for (const Lane lane : {Lane::Asked, Lane::Blocked})
        if (point.y() >= bandOf(lane).top() && point.y() < bandOf(lane).bottom()) spot.lane = lane;
    return spot;
}

std::optional<int> ActivityChart::bucketOppositeHandle(double x) const {
    const auto stretch = marked();
    if (!stretch) return std::nullopt;
    const int last = m_scale.size() - 1;
    if (std::abs(x - xOf(stretch->from)) <= kHandleReach)
        return std::clamp(static_cast<int>(std::ceil(stretch->to)) - 1, 0, last);
    if (std::abs(x - xOf(stretch->to)) <= kHandleReach)
        return std::min(static_cast<int>(stretch->from), last);
    return std::nullopt;
}

std::optional<ActivityChart::Stretch> ActivityChart::marked() const {
    if (m_anchor && *m_anchor != m_cursor.bucket) {
        const auto [first, last] = std::minmax(*m_anchor, m_cursor.bucket);
        return Stretch{static_cast<double>(first), last + 1.0};
    }
    if (m_chosen.isAll() || m_scale.size() == 0) return std::nullopt;
    return Stretch{m_chosen.since ? m_scale.placeOf(*m_chosen.since) : 0,
                   m_chosen.until ? m_scale.placeOf(*m_chosen.until) : m_scale.size()};
}

void ActivityChart::pointAt(Spot spot) {
    m_showsCursor = m_scale.size() > 0;
    if (m_showsCursor) m_cursor = {std::clamp(spot.bucket, 0, m_scale.size() - 1), spot.lane};
    setAccessibleDescription(nameOf(m_cursor.lane) + u'\n' + plainText(caption()));
    update();
}

void ActivityChart::dragTo(QPointF point) {
    const Spot spot = spotAt(point);
    if (m_farEnd && spot.bucket != m_cursor.bucket) m_anchor = std::exchange(m_farEnd, std::nullopt);
    pointAt(spot);
}

void ActivityChart::choose() {
    const int anchor = std::exchange(m_anchor, std::nullopt).value_or(m_cursor.bucket);
    const auto [first, last] = std::minmax(anchor, m_cursor.bucket);
    TimeRange range = m_scale.rangeOf(first, last);
    update();
    if (first != last) {
        if (last == m_scale.size() - 1) range.until.reset();
        Q_EMIT dragged(range);
    } else if (m_cursor.lane == Lane::Calls || countAt(m_cursor) == 0) {
        Q_EMIT opened(range, std::nullopt);
    } else {
        Q_EMIT opened(range, m_cursor.lane == Lane::Asked ? Decision::Ask : Decision::Deny);
    }
}

Phrase ActivityChart::caption() const {
    if (m_scale.size() == 0) return {};
    if (!m_showsCursor) return {muted(tr("Click a bar or a mark to open it, or drag to set the time range"))};
    const int anchor = m_anchor.value_or(m_cursor.bucket);
    const auto [first, last] = std::minmax(anchor, m_cursor.bucket);
    const auto sum = [&, from = first, to = last](Lane lane) {
        std::int64_t count = 0;
        for (int bucket = from; bucket <= to; ++bucket)
            count += countAt({bucket, lane});
        return count;
    };
    const std::int64_t calls = sum(Lane::Calls);
    return fill(tr("%1: %2, %3 asked, %4 blocked"), {strong(m_scale.rangeOf(first, last).words()),
                                                     {tr("%Ln calls", nullptr, static_cast<int>(calls))},
                                                     {Words::number(sum(Lane::Asked))},
                                                     {Words::number(sum(Lane::Blocked))}});
}

void ActivityChart::mousePressEvent(QMouseEvent* event) {
    const bool isOnPlot = event->position().x() >= plot().left() - kHandleReach;
    if (event->button() != Qt::LeftButton || m_scale.size() == 0 || !isOnPlot) return event->ignore();
    m_anchor.reset();
    pointAt(spotAt(event->position()));
    m_farEnd = bucketOppositeHandle(event->position().x());
    m_anchor = m_cursor.bucket;
}

void ActivityChart::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (m_anchor && event->buttons().testFlag(Qt::LeftButton)) return dragTo(event->position());
    m_anchor.reset();
    if (x < plot().left() - kHandleReach || m_scale.size() == 0) return leaveEvent(event);
    setCursor(bucketOppositeHandle(x) ? Qt::SizeHorCursor : Qt::PointingHandCursor);
    pointAt(spotAt(event->position()));
}

void ActivityChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_anchor) return;
    dragTo(event->position());
    choose();
}

void ActivityChart::leaveEvent(QEvent* /*event*/) {
    unsetCursor();
    m_showsCursor = false;
    update();
}

void ActivityChart::keyPressEvent(QKeyEvent* event) {
    if (m_scale.size() == 0) return QWidget::keyPressEvent(event);
    Spot spot = m_cursor;
    switch (event->key()) {
    case Qt::Key_Left: --spot.bucket; break;
    case Qt::Key_Right: ++spot.bucket; break;
    case Qt::Key_Home: spot.bucket = 0; break;
    case Qt::Key_End: spot.bucket = m_scale.size() - 1; break;
    case Qt::Key_Up: spot.lane = spot.lane == Lane::Blocked ? Lane::Asked : Lane::Calls; break;
    case Qt::Key_Down: spot.lane = spot.lane == Lane::Calls ? Lane::Asked : Lane::Blocked; break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: return choose();
    default: return QWidget::keyPressEvent(event);
    }
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_anchor.reset();
    else if (!m_anchor)
        m_anchor = m_cursor.bucket;
    pointAt(spot);
}

void ActivityChart::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) pointAt(m_cursor);
}

void ActivityChart::focusOutEvent(QFocusEvent* event) {
    m_anchor.reset();
    leaveEvent(event);
}

void ActivityChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area = plot().toRect();
    paintPhrase(&painter, {area.left(), 0, area.width(), fontMetrics().height()}, caption());
    paintMarked(painter);
    const QRectF pointed = areaOf(m_cursor.bucket, m_cursor.lane);
    if (m_showsCursor)
        painter.fillRect(QRectF(pointed.left(), area.top(), pointed.width(), area.height()),
                         tintOf(Tone::Plain, 0.08F));
    for (const Lane lane : kLanes)
        paintLane(painter, lane);
    paintTicks(painter);
    if (!m_showsCursor) return;
    painter.setPen(colorOf(Tone::Plain));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(pointed.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
}

/// Each lane has its own place, name and shape, so colour adds nothing that must be seen.
void ActivityChart::paintLane(QPainter& painter, Lane lane) const {
    const QRectF band = bandOf(lane);
    const int line = fontMetrics().height();
    const Tone tone = std::array{Tone::Accent, Tone::Caution, Tone::Bad}.at(std::to_underlying(lane));
    const char* icon = std::array{"insights", "asked", "blocked"}.at(std::to_underlying(lane));
    const std::int64_t most = mostIn(lane);

    const int nameTop = qRound(band.bottom() - (kMarkLines + 1) * line / 2);
    const QRect name(line + 5, nameTop, qRound(band.left()) - line - 5, line);
    iconOf(icon, tone).paint(&painter, 0, nameTop, line, line);
    paintPhrase(&painter, name, {muted(nameOf(lane))});
    painter.fillRect(QRectF(band.left(), band.bottom(), band.width(), 1), colorOf(Surface::Line));
    if (lane == Lane::Calls && most > 0) {
        painter.fillRect(QRectF(band.left(), band.top(), band.width(), 1), colorOf(Surface::Line));
        paintPhrase(&painter, {0, qRound(band.top()) - line / 2, qRound(band.left()) - 8, line},
                    {muted(Words::number(most))}, Qt::AlignRight);
    }

    const auto stretch = marked();
    painter.setPen(Qt::NoPen);
    for (int bucket = 0; bucket < m_scale.size(); ++bucket) {
        const std::int64_t count = countAt({bucket, lane});
        if (count == 0) continue;
        const double share = static_cast<double>(count) / static_cast<double>(most);
        const bool isOutside = stretch && (bucket + 1 <= stretch->from || bucket >= stretch->to);
        const QColor ink = lane == Lane::Calls ? accentFill() : colorOf(tone);
        painter.setBrush(isOutside ? blend(colorOf(Surface::Card), ink, 0.4F) : ink);
        const QRectF area = areaOf(bucket, lane);
        const double room = std::max(area.width() * 0.72, 1.0);
        const double side = std::min(room, (0.3 + 0.35 * std::sqrt(share)) * line);
        QRectF shape(0, 0, side, side);
        if (lane == Lane::Calls)
            shape.setSize({std::min(room, 3.0 * line), std::max(share * area.height(), 2.0)});
        shape.moveCenter(area.center());
        if (lane == Lane::Calls) shape.moveBottom(area.bottom());
        if (lane == Lane::Asked)
            painter.drawEllipse(shape);
        else
            painter.drawRect(shape.toRect());
    }
}

void ActivityChart::paintTicks(QPainter& painter) const {
    const QRectF area = plot();
    const int line = fontMetrics().height();
    const int top = qRound(area.bottom());
    for (const TimeScale::Tick& tick : m_scale.ticks(static_cast<int>(area.width() / (4.6 * line)))) {
        const int x = qRound(xOf(tick.bucket + (m_scale.namesBuckets() ? 0.5 : 0)));
        const int length = fontMetrics().horizontalAdvance(tick.label) + 2;
        painter.fillRect(x, top, 1, 4, colorOf(Surface::Outline));
        paintPhrase(&painter, {std::min(x - length / 2, width() - length), top + 5, length, line},
                    {muted(tick.label)});
    }
}

void ActivityChart::paintMarked(QPainter& painter) const {
    const auto stretch = marked();
    if (!stretch) return;
    QRectF area = plot();
    area.setLeft(std::round(xOf(stretch->from)));
    area.setRight(std::round(xOf(stretch->to)));
    painter.fillRect(area, tintOf(Tone::Accent, 0.14F));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(Tone::Accent));
    for (const double x : {area.left(), area.right() - 1}) {
        painter.drawRect(QRectF(x, area.top(), 1, area.height()));
        painter.drawRoundedRect(QRectF(x - 2, area.top() - 3, 5, 14), 2, 2);
    }
}

} // namespace gatehouse::ui

#include "moc_activity_chart.cpp"
