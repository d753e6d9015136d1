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

    void aServersGrantIsItsOwn() {
        Grant servers = grant(Capability::NetConnect, "a.test:443");
        Asker server = m_asker;
        server.server = "mail";
        QVERIFY(!isHeldBy(servers, server, m_now));
        servers.server = "mail";
        QVERIFY(isHeldBy(servers, server, m_now));
        QVERIFY(!isHeldBy(servers, m_asker, m_now));
    }

    void aVersionOneFileOpens() {
        const test::Scratch scratch;
        const std::string path = scratch.write(
            "grants",
            R"({"version":1,"grants":[{"id":"g-1","agent":"agent","workspace":"/work","session":null,)"
            R"("capability":"fs.read","target":"/docs","decision":"allow","scope":"always",)"
            R"("created":"2026-03-04T12:00:00.000Z","expires":null,"authorized_by":7}]})");
        QCOMPARE(answer(must(loadGrants(path)), Capability::FsRead, "/docs/a"), "allow");
    }

    void onlyALimitedGrantNeedsVersionTwo() {
        const test::Scratch scratch;
        const auto versionWith = [&](const Grant& saved) {
            must(saveGrants(scratch.path("grants"), {saved}));
            return integerAt(must(parseObject(scratch.read("grants"))), "version").value_or(0);
        };
        QCOMPARE(versionWith({}), 1);
        QCOMPARE(versionWith({.session = "s-1", .server = "mail"}), 1);
        QCOMPARE(versionWith({.server = "mail"}), 2);
        QCOMPARE(must(loadGrants(scratch.path("grants"))).at(0).server, "mail");
        const json::object values = must(parseObject(R"({"to": ["a", 1.5, null]})"));
        QCOMPARE(versionWith({.arguments = values}), 2);
        QVERIFY(must(loadGrants(scratch.path("grants"))).at(0).arguments == values);
        VERIFY_CONTAINS(loadGrants(scratch.write("grants", R"({"version": 3})")).error().message, "newer");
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
