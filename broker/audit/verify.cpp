#include "broker/audit/verify.h"

#include "broker/audit/inspection.h"
#include "broker/audit/keys.h"
#include "broker/audit/schema.h"
#include "broker/audit/vault.h"

#include <unistd.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// Read under one lock. Holding it longer would make a live log's journal grow.
constexpr std::size_t kBatchBytes = 1024 * 1024;

/// The log's last checkpoint and last row, as of one moment.
struct Snapshot {
    std::string key;
    std::string checkpoint;
    Seq lastRow = -1;
};

class Verifier {
public:
    Verifier(const protocol::Home& home, const VerifyOptions& options) : m_home(home), m_options(options) {}

    Result<Verification> run() {
        TRY(readOptions());
        if (auto checked = checkLog(); !checked) {
            if (checked.error().code != kDamaged) return Failure(checked.error());
            m_inspection.report({Flaw::Unreadable,
                                 m_reachedEvents ? std::optional(m_inspection.count()) : std::nullopt,
                                 fmt::format("The log's file is damaged: {}.", checked.error().message)});
        }
        m_result.events = m_inspection.count();
        m_result.erased = m_inspection.erased();
        if (const auto& worst = m_inspection.worst()) {
            m_result.ok = false;
            m_result.firstBad = worst->event;
            m_result.reason = worst->reason;
        }
        return m_result;
    }

private:
    Result<> readOptions();
    Result<> checkLog();
    void checkAbsence();
    Result<> checkEvents(Database& database, const Snapshot& snapshot, Seq first);
    Result<std::optional<Seq>> checkBatch(Database& database, Vault& vault, Seq first, Seq last);
    void checkSignature(const Result<SignedCheckpoint>& latest, const std::string& storedKey);

    const protocol::Home& m_home;
    const VerifyOptions& m_options;
    std::optional<VerifierKey> m_key; ///< The given one, or else the log's own.
    std::vector<SignedCheckpoint> m_anchors;
    Inspection m_inspection;
    std::optional<Seq> m_lastErasure; ///< Of those that have accounted for a payload.
    bool m_reachedEvents = false;
    Verification m_result;
};

Result<Snapshot> takeSnapshot(Database& database) {
    Rows row = TRY(database.query("SELECT (SELECT key FROM head), (SELECT checkpoint FROM head), "
                                  "ifnull((SELECT max(seq) FROM events), -1)"));
    TRY(row.next());
    return Snapshot{std::string(row.bytes(0)), std::string(row.bytes(1)), row.integer(2)};
}

Result<> Verifier::readOptions() {
    Trusted trusted = TRY(Trusted::parse(m_options.key, m_options.checkpoints));
    m_key = std::move(trusted.key);
    m_anchors = std::move(trusted.anchors);
    for (const SignedCheckpoint& anchor : m_anchors)
        m_inspection.watchSize(anchor.checkpoint.size);
    return {};
}

Result<> Verifier::checkLog() {
    std::optional<Database> database = TRY(openLog(m_home, Database::Access::Read));
    if (!database) {
        checkAbsence();
        return {};
    }
    // An erasure that comes meanwhile excuses a payload only once it is checked too.
    std::optional<Seq> checkedRow;
    do {
        const Snapshot snapshot = TRY(takeSnapshot(*database));
        if (checkedRow >= snapshot.lastRow) return damage("an erasure was taken back while it was read");
        const auto latest = SignedCheckpoint::parse(snapshot.checkpoint);
        if (latest) m_inspection.watchSize(latest->checkpoint.size);
        checkSignature(latest, snapshot.key);
        TRY(checkEvents(*database, snapshot, checkedRow ? *checkedRow + 1 : std::numeric_limits<Seq>::min()));
        if (latest) m_inspection.checkTail(latest->checkpoint);
        checkedRow = snapshot.lastRow;
    } while (m_lastErasure > checkedRow);
    if (m_lastErasure)
        m_result.lastErasure = Event::parse(
            *m_lastErasure,
            TRY(database->text("SELECT body FROM events WHERE seq = ?1", {*m_lastErasure})).value_or(""));
    for (const SignedCheckpoint& anchor : m_anchors)
        if (m_inspection.checkAnchor(anchor, m_key))
            m_result.anchored = std::max(m_result.anchored, anchor.checkpoint.size);
    if (!TRY(hasOurTables(*database)))
        m_inspection.report(
            {Flaw::Tables, {}, "The log's tables were redefined, so filters may miss events."});
    return {};
}

