#include "tests/broker/policy/machine.h"

#include <rapidcheck.h>

namespace gatehouse::policy {

using namespace std::chrono_literals;

/// `limits` and the other keys of the guards.
class LimitKeysTest : public QObject {
    Q_OBJECT

    static std::string mistakeIn(const std::string& policy) {
        const Machine machine;
        const auto loaded = load({policy, ""}, machine.home);
        return loaded ? "no mistake" : loaded.error().message;
    }

private slots:
    void readsSizesAndRatesAsPeopleWriteThem() {
        QCOMPARE(must(parseSize("8GiB")), 8LL << 30);
        QCOMPARE(must(parseSize(" 1.5 gib")), 3LL << 29);
        QCOMPARE(must(parseSize("512M")), 512LL << 20);
        QCOMPARE(must(parseSize("2 GB")), 2'000'000'000);
        QVERIFY(must(parseRate("500MiB/s", Counting::Bytes)) == (Rate{500 << 20, 1s}));
        QVERIFY(must(parseRate("60000 / min", Counting::Things)) == (Rate{60'000, 1min}));
        QVERIFY(must(parseRate("5/10min", Counting::Things)) == (Rate{5, 10min}));
        QCOMPARE(formatRate(must(parseRate("5G/hour", Counting::Bytes)), Counting::Bytes), "5GiB/h");
    }

    void whatIsWrittenReadsBack() {
        QVERIFY(rc::check([] {
            const Rate rate{*rc::gen::inRange<std::int64_t>(1, 1024) << (10 * *rc::gen::inRange(0, 5)),
                            std::chrono::seconds(*rc::gen::inRange(1, 100'000))};
            for (const Counting counting : {Counting::Things, Counting::Bytes})
                RC_ASSERT(must(parseRate(formatRate(rate, counting), counting)) == rate);
        }));
    }

    void aMistakeNamesItsFix() {
        const auto inLimits = [](std::string_view line) {
            return mistakeIn(fmt::format("[defaults.limits]\n{}", line));
        };
        VERIFY_CONTAINS(inLimits("memory = 8"), R"(such as "512MiB")");
        VERIFY_CONTAINS(inLimits("memory = '8'"), R"(2:10: "8" is not a size)");
        VERIFY_CONTAINS(inLimits("memory = '8KiB'"), "at least 16MiB");
        VERIFY_CONTAINS(inLimits("disk = '9999999PiB'"), "too large");
        VERIFY_CONTAINS(inLimits("cpu = '50%'"), "such as 4 or 0.5");
        VERIFY_CONTAINS(inLimits("cpu = nan"), "from 0.05");
        VERIFY_CONTAINS(inLimits("calls = '600'"), "such as 600/min");
        VERIFY_CONTAINS(inLimits("calls = '5/0s'"), "is not a rate");
        VERIFY_CONTAINS(inLimits("egress = '0B/h'"), "a rule can deny");
        VERIFY_CONTAINS(mistakeIn("[guard]\nmodel = { name = 'm' }"), "needs both");
        VERIFY_CONTAINS(mistakeIn("[guard]\nmodel = { name = 'm', url = 'localhost:8080' }"),
                        "must start with");
        VERIFY_CONTAINS(mistakeIn("[agents.a]\ncommand = 'agent --print'"), "a text of its own");
    }

    void anAgentsTableChangesOnlyWhatItNames() {
        Machine machine;
        machine.use("[defaults]\nlimits = { memory = '1GiB', cpu = 2 }\n[agents.coder]\nlimits.cpu = 0.5\n");
        QVERIFY(machine.policy->settingsFor("coder").quotas == (Quotas{.memory = 1 << 30, .cpu = 0.5}));
        QVERIFY(machine.policy->settingsFor("other").quotas == (Quotas{.memory = 1 << 30, .cpu = 2}));
    }

    void theAdminsLimitsCannotBeLoosened() {
        Machine machine;
        machine.use(
            "[defaults]\nrequire_token = false\nlimits = { memory = '4GiB', disk = '1GiB', calls = '3600/h' "
            "}\n"
            "[guard]\nmodel = { url = 'http://mine.test/v1', name = 'mine' }\n",
            "[defaults]\nrequire_token = true\nlimits = { memory = '1GiB', cpu = 1, calls = '10/s' }\n"
            "[guard]\nmodel = { url = 'https://firm.test/v1/chat/completions', name = 'firm' }\n");
        const AgentSettings settings = machine.policy->settingsFor("coder");
        // The user's rate is the slower one, but would allow a greater burst.
        QVERIFY(settings.quotas ==
                (Quotas{.memory = 1 << 30, .cpu = 1, .disk = 1 << 30, .calls = Rate{10, 10s}}));
        QVERIFY(settings.requiresToken);
        QVERIFY(machine.policy->guardModel() == (GuardModel{"https://firm.test/v1", "firm"}));
    }
};

GATEHOUSE_TEST(LimitKeysTest)

} // namespace gatehouse::policy

#include "limits_test.moc"
