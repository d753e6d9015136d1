#include "ui/wording/interpreter.h"

#include "ui/wording/wording.h"

#include <QHash>
#include <QRegularExpression>

namespace gatehouse::ui {
namespace {

/// Words and holes in turn, starting and ending with words, which may be empty.
struct Template {
    const char* source = nullptr;
    QStringList words;
    QStringList holes;

    explicit Template(const QString& text) {
        static const QRegularExpression kBrace("[{}]");
        for (const QString& piece : text.split(kBrace))
            (words.size() == holes.size() ? words : holes).append(piece);
    }

    bool isOnlyAHole() const { return holes.size() == 1 && words[0].isEmpty() && words[1].isEmpty(); }
};

struct Kind {
    std::vector<Template> templates;
    std::optional<QRegularExpression> value;
};

QHash<QString, Kind> compileWording() {
    QHash<QString, Kind> kinds;
    for (const auto& [name, templates] : Wording::groups())
        for (const char* source : templates)
            kinds[QString::fromUtf8(name)].templates.emplace_back(source).source = source;
    for (const auto& [names, pattern] : Wording::values())
        for (const QString& name : QString::fromUtf8(names).split(u' '))
            kinds[name].value.emplace(QRegularExpression::anchoredPattern(QString(pattern)));
    return kinds;
}

/// The ways in which a text can be read. The phrase matters only if there is one.
struct Readings {
    int count = 0;
    Phrase phrase;

    void add(const Readings& more) {
        if (count == 0) phrase = more.phrase;
        count = std::min(count + more.count, 2);
    }
};

class Interpreter {
public:
    Readings read(QString kindName, QStringView text) {
        static const QHash<QString, Kind> kKinds = compileWording();
        if (kindName.back().isDigit()) kindName.chop(1);
        const auto kind = kKinds.constFind(kindName);
        Readings readings;
        if (kind == kKinds.cend() || text.isEmpty()) return readings;
        for (const Template& each : kind->templates)
            if (text.startsWith(each.words.first()) && text.endsWith(each.words.last()))
                readings.add(readHoles(each, text.sliced(each.words.first().size()), {}));
        if (readings.count == 0 && kind->value && kind->value->match(text.toString()).hasMatch())
            return {1, {strong(text.toString())}};
        return readings;
    }

    bool hasGivenUp() const { return m_tries > kMostTries; }

private:
    /// `rest` starts at the first hole that is not among `filled`.
    Readings readHoles(const Template& form, QStringView rest, const QList<Phrase>& filled) {
        const qsizetype hole = filled.size();
        if (hole == form.holes.size()) return rest.isEmpty() ? Readings{1, say(form, filled)} : Readings{};
        const QString& after = form.words[hole + 1];
        const qsizetype earliest = hole + 1 == form.holes.size() ? rest.size() - after.size() : 0;
        Readings readings;
        for (qsizetype end = rest.indexOf(after, std::max<qsizetype>(earliest, 1));
             end >= 0 && ++m_tries <= kMostTries; end = rest.indexOf(after, end + 1)) {
            const Readings inside = read(form.holes[hole], rest.first(end));
            if (inside.count == 0) continue;
            Readings whole =
                readHoles(form, rest.sliced(end + after.size()), filled + QList<Phrase>{inside.phrase});
            whole.count *= inside.count;
            readings.add(whole);
        }
        return readings;
    }

    static Phrase say(const Template& form, const QList<Phrase>& filled) {
        if (form.isOnlyAHole()) return filled.first();
        const Template translated(Wording::tr(form.source));
        Phrase phrase;
        for (qsizetype at = 0; at < translated.words.size(); ++at) {
            phrase.append({translated.words[at]});
            phrase += filled.value(form.holes.indexOf(translated.holes.value(at)));
        }
        return phrase;
    }

    /// A value that is full of our own words could otherwise hold up the dialog.
    static constexpr int kMostTries = 5000;
    int m_tries = 0;
};

} // namespace

std::optional<Phrase> interpret(std::string_view group, const QString& english) {
    Interpreter interpreter;
    const Readings readings = interpreter.read(QString::fromUtf8(group), english);
    if (readings.count != 1 || interpreter.hasGivenUp()) return std::nullopt;
    return readings.phrase;
}

} // namespace gatehouse::ui
