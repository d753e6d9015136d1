#include "broker/stage/stage.h"
#include "tests/support/suite.h"

namespace gatehouse::stage {

class SharedMaskTest : public QObject {
    Q_OBJECT

    static std::string maskOf(const std::vector<Claim>& claims) {
        std::vector<std::shared_ptr<const Claim>> held;
        held.reserve(claims.size());
        for (const Claim& claim : claims)
            held.push_back(std::make_shared<Claim>(claim));
        std::string mask;
        for (const std::string& path : sharedMask(held))
            mask += path + " ";
        return mask;
    }

private slots:
    void hidesWhatAnyCallHides() { QCOMPARE(maskOf({{"1", {"a"}}, {"1", {"b"}}, {"1"}}), "a b "); }

    void forgetsOlderRules() { QCOMPARE(maskOf({{"1", {"a"}, {"b"}}, {"2", {"b"}}}), "b "); }

    void showsWhatAPersonOpened() {
        QCOMPARE(maskOf({{"1", {"a", "b"}}, {"1", {"b"}, {"a"}}}), "b ");
        QCOMPARE(maskOf({{"1", {"a"}}, {"1", {"a/x"}, {"a/y"}}}), "a/x ");
    }

    void keepsADenyInsideWhatWasOpened() { QCOMPARE(maskOf({{"1", {"a/x"}, {"a"}}}), "a/x "); }
};

GATEHOUSE_TEST(SharedMaskTest)

} // namespace gatehouse::stage

#include "mask_test.moc"
