#include "ui/wording/broker_words.h"

#include "ui/common/words.h"
#include "ui/wording/interpreter.h"

namespace gatehouse::ui {
namespace {

std::optional<Phrase> interpretIfWhole(std::string_view group, const QString& english) {
    // With its true end cut off, a text could be read in one way only, and that the wrong one.
    return english.endsWith(u'…') ? std::nullopt : interpret(group, english.trimmed());
}

std::optional<QString> textIfKnown(std::string_view group, const QString& english) {
    const auto phrase = interpretIfWhole(group, english);
    return phrase ? std::optional(plainText(*phrase)) : std::nullopt;
}

QString textOrSame(std::string_view group, const QString& english) {
    return textIfKnown(group, english).value_or(english);
}

QString lineByLine(std::string_view group, std::string_view bytes) {
    QStringList lines = Words::paragraph(bytes).split(u'\n');
    for (QString& line : lines)
        line = textOrSame(group, line);
    return lines.join(u'\n');
}

} // namespace

Phrase BrokerWords::phrase(std::string_view bytes) {
    const QString english = Words::sentence(bytes);
    return interpretIfWhole("text", english).value_or(Phrase{{english}});
}

QString BrokerWords::sentences(std::string_view bytes) {
    return plainText(phrase(bytes));
}

QString BrokerWords::reason(std::string_view rule, std::string_view bytes) {
    const bool mayStartWithAgentsWords =
        rule == "malformed" || rule == "path.unusable" || rule == "spawn.denied";
    return mayStartWithAgentsWords ? Words::sentence(bytes) : sentences(bytes);
}

QString BrokerWords::finding(std::string_view bytes) {
    return textOrSame("finding", Words::line(bytes));
}

QString BrokerWords::signature(std::string_view bytes) {
    return lineByLine("signature", bytes);
}

std::optional<QString> BrokerWords::caveat(std::string_view bytes) {
    return textIfKnown("caveat", Words::sentence(bytes));
}

std::optional<QString> BrokerWords::receipt(std::string_view bytes) {
    return textIfKnown("receipt", Words::sentence(bytes));
}

QString BrokerWords::check(const QString& english) {
    return textOrSame("check", english);
}

QString BrokerWords::fix(std::string_view bytes) {
    return lineByLine("fix", bytes);
}

QString BrokerWords::note(std::string_view bytes) {
    return textOrSame("note", Words::paragraph(bytes));
}

QString BrokerWords::hindrance(std::string_view bytes) {
    return textOrSame("hindrance", Words::line(bytes, 2 * Words::kLineBytes));
}

} // namespace gatehouse::ui
