#include "ui/look/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>

// Q_INIT_RESOURCE works only outside every namespace.
static void loadConsoleCatalogs() {
    Q_INIT_RESOURCE(translations);
}

namespace gatehouse::ui {
namespace {

QString catalogFile(const QString& code) {
    return QStringLiteral(":/translations/gatehouse_%1.qm").arg(code);
}

/// QTranslator's own search tries every full tag before any bare language, so a later wish can win.
QString firstWithCatalog(const QStringList& wanted) {
    loadConsoleCatalogs();
    for (const QString& tag : wanted)
        if (QString code = tag.section(u'-', 0, 0); QFile::exists(catalogFile(code))) return code;
    return QStringLiteral("en"); // whose catalog has only the plurals
}

} // namespace

Language::Language(const QStringList& wanted) : m_code(firstWithCatalog(wanted)) {
    if (m_qt.load("qtbase_" + m_code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(catalogFile(m_code))) QCoreApplication::installTranslator(&m_own);
}

QStringList localeFiles() {
    return {qEnvironmentVariable("XDG_CONFIG_HOME", QDir::homePath() + "/.config") + "/locale.conf",
            "/etc/locale.conf", "/etc/default/locale"};
}

void restoreLocale(const QStringList& files) {
    constexpr qint64 kLargestFile = 16 * 1024;
    static const QRegularExpression kSetting(R"(^[ \t]*(LANG|LANGUAGE|LC_[A-Z]+)=["']?([\w.:@-]+))",
                                             QRegularExpression::MultilineOption);
    const auto namesLanguage = [] {
        return !std::ranges::all_of(std::array{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"},
                                    qEnvironmentVariableIsEmpty);
    };
    for (const QString& path : files) {
        QFile file(path);
        if (namesLanguage() || !QFileInfo(file).isFile() || !file.open(QFile::ReadOnly)) continue;
        for (const QRegularExpressionMatch& setting :
             kSetting.globalMatch(QString::fromUtf8(file.read(kLargestFile))))
            if (const QByteArray name = setting.captured(1).toUtf8();
                qEnvironmentVariableIsEmpty(name.constData()))
                qputenv(name.constData(), setting.captured(2).toUtf8());
    }
}

} // namespace gatehouse::ui
