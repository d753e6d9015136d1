#include "ui/common/phrase.h"

namespace gatehouse::ui {

Phrase fill(const QString& sentence, const Phrase& values, Tone tone) {
    Phrase phrase;
    qsizetype start = 0;
    for (qsizetype at = 0; at + 1 < sentence.size(); ++at) {
        const int number = sentence[at + 1].digitValue();
        if (sentence[at] != u'%' || number < 1 || number > values.size()) continue;
        phrase.append({sentence.mid(start, at - start), tone});
        phrase.append(values[number - 1]);
        start = at + 2;
    }
    phrase.append({sentence.mid(start), tone});
    return phrase;
}

QString plainText(const Phrase& phrase) {
    QString text;
    for (const Span& span : phrase)
        text += span.text;
    return text;
}

} // namespace gatehouse::ui
