#include "broker/audit/recovery.h"

#include "broker/audit/alert.h"
#include "broker/audit/create.h"
#include "broker/audit/ledger.h"
#include "broker/audit/schema.h"
#include "broker/audit/verify.h"
#include "broker/audit/write_access.h"
#include "broker/protocol/client.h"

#include <thread>

namespace gatehouse::audit {
namespace {

/// verify() reads neither the indexes nor what only a writer needs.
Result<> checkBeyondEvents(const protocol::Home& home) {
    if (std::optional<Database> database = TRY(openLog(home, Database::Access::Read)))
        TRY(checkPages(*database));
    return Ledger::rehearseOpening(home);
}

/// Trouble that is not the log's own, such as a full disk or a newer format, is an error and no flaw.
Result<std::optional<std::string>> findFlaw(const protocol::Home& home) {
    if (const Verification verdict = TRY(verify(home)); !verdict.ok) return verdict.reason;
    const Result<> rest = checkBeyondEvents(home);
    if (rest) return std::nullopt;
    if (rest.error().code != kDamaged && rest.error().code != kKeyLost) return Failure(rest.error());
    return fmt::format("The log cannot be continued: {}.", rest.error().message);
}

/// An agent's next call may start another broker before the lock is ours.
Result<Fd> takeOverFromBroker(const protocol::Home& home) {
    constexpr int kTries = 50;
    for (int tries = 1;; ++tries) {
        auto lock = lockHome(home);
        if (lock || lock.error().code != EWOULDBLOCK || tries == kTries) return lock;
        if (!TRY(protocol::stopBroker(home))) std::this_thread::sleep_for(Duration(100));
    }
}

Result<> beginLogAfter(const protocol::Home& home, const RetiredLog& retired) {
    const Draft alert =
        asAlert({.fields = {{"earlier_log", retired.folder}}}, AlertKind::Integrity, Severity::High,
                fmt::format("This log replaces a damaged one, which `gatehouse recover` moved to {}. {}",
                            retired.folder, retired.flaw));
    TRY(TRY(Ledger::open(home))->commit({&alert, 1}));
    return {};
}

} // namespace

Result<std::optional<RetiredLog>> recoverLog(const protocol::Home& home) {
    TRY(checkWritable(home));
    if (!TRY(findFlaw(home))) return std::nullopt;
    const Fd lock = TRY(takeOverFromBroker(home));
    const auto flaw = TRY(findFlaw(home)); // another recovery may have come first
    if (!flaw) return std::nullopt;
    const auto folder = TRY(setLogAside(home));
    RetiredLog retired{*flaw, folder};
    if (const auto begun = beginLogAfter(home, retired); !begun)
        return fail("the damaged log is now in {}, but no new one has begun: {}", retired.folder,
                    begun.error().message);
    return retired;
}

} // namespace gatehouse::audit
