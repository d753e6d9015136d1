#pragma once

#include "ui/look/tone.h"

#include <QList>
#include <QString>

namespace gatehouse::ui {

struct Span {
    QString text;
    Tone tone = Tone::Plain;
    bool strong = false;
};

/// Styled text without markup, so that nothing in it can be read as markup.
using Phrase = QList<Span>;

inline Span strong(const QString& text, Tone tone = Tone::Plain) {
    return {text, tone, true};
}

inline Span muted(const QString& text) {
    return {text, Tone::Muted};
}

/// Puts `values` in the places of %1 to %9 in a translated sentence, whose own words get `tone`.
Phrase fill(const QString& sentence, const Phrase& values, Tone tone = Tone::Plain);

QString plainText(const Phrase& phrase);

} // namespace gatehouse::ui
