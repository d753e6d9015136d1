#include "tests/ui/desk.h"
#include "ui/changes/change_words.h"
#include "ui/look/language.h"

#include <QDialogButtonBox>
#include <QFile>
#include <QLibraryInfo>

namespace gatehouse::test {

/// Which language the console speaks.
class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesTheFirstWishThatItHas_data() {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QString>("files");
        QTest::newRow("a region") << QStringList{"de-AT"} << "1 Datei und 2 Commits";
        QTest::newRow("the second") << QStringList{"ca-ES", "es-419", "de"} << "1 archivo y 2 commits";
        QTest::newRow("one plural") << QStringList{"ja-Jpan-JP"} << "1 個のファイル と 2 件のコミット";
        QTest::newRow("English first") << QStringList{"en-GB", "de"} << "1 file and 2 commits";
        QTest::newRow("none that it has") << QStringList{"fr-FR"} << "1 file and 2 commits";
        QTest::newRow("no locale") << QStringList{"C"} << "1 file and 2 commits";
    }
    void takesTheFirstWishThatItHas() {
        QFETCH(QStringList, wanted);
        QFETCH(QString, files);
        const ui::Language language(wanted);
        QCOMPARE(ui::ChangeWords::amount(1, 2), files);
    }

    void qtSpeaksItToo() {
        if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
            QSKIP("the package qt6-translations-l10n is not installed");
        const ui::Language german({"de"});
        const QDialogButtonBox box(QDialogButtonBox::Cancel);
        QCOMPARE(box.button(QDialogButtonBox::Cancel)->text(), "Abbrechen");
    }

    void aStrippedEnvironmentGetsTheSavedLocale() {
        const Testbed bed;
        const QStringList files{bed.path("missing").c_str(),
                                bed.write("empty", "# LANG=ja_JP.UTF-8\n").c_str(),
                                bed.write("user", "LANG=\"de_DE.UTF-8\"\r\nLD_PRELOAD=x\n").c_str(),
                                bed.write("system", "LANGUAGE=es\n").c_str()};
        const Environment own = currentEnvironment();
        const auto restore = qScopeGuard([&] {
            qunsetenv("LANG");
            for (const auto& [name, value] : own)
                qputenv(name.c_str(), value.c_str());
        });
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
            qunsetenv(name);
        Environment expected = currentEnvironment();

        expected["LANG"] = "de_DE.UTF-8";
        ui::restoreLocale(files);
        QVERIFY(currentEnvironment() == expected);

        expected["LANG"] = "C.UTF-8";
        qputenv("LANG", "C.UTF-8");
        ui::restoreLocale(files);
        QVERIFY(currentEnvironment() == expected);
    }
};
GATEHOUSE_TEST(LanguageTest)

} // namespace gatehouse::test

#include "language_test.moc"
