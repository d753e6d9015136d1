#pragma once

#include "ui/common/phrase.h"

#include <QStringList>

#include <string>
#include <vector>

namespace gatehouse::ui {

/// One row of the Permissions page: a remembered answer, a rule, a server, a secret or a token.
struct Permit {
    struct Mark {
        QString icon;
        Span word;
    };

    std::string key; ///< Tells it from the others in its list. A remembered answer's or a token's is its id.
    Mark mark;
    Phrase headline;
    QString terms;  ///< Below the headline.
    QString aside;  ///< At the far end: how long it lasts, or where it comes from.
    QString origin; ///< Below that.
    QString more;   ///< Lines that only its details have.

    /// All of it, for the filter, the details and screen readers.
    QString text() const {
        QStringList lines{mark.word.text, plainText(headline), terms, aside, origin, more};
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
};

using Permits = std::vector<Permit>;

} // namespace gatehouse::ui
