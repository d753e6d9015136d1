#include "broker/guard/baseline/habit_file.h"
#include "broker/guard/baseline/pace.h"
#include "broker/guard/baseline/repeats.h"
#include "sandbox/os/files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gatehouse::test {

using namespace guard;

class BaselineParts : public QObject {
    Q_OBJECT

    static TokenCounts tokensOf(const std::string& command) {
        return tokensOfCall("run_command", {{"command", command}}, 7, StoredText::Discounted);
    }

private slots:
    void divergenceIsSymmetricAndBounded() {
        QVERIFY(rc::check([](const std::string& one, const std::string& other) {
            const double divergence = divergenceBetween(tokensOf(one), tokensOf(other));
            RC_ASSERT(divergence >= 0.0 && divergence <= 1.0);
            RC_ASSERT(std::abs(divergence - divergenceBetween(tokensOf(other), tokensOf(one))) < 1e-9);
            RC_ASSERT(divergenceBetween(tokensOf(one), tokensOf(one)) < 1e-9);
        }));
    }

    void largeArgumentsAreSampled() {
        QVERIFY(tokensOf(std::string(8 << 20, 'x')).bytes() < 2000);
        QVERIFY(tokensOfCall("t", json::array(100'000, "some words"), 7, StoredText::InFull).bytes() < 5000);
    }

    void aCycleIsFoundAtItsShortestLength() {
        for (std::size_t length = 1; length <= 5; ++length) {
            CycleFinder finder;
            std::size_t calls = 0;
            std::optional<CallCycle> cycle;
            while (!cycle && calls < 100)
                cycle = finder.add(1 + calls++ % length);
            QCOMPARE(cycle.value().calls, length);
            QCOMPARE(calls, std::max<std::size_t>(20, 10 * length));
        }
    }

    void refusalsFarApartAreNoStreak() {
        RefusalStreak slow;
        RefusalStreak quick;
        for (int count = 1; count <= 20; ++count) {
            QVERIFY(!slow.add(PaceMoment(std::chrono::minutes(count))));
            QCOMPARE(quick.add(PaceMoment(std::chrono::seconds(count))), count >= 8);
        }
    }

    void rateLimitsNeedHistoryAndHaveFloors() {
        Habits habits;
        for (int minute = 0; minute < 5; ++minute) {
            QVERIFY(!habits.limitPerMinute(Activity::Calls));
            habits.learnMinute({200, 0, 0, 0});
        }
        QCOMPARE(habits.limitPerMinute(Activity::Calls).value(), 1000);
        QCOMPARE(habits.limitPerMinute(Activity::Refusals).value(), 30);
        habits.learnMinute({50'000, 0, 0, 0});
        QCOMPARE(habits.limitPerMinute(Activity::Calls).value(), 2000);
    }

    void aBusyMinuteFadesHoweverSmall() {
        Habits habits;
        habits.learnMinute({4000, 100, 0, 0});
        for (int minute = 0; minute < 140; ++minute)
            habits.learnMinute({1, 0, 0, 0});
        QCOMPARE_LT(std::abs(habits.busiest[0] - 2000), 100);
        QCOMPARE_LT(std::abs(habits.busiest[1] - 50), 10);
    }

    void habitsComeBackAsTheyWereSaved() {
        const Scratch state;
        const std::string path = state.path(habitFileOf("../an agent"));
        Habits habits = loadHabits(path).habits;
        habits.learnCall(tokensOf("deploy confidential"));
        habits.learnHost("confidential.test");
        habits.learnMinute({1, 2, 3, 4});
        habits.meanDivergence = 0.25;
        must(saveHabits(path, habits));
        QVERIFY(loadHabits(path).habits == habits);
        VERIFY_LACKS(must(readFile(path, 1 << 20)), "confidential");
    }

    void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        const Scratch state;
        for (const char* text : {"", "[1]", "{\"version\":1,\"salt\":-4}"}) {
            const LoadedHabits loaded = loadHabits(state.write("a.json", text));
            VERIFY_CONTAINS(loaded.problem, "damaged");
            QVERIFY(loaded.maySave && !state.has("a.json"));
            QCOMPARE(state.read("a.json.damaged"), text);
        }
        const LoadedHabits newer = loadHabits(state.write("b.json", "{\"version\":2}"));
        VERIFY_CONTAINS(newer.problem, "newer Gatehouse");
        QVERIFY(!newer.maySave && state.has("b.json"));
    }

    void theFolderStaysBounded() {
        const Scratch state;
        for (std::size_t count = 0; count < kMaxHabitFiles; ++count)
            state.write(habitFileOf(std::to_string(count)), "");
        must(saveHabits(state.path(habitFileOf("new")), {}));
        QCOMPARE(must(listFolder(must(openFile(state.path(kHabitsFolder), O_PATH)))).size(), kMaxHabitFiles);
        QVERIFY(state.has(habitFileOf("new")));
    }
};

GATEHOUSE_TEST(BaselineParts)

} // namespace gatehouse::test

#include "habits_test.moc"