/// No log is fine, unless something shows that there was one.
void Verifier::checkAbsence() {
    const auto exists = [](const std::string& path) { return ::access(path.c_str(), F_OK) == 0; };
    const bool isBeingMade = exists(m_home.logFile() + ".new") || exists(m_home.logFile());
    if (m_key || !m_anchors.empty() || (!isBeingMade && exists(keyFile(m_home, KeyUse::Signing))))
        m_inspection.report({Flaw::Misplaced, 0, fmt::format("The log {} is missing.", m_home.logFile())});
}

Result<> Verifier::checkEvents(Database& database, const Snapshot& snapshot, Seq first) {
    Vault vault(m_home, snapshot.key);
    m_result.payloadsChecked = !vault.isLocked();
    m_reachedEvents = true;
    const Seq total = std::min(snapshot.lastRow, std::numeric_limits<Seq>::max() - 1) + 1;
    for (std::optional<Seq> next = first; next;) {
        if (m_options.stop.stop_requested())
            return Failure(Error{"verification was cancelled", Fault::Refused, ECANCELED});
        next = TRY(checkBatch(database, vault, *next, snapshot.lastRow));
        if (m_options.progress) m_options.progress(m_inspection.count(), total);
    }
    return {};
}

/// Gives the row that the next batch starts with, if there is one.
Result<std::optional<Seq>> Verifier::checkBatch(Database& database, Vault& vault, Seq first, Seq last) {
    Rows rows = TRY(database.query("SELECT seq, body, sealed FROM events LEFT JOIN payloads USING (seq) "
                                   "WHERE seq >= ?1 AND seq <= ?2 ORDER BY seq",
                                   {first, last}));
    for (std::size_t bytes = 0; TRY(rows.next());) {
        const Seq seq = rows.integer(0);
        if (bytes >= kBatchBytes && seq > first) return seq;
        const auto sealed = rows.isNull(2) ? std::nullopt : std::optional(rows.bytes(2));
        const std::string_view line = rows.bytes(1);
        Result<Vault::Opened> opened;
        m_inspection.take(seq, line, [&](const json::object& names) {
            opened = sealed || names.empty() ? vault.open(seq, names, sealed)
                                             : vault.explainAbsence(database, seq);
            return opened ? opened->state : PayloadState::Missing;
        });
        if (!opened) return Failure(opened.error());
        m_lastErasure = std::max(m_lastErasure, opened->erasedBy);
        bytes += line.size() + sealed.value_or("").size();
    }
    return std::nullopt;
}

void Verifier::checkSignature(const Result<SignedCheckpoint>& latest, const std::string& storedKey) {
    const auto reject = [&](std::string reason) {
        m_inspection.report({Flaw::Signature, {}, std::move(reason)});
    };
    const auto ownKey = VerifierKey::parse(storedKey);
    if (!m_key && ownKey) m_key = *ownKey;
    if (!latest) return reject("The log's checkpoint is missing or malformed.");
    if (!ownKey) return reject("The log's verifier key is missing or malformed.");
    if (*ownKey != m_key) return reject("The log has another key than the given one.");
    if (!latest->isFrom(*m_key)) return reject("The log's checkpoint is not signed by its key.");
    m_result.keyTrusted = m_options.key.has_value();
}

} // namespace

Result<Verification> verify(const protocol::Home& home, const VerifyOptions& options) {
    return Verifier(home, options).run();
}

} // namespace gatehouse::audit
