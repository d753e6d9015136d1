#include "tests/e2e/relay/relay_bed.h"

namespace gatehouse::test {

class Conformance : public QObject {
    Q_OBJECT

    /// What run.js says of each scenario.
    json::object runSuite(const Testbed& bed, const std::string& prefix,
                          const std::vector<std::string>& server) const {
        Launch launch{{m_node, RELAY_FOLDER "/conformance/run.js", bed.folder("results"), prefix},
                      bed.environment};
        launch.arguments.insert(launch.arguments.end(), server.begin(), server.end());
        RunningCommand suite(launch);
        // It takes longer than one wait lasts.
        for (int minute = 0; minute < 4 && !eventually([&] { return suite.out().ends_with('\n'); });
             ++minute) {
        }
        const CommandResult result = suite.finish();
        if (result.status != 0) must<void>(fail("the suite did not run: {}", result.err));
        json::object scenarios = must(parseObject(result.out));
        qInfo("%td of %zu scenarios pass", countPassed(scenarios), scenarios.size());
        return scenarios;
    }

    static std::ptrdiff_t countPassed(const json::object& scenarios) {
        return std::ranges::count_if(
            scenarios, [](const auto& each) { return flagAt(each.value().as_object(), "passed"); });
    }

    std::string m_node = qEnvironmentVariable("GATEHOUSE_TEST_NODE22").toStdString();
    json::object m_direct;

private slots:
    void initTestCase() {
        if (m_node.empty())
            QSKIP("the suite needs Node 22 or later: set GATEHOUSE_TEST_NODE22 to such a `node`");
        if (const std::string missing = whyNoOfficialServers(); !missing.empty()) QSKIP(missing.c_str());
        if (::access(RELAY_FOLDER "/conformance/node_modules", F_OK) != 0)
            QSKIP("the suite is not installed: run `npm ci` in tests/e2e/relay/conformance");
        m_direct = runSuite(Testbed(), "", officialServer("everything"));
        // The others call tools and prompts that only the suite's own server has.
        QVERIFY2(countPassed(m_direct) >= 12, json::serialize(m_direct).c_str());
    }

    void whatPassesDirectlyPassesThroughTheGateway_data() {
        QTest::addColumn<bool>("isAlone");
        QTest::newRow("--only") << true;
        QTest::newRow("prefixed") << false;
    }

    void whatPassesDirectlyPassesThroughTheGateway() {
        QFETCH(bool, isAlone);
        const Testbed bed;
        bed.writePolicy(allowingAllCalls() + serverTable("all", officialServer("everything")));
        std::vector<std::string> words{"mcp", "--workspace", bed.workspace()};
        if (isAlone) words.insert(words.end(), {"--only", "all"});
        const json::object relayed = runSuite(bed, isAlone ? "" : "all__", bed.launch(words).arguments);

        json::object lost;
        for (const auto& [name, direct] : m_direct)
            if (flagAt(direct.as_object(), "passed") && !name.contains("sampling") &&
                !flagAt(objectAt(relayed, name), "passed"))
                lost[name] = objectAt(relayed, name);
        QVERIFY2(lost.empty(), json::serialize(lost).c_str());
    }
};

GATEHOUSE_TEST(Conformance)

} // namespace gatehouse::test

#include "conformance_test.moc"
