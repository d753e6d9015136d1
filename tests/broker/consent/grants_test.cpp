#include "broker/consent/grants.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace gatehouse::consent {

using test::must;

class GrantsTest : public QObject {
    Q_OBJECT

    const Time m_now = currentTime();
    const Asker m_asker{"agent", "/work", "s-1"};

    Grant grant(Capability capability, std::string target, Decision decision = Decision::Allow) const {
        return {"g-1", m_asker.agent, m_asker.workspace, "", capability, std::move(target), decision, m_now};
    }

    std::string answer(const std::vector<Grant>& grants, Capability capability,
                       std::string_view target) const {
        const Grant* found = findGrant(grants, m_asker, capability, target, {}, m_now);
        return std::string(nameOf(found ? found->decision : Decision::Ask));
    }

private slots:
    void aFolderIncludesWhatIsUnderItAndNoNeighbour() {
        const std::vector grants{grant(Capability::FsRead, "/docs")};
        QCOMPARE(answer(grants, Capability::FsRead, "/docs/a/b"), "allow");
        QCOMPARE(answer(grants, Capability::FsRead, "/docs-private"), "ask");
        QCOMPARE(answer(grants, Capability::FsRead, "/"), "ask");
        QCOMPARE(answer(grants, Capability::Exec, "/docs"), "ask");
    }

    void aCommandMustMatchExactly() {
        const std::vector grants{grant(Capability::Exec, "/bin/ls")};
        QCOMPARE(answer(grants, Capability::Exec, "/bin/ls"), "allow");
        QCOMPARE(answer(grants, Capability::Exec, "/bin/ls/../rm"), "ask");
    }

    void writingIncludesReading() {
        QCOMPARE(answer({grant(Capability::FsWrite, "/a")}, Capability::FsRead, "/a"), "allow");
        QCOMPARE(answer({grant(Capability::FsRead, "/a")}, Capability::FsWrite, "/a"), "ask");
        QCOMPARE(answer({grant(Capability::FsRead, "/a", Decision::Deny)}, Capability::FsWrite, "/a"),
                 "deny");
        QCOMPARE(answer({grant(Capability::FsWrite, "/a", Decision::Deny)}, Capability::FsRead, "/a"), "ask");
    }

    void aNoBeatsAYesInEitherOrder() {
        const Grant yes = grant(Capability::FsRead, "/a/b");
        const Grant no = grant(Capability::FsRead, "/a", Decision::Deny);
        QCOMPARE(answer({yes, no}, Capability::FsRead, "/a/b"), "deny");
        QCOMPARE(answer({no, yes}, Capability::FsRead, "/a/b"), "deny");
    }

    void aGrantEndsAtItsTime() {
        Grant timed = grant(Capability::FsRead, "/a");
        timed.expires = m_now + Duration(1);
        QCOMPARE(answer({timed}, Capability::FsRead, "/a"), "allow");
        timed.expires = m_now;
        QCOMPARE(answer({timed}, Capability::FsRead, "/a"), "ask");
    }

    void theFileKeepsLastingGrantsByteForByte() {
        const test::Scratch scratch;
        Grant lasting = grant(Capability::FsWrite, "/caf\xe9\n", Decision::Deny);
        lasting.expires = m_now;
        lasting.authorizedBy = 41;
        Grant brief = grant(Capability::FsRead, "/a");
        brief.session = m_asker.session;
        must(saveGrants(scratch.path("grants"), {brief, lasting}));
        const std::vector<Grant> loaded = must(loadGrants(scratch.path("grants")));
        QCOMPARE(loaded.size(), 1U);
        QCOMPARE(json::serialize(toJson(loaded[0])), json::serialize(toJson(lasting)));
    }

    void aDamagedFileIsNeverTakenForAnEmptyOne() {
        const test::Scratch scratch;
        QVERIFY(must(loadGrants(scratch.path("missing"))).empty());
        for (const char* text :
             {"", "{}", R"({"version": 1, "grants": [1]})", R"({"version": 1, "grants": [{}]})"})
            VERIFY_CONTAINS(loadGrants(scratch.write("grants", text)).error().message, "damaged");
    }
};

GATEHOUSE_TEST(GrantsTest)

} // namespace gatehouse::consent

#include "grants_test.moc"
