#pragma once

#include "broker/protocol/time.h"
#include "broker/protocol/vocabulary.h"
#include "ui/common/phrase.h"

#include <QCoreApplication>

namespace gatehouse::ui {

/// Values as people read them. Bytes from outside the console become a QString here and nowhere else.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static constexpr std::size_t kLineBytes = 300;

    /// One escaped line. Past `limit` bytes it ends in an ellipsis.
    static QString line(std::string_view bytes, std::size_t limit = kLineBytes);
    /// Escaped, with its line breaks and tabs.
    static QString paragraph(std::string_view bytes);
    /// Each line, escaped, after a bullet.
    static Phrase items(std::string_view lines);
    /// A line, with the user's home folder as "~". A long one keeps its start and its end.
    /// What lies below `workspace` is given relative to it.
    static QString path(std::string_view bytes, std::string_view workspace = {});
    /// A line of the broker's that names paths, with the user's home folder as "~".
    static QString sentence(std::string_view bytes);
    /// A path, a host in punycode, or a line, as the capability has it.
    static QString target(Capability capability, std::string_view bytes, std::string_view workspace = {});
    /// A host and port in punycode. A long one loses labels from the front, since its end says whose it is.
    static QString host(std::string_view hostAndPort);
    /// The first few, each in full.
    static QString hosts(const std::vector<std::string>& hostsAndPorts);

    /// "a, b and c". The locale's own lists may be in another language than the sentence around them.
    static QString list(QStringList items);

    static QString number(std::int64_t value);
    static QString size(std::int64_t bytes);
    static QString duration(Duration duration);
    /// On the local clock, with the date unless it is today's.
    static QString moment(Time time);
    static QString mode(Mode mode);

    /// Tooltips guess whether text is markup; this shows as it is written.
    static QString tooltip(const QString& text);
};

} // namespace gatehouse::ui
