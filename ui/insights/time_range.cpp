#include "ui/insights/time_range.h"

#include "ui/common/words.h"

#include <QLocale>

namespace gatehouse::ui {
namespace {

QDate dayOf(Time time) {
    return localOf(time).date();
}

bool startsADay(Time time) {
    return time == startOf(dayOf(time));
}

} // namespace

Result<TimeRange> TimeRange::parse(const QString& since, const QString& until, Time now) {
    TimeRange range;
    range.since = TRY(parseEnd(since, now));
    range.until = TRY(parseEnd(until, now));
    if (range.since && range.until && *range.until <= *range.since)
        return badInput("{}", tr("The end must come after the start.").toStdString());
    return range;
}

Result<std::optional<Time>> TimeRange::parseEnd(const QString& typed, Time now) {
    constexpr std::size_t kBytesQuoted = 40;
    const std::string text = typed.trimmed().toStdString();
    if (text.empty()) return std::nullopt;
    if (const auto ago = parseDuration(text)) return std::chrono::floor<std::chrono::seconds>(now) - *ago;
    if (const auto time = parseTime(text)) return *time;
    const std::string today = dayOf(now).toString(Qt::ISODate).toStdString();
    if (const auto time = parseTime(fmt::format("{} {}{}", today, text.find(':') == 1 ? "0" : "", text)))
        return *time;
    return badInput("{} {}", tr("“%1” is not a time.").arg(Words::line(text, kBytesQuoted)).toStdString(),
                    advice().toStdString());
}

QString TimeRange::advice() {
    return tr("Write 2026-03-01, 2026-03-01 14:30, 14:30, 2026-03-01T14:30+01:00, or 2h for two hours ago.");
}

QString TimeRange::typed(Time time) {
    if (startsADay(time)) return dayOf(time).toString(Qt::ISODate);
    const std::string local = formatLocalTime(time);
    // The local clock shows no fractions, and repeats an hour when it is set back.
    return QString::fromStdString(parseTime(local).value_or(Time()) == time ? local : formatTime(time));
}

bool TimeRange::isInOneDay() const {
    return since && until && dayOf(*since) == dayOf(*until - Duration(1));
}

TimeRange TimeRange::within(const TimeRange& outer) const {
    return {std::max(since, outer.since),
            until && outer.until ? std::min(until, outer.until) : std::max(until, outer.until)};
}

QString TimeRange::words() const {
    if (!since) return until ? tr("Before %1").arg(momentWords(*until)) : tr("All time");
    const QDate first = dayOf(*since);
    const bool isToday = first == QDate::currentDate();
    if (!until) return isToday && startsADay(*since) ? tr("Today") : tr("%1 to now").arg(momentWords(*since));

    const QDate last = dayOf(*until - Duration(1));
    if (startsADay(*since) && startsADay(*until))
        return first == last ? dayWords(first) : tr("%1 to %2").arg(dayWords(first), dayWords(last));
    if (first != last) return tr("%1 to %2").arg(momentWords(*since), momentWords(*until));
    const QString hours = tr("%1 to %2").arg(clockWords(*since), clockWords(*until));
    return isToday ? hours : tr("%1, %2").arg(dayWords(first), hours);
}

QString TimeRange::dayWords(QDate day) {
    //: Each is a QDate format.
    return QLocale().toString(day, day.year() == QDate::currentDate().year() ? tr("ddd d MMM")
                                                                             : tr("ddd d MMM yyyy"));
}

QString TimeRange::clockWords(Time time) {
    const QDateTime local = localOf(time);
    //: Each is a QTime format.
    const QString clock =
        QLocale().toString(local.time(), local.time().second() == 0 ? tr("HH:mm") : tr("HH:mm:ss"));
    // On the day that the clocks change, one reading can mean two moments.
    const QDate day = local.date();
    const bool clocksChange = startOf(day.addDays(1)) - startOf(day) != std::chrono::days(1);
    return clocksChange ? clock + u' ' + local.timeZoneAbbreviation() : clock;
}

QString TimeRange::momentWords(Time time) {
    if (startsADay(time)) return dayWords(dayOf(time));
    if (dayOf(time) == QDate::currentDate()) return clockWords(time);
    return dayWords(dayOf(time)) + u' ' + clockWords(time);
}

} // namespace gatehouse::ui
