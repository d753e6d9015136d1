#pragma once

#include <QLocale>
#include <QTranslator>

namespace gatehouse::ui {

/// While it lives, what is built speaks the first of the wanted languages that the console has, or English.
class Language {
public:
    /// Each is a tag such as "de-AT".
    explicit Language(const QStringList& wanted = QLocale::system().uiLanguages());

    /// Such as "de".
    const QString& code() const { return m_code; }
    const QTranslator& catalog() const { return m_own; }

private:
    QString m_code;
    QTranslator m_own;
    QTranslator m_qt;
};

/// Where the user's locale is saved, and then the system's.
QStringList localeFiles();

/// Many MCP clients pass no locale on to the broker, which starts the console. If the environment has none,
/// this sets the one in the first of `files` that has any. Call it before Qt first asks for the locale.
void restoreLocale(const QStringList& files = localeFiles());

} // namespace gatehouse::ui
