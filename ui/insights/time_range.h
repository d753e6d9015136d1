#pragma once

#include "broker/protocol/time.h"

#include <QCoreApplication>
#include <QDateTime>

#include <optional>

namespace gatehouse::ui {

inline QDateTime localOf(Time time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

/// Its first moment on the local clock, which need not be midnight.
inline Time startOf(QDate day) {
    return Time(Duration(day.startOfDay().toMSecsSinceEpoch()));
}

/// From `since`, and before `until`. An end that is not set is open.
struct TimeRange {
    Q_DECLARE_TR_FUNCTIONS(TimeRange)

public:
    /// Each end is empty, a time as parseTime reads it, "14:30" for today, or how long before `now`, as in
    /// "2h".
    static Result<TimeRange> parse(const QString& since, const QString& until, Time now);
    /// The forms that it reads, for a person.
    static QString advice();
    /// One end, as parse() reads it back.
    static QString typed(Time time);

    bool isAll() const { return !since && !until; }
    bool isInOneDay() const;
    TimeRange within(const TimeRange& outer) const;

    /// Such as "13:50 to now", "Tue 3 Mar" or "2 Mar to 8 Mar", on the local clock.
    QString words() const;

    bool operator==(const TimeRange&) const = default;

    std::optional<Time> since;
    std::optional<Time> until;

private:
    static Result<std::optional<Time>> parseEnd(const QString& typed, Time now);
    static QString dayWords(QDate day);
    static QString clockWords(Time time);
    static QString momentWords(Time time);
};

} // namespace gatehouse::ui
