#include "broker/stage/mount.h"
#include "tests/support/suite.h"

namespace gatehouse::stage {

class SharedMaskTest : public QObject {
    Q_OBJECT

    static std::string maskOf(const std::vector<Claim>& claims,
                              const std::vector<std::string>& present = {}) {
        Claims held;
        held.reserve(claims.size());
        for (const Claim& claim : claims)
            held.push_back(std::make_shared<Claim>(claim));
        std::string mask;
        for (const std::string& path : sharedMask(held, present))
            mask += path + " ";
        return mask;
    }

private slots:
    void masksWhatAnyCallMasks() {
        QCOMPARE(maskOf({{"", "1", {"a"}, {"a"}}, {"", "1", {"b"}, {"b"}}, {"", "1"}}), "a b ");
    }

    void forgetsOlderRules() {
        QCOMPARE(maskOf({{"", "1", {"a"}, {"a"}}, {"", "2", {"b"}, {"b"}}}, {"a"}), "b ");
    }

    void leavesWhatACallCoversToThatCall() { QCOMPARE(maskOf({{"", "1", {"a"}, {}, {"a"}}}), ""); }

    void liftsNoWhiteoutThatACallReliesOn() {
        QCOMPARE(maskOf({{"", "1", {"a"}, {}, {"a"}}, {"", "1"}}, {"a"}), "a ");
        QCOMPARE(maskOf({{"", "1"}}, {"a"}), "");
    }
};

GATEHOUSE_TEST(SharedMaskTest)

} // namespace gatehouse::stage

#include "mask_test.moc"
