#include "tests/fuzz/target.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Keeps the fuzz targets in step with the parsers: a seed that is refused would leave most of one unreached.
class FuzzSeeds : public QObject {
    Q_OBJECT

private slots:
    void areTakenAndKeepTheRules_data() {
        QTest::addColumn<QByteArray>("name");
        for (const auto& [name, target] : fuzz::targets())
            QTest::newRow(std::string(name).c_str()) << QByteArray(std::string(name).c_str());
    }

    void areTakenAndKeepTheRules() {
        QFETCH(QByteArray, name);
        const fuzz::Target target = fuzz::targets().at(name.constData());
        for (const std::string& seed : target.seeds()) {
            QVERIFY2(target.run(seed), QByteArray::fromStdString(seed).toPercentEncoding(" ").left(300));
            for (const std::size_t eighths : {1, 4, 7})
                target.run(seed.substr(0, seed.size() * eighths / 8));
        }
    }
};

GATEHOUSE_TEST(FuzzSeeds)

} // namespace gatehouse::test

#include "seeds_test.moc"
