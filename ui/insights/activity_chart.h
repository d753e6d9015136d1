#pragma once

#include "broker/audit/query.h"
#include "ui/common/phrase.h"
#include "ui/insights/time_scale.h"

#include <QWidget>

namespace gatehouse::ui {

/// Calls over time: a bar for each bucket, and below it a lane each for those that asked and were blocked.
class ActivityChart : public QWidget {
    Q_OBJECT

public:
    enum class Lane { Calls, Asked, Blocked };

    ActivityChart();

    /// `chosen` is marked, unless it is all time.
    void present(const TimeScale& scale, std::vector<audit::Tally> tallies, const TimeRange& chosen);

    const TimeScale& scale() const { return m_scale; }
    QRectF areaOf(int bucket, Lane lane) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    /// One bucket was clicked; with a decision, on that lane's mark.
    void opened(const gatehouse::ui::TimeRange& bucket, std::optional<gatehouse::Decision> decision);
    /// Several were dragged over. If that reaches the last, the end is open.
    void dragged(const gatehouse::ui::TimeRange& range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {} // its first click has opened a bar
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Spot {
        int bucket = 0;
        Lane lane = Lane::Calls;
    };
    /// In buckets from the start of the scale.
    struct Stretch {
        double from = 0;
        double to = 0;
    };

    static QString nameOf(Lane lane);
    static std::int64_t countIn(const audit::Tally& tally, Lane lane);
    std::int64_t countAt(Spot spot) const;
    std::int64_t mostIn(Lane lane) const;

    QRectF plot() const;
    QRectF bandOf(Lane lane) const;
    double xOf(double place) const;
    Spot spotAt(QPointF point) const;
    std::optional<int> bucketOppositeHandle(double x) const;
    std::optional<Stretch> marked() const;

    void pointAt(Spot spot);
    void dragTo(QPointF point);
    void choose();
    Phrase caption() const;

    void paintLane(QPainter& painter, Lane lane) const;
    void paintTicks(QPainter& painter) const;
    void paintMarked(QPainter& painter) const;

    TimeScale m_scale;
    std::vector<audit::Tally> m_tallies;
    TimeRange m_chosen;

    Spot m_cursor;
    bool m_showsCursor = false;
    std::optional<int> m_anchor; ///< Where a drag, or a move with Shift, began.
    std::optional<int> m_farEnd; ///< The anchor to be, if the press on a handle turns into a drag.
};

} // namespace gatehouse::ui
