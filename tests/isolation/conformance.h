#pragma once

#include "sandbox/isolation.h"
#include "tests/e2e/lending/lending_bed.h"
#include "tests/support/offspring.h"
#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Prints what tells one kernel, and one boot of it, from another. gVisor has no boot id.
constexpr const char* kDescribeKernel =
    "{ cat /proc/version /proc/sys/kernel/random/boot_id 2>/dev/null || :; }";

/// What holds at every level of isolation. A boot may take seconds, so the cases share one broker and one
/// session. Each can also run alone.
class Conformance : public QObject {
    Q_OBJECT

protected:
    struct Level {
        Isolation isolation;
        std::string program; ///< What runs the second kernel, if there is one.
        std::string package;
    };

    explicit Conformance(Level level) : m_level(std::move(level)) {}

    /// Both are what kDescribeKernel printed.
    virtual bool isExpectedKernel(const std::string& inside, const std::string& outside) const = 0;

private slots:
    void initTestCase();
    void cleanup();
    void cleanupTestCase();

    // tools.cpp
    void aCommandHasItsStreamsAndItsStatus();
    void largeInputAndOutputArriveWhole();
    void aBackgroundCommandIsReadAndStopped();
    void theFileToolsWork();
    void aTerminalWorksInAnotherSessionsKernel();
    void printingAfterAHangUpDoesNotWait();

    // confinement.cpp
    void theKernelIsTheLevels();
    void theRecordHasTheHashesOfWhatRuns();
    void aGrantOpensAFolderInTheSameBoot();
    void privateFilesAreAbsent();
    void theSystemIsReadOnly();
    void aCommandHasNoPrivilege();
    void callsDoNotSeeEachOthersProcesses();
    void aOneTimePathServesOneCall();

    // staging.cpp
    void writesWaitUntilTheyAreAppliedOrDiscarded();
    void aFolderCanBeRenamed();
    void aCommitArrivesAsACommit();
    void thePersonsEditsShowInTheNextCall();

    // network.cpp
    void aConnectionWaitsForItsAnswer();
    void theGateIsTheOnlyWayOut();
    void aServerIsReachedByLaterCallsAndThroughItsPort();
    void aSecretIsAPlaceholderInside();

    // limits.cpp
    void timeIsLimited();
    void outputIsLimited();
    void processesAreLimited();
    void memoryIsLimited();

    // endings.cpp
    void cancellingEndsTheCommand();
    void noProcessOutlivesItsCall();
    void aKilledKernelLosesNoWrite();
    void aSilentKernelHoldsNoCall();
    void nothingOutlivesItsSession();
    void nothingOutlivesAKilledBroker();
    void aServerHasItsOwnLevelAndEndsWithTheBroker();
    void aMissingBackEndIsNamed();

private:
    /// The shared session, which starts anew if a case has ended it.
    McpClient& session();
    std::string inside(std::string_view script) { return asAgent(session(), script); }

    void writePolicy(std::string_view moreLimits = {});
    std::string isolationSetting() const;
    std::string kernelOutside() const;
    std::string outcomeOfCall(const std::string& call) const;

    bool hasGuest() const { return !m_level.program.empty(); }

    /// The topmost process of runsc or QEMU for each session of that broker.
    std::vector<pid_t> guestsOf(const Testbed& bed) const;

    /// Whether the broker, or any process of a session, has a mount at or of `path`.
    bool isMounted(const std::string& path) const;

    Level m_level;
    std::optional<LendingBed> m_bed;
    std::optional<McpClient> m_session;
    bool m_hasOtherLimits = false;
};

} // namespace gatehouse::test
