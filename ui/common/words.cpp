#include "ui/common/words.h"

#include "broker/protocol/home.h"
#include "broker/protocol/text.h"
#include "sandbox/os/paths.h"

#include <QDateTime>
#include <QLocale>
#include <QTextDocument>
#include <QUrl>

#include <ranges>

namespace gatehouse::ui {
namespace {

constexpr QChar kEllipsis = u'…';

QString hostInPunycode(std::string_view hostAndPort) {
    const QString shown = Words::line(hostAndPort);
    const qsizetype end = shown.contains(u':') ? shown.lastIndexOf(u':') : shown.size();
    const QByteArray host = QUrl::toAce(shown.left(end));
    return host.isEmpty() ? shown : QString::fromLatin1(host) + shown.mid(end);
}

} // namespace

QString Words::line(std::string_view bytes, std::size_t limit) {
    const std::string_view start = protocol::cutAtCharacter(bytes, limit);
    const QString text = QString::fromStdString(protocol::printable(start));
    return start.size() < bytes.size() ? text + kEllipsis : text;
}

QString Words::paragraph(std::string_view bytes) {
    return QString::fromStdString(protocol::printable(bytes, protocol::Layout::Paragraph));
}

Phrase Words::items(std::string_view lines) {
    Phrase list;
    for (const auto item : std::views::split(lines, '\n'))
        list += Phrase{muted(list.isEmpty() ? "• " : "\n• "), {line({item.begin(), item.end()})}};
    return list;
}

QString Words::path(std::string_view bytes, std::string_view workspace) {
    if (!workspace.empty() && bytes.size() > workspace.size() && isWithin(bytes, workspace))
        return path(relativeTo(bytes, workspace));
    static const std::string kHome = protocol::userHome();
    const bool inHome = kHome != "/" && bytes.starts_with('/') && isWithin(bytes, kHome);
    const std::string path = inHome ? fmt::format("~{}", bytes.substr(kHome.size())) : std::string(bytes);
    if (path.size() <= kLineBytes) return line(path);
    const std::size_t tail = protocol::cutAtCharacter(path, path.size() - kLineBytes / 2).size();
    return line(path, kLineBytes / 2) + line(path.substr(tail));
}

QString Words::sentence(std::string_view bytes) {
    constexpr std::size_t kSentenceBytes = 1000;
    static const QString kInHome = u' ' + line(protocol::userHome()) + u'/';
    return line(bytes, kSentenceBytes).replace(kInHome, " ~/");
}

QString Words::target(Capability capability, std::string_view bytes, std::string_view workspace) {
    if (targetIsPath(capability) || capability == Capability::ChangesApply) return path(bytes, workspace);
    return capability == Capability::NetConnect ? hostInPunycode(bytes) : line(bytes);
}

QString Words::host(std::string_view hostAndPort) {
    constexpr qsizetype kLongestHost = 44;
    constexpr qsizetype kLabelsKept = 3; // enough for example.co.uk
    const QString whole = hostInPunycode(hostAndPort);
    QString end = whole;
    // Whole labels only: the end of one could spell another's name.
    while (end.size() > kLongestHost && end.count(u'.') >= kLabelsKept)
        end.remove(0, end.indexOf(u'.') + 1);
    return end == whole ? whole : QString(kEllipsis) + u'.' + end;
}

QString Words::hosts(const std::vector<std::string>& hostsAndPorts) {
    constexpr qsizetype kMostHosts = 20;
    QStringList shown;
    for (const std::string& each : hostsAndPorts) {
        if (shown.size() == kMostHosts)
            return tr("%1 and %2 more").arg(shown.join(", "), number(std::ssize(hostsAndPorts) - kMostHosts));
        shown.append(hostInPunycode(each));
    }
    return shown.join(", ");
}

QString Words::list(QStringList items) {
    if (items.size() < 2) return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(tr(", ")), last);
}

QString Words::number(std::int64_t value) {
    return QLocale().toString(static_cast<qlonglong>(value));
}

QString Words::size(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1);
}

QString Words::duration(Duration duration) {
    using namespace std::chrono_literals;
    if (duration < 1s) return tr("%1 ms").arg(number(duration.count()));
    const double seconds = std::chrono::duration<double>(duration).count();
    if (duration < 100s) return tr("%1 s").arg(QLocale().toString(seconds, 'f', duration < 10s ? 1 : 0));
    if (duration < 100min) return tr("%1 min").arg(number(duration / 1min));
    return tr("%1 h").arg(QLocale().toString(seconds / 3600, 'f', 1));
}

QString Words::moment(Time time) {
    const QDateTime local = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
    const QDate today = QDate::currentDate();
    //: Each is a QDateTime format.
    if (local.date() == today) return QLocale().toString(local, tr("HH:mm:ss"));
    const bool thisYear = local.date().year() == today.year();
    return QLocale().toString(local, thisYear ? tr("d MMM HH:mm") : tr("d MMM yyyy"));
}

QString Words::mode(Mode mode) {
    switch (mode) {
    case Mode::Connected: return tr("connected session");
    case Mode::Wrapped: return tr("wrapped session");
    case Mode::Hooked: return tr("hooked session, not sandboxed");
    case Mode::Server: return tr("MCP server’s session");
    }
    std::unreachable();
}

QString Words::tooltip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace gatehouse::ui
