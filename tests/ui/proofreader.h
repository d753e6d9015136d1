#pragma once

#include "ui/look/language.h"

#include <QSet>

#include <mutex>

class QWidget;

namespace gatehouse::test {

/// While it lives the console speaks one language, with that language's dates and numbers.
/// It sees each string that is asked for, and so can tell the console's own words from an agent's.
class Proofreader : private QTranslator {
public:
    explicit Proofreader(const QLocale& locale);
    ~Proofreader() override;

    /// Strings that were asked for and that the catalog lacks, as when a class has another's context.
    QStringList untranslated() const;

    /// Beyond clippedTexts(): own words that end in an ellipsis, and a window too large for a small screen.
    QStringList misfits(const QWidget& window) const;

private:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* hint, int count) const override;
    bool isOwn(const QString& text) const;

    QLocale m_usualLocale;
    ui::Language m_language;
    mutable std::mutex m_mutex; ///< Rows are put into words on other threads.
    mutable QSet<QString> m_given;
    mutable QSet<QString> m_lacking;
};

} // namespace gatehouse::test
