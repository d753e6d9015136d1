#include "broker/audit/ledger.h"

#include "broker/audit/alert.h"
#include "broker/audit/create.h"
#include "broker/audit/keys.h"
#include "broker/audit/page_scrub.h"
#include "broker/audit/schema.h"
#include "broker/protocol/text.h"

#include <sqlite3.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

/// What a writer goes on from.
struct Footing {
    Signer signer;
    Sealer sealer;
    Tip tip;
};

Result<SecretKey> keyOfLog(const protocol::Home& home, KeyUse use, const VerifierKey& log) {
    auto key = loadKey(home, use);
    if (key && (key->log != log || (use == KeyUse::Signing && Signer(log.name, key->secret).key() != log)))
        key = fail("{} belongs to another log", keyFile(home, use));
    // A key that cannot be read just now is not lost, and no reason to give up the log.
    constexpr int kPassing[] = {ENOTSUP, EACCES, EPERM, EIO, EMFILE, ENFILE, ENOMEM};
    if (key || std::ranges::count(kPassing, key.error().code) > 0) return key;
    return Failure(Error{fmt::format("one of its keys is missing or unusable ({})", key.error().message),
                         Fault::Failed, kKeyLost});
}

Result<Footing> findFooting(const protocol::Home& home, Database& database) {
    const auto key = VerifierKey::parse(TRY(database.text("SELECT key FROM head")).value_or(""));
    if (!key) return damage("its verifier key is missing or malformed");
    Signer signer(key->name, TRY(keyOfLog(home, KeyUse::Signing, *key)).secret);
    Sealer sealer(TRY(keyOfLog(home, KeyUse::Payloads, *key)).secret);
    Tip tip = TRY(Tip::load(database, signer));
    return Footing{std::move(signer), std::move(sealer), std::move(tip)};
}

Result<std::unique_ptr<Ledger>> openOrCreate(const protocol::Home& home) {
    std::optional<Database> database = TRY(openLog(home, Database::Access::Write));
    std::string remains;
    if (!database) {
        remains = TRY(createLog(home));
        database = TRY(Database::open(home.logFile(), Database::Access::Write));
    }
    auto [signer, sealer, tip] = TRY(findFooting(home, *database));

    if (TRY(database->text("PRAGMA journal_mode = WAL")) != "wal")
        return fail("its file system cannot hold a write-ahead log; choose a local folder with --home");
    TRY(database->script("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA cache_size = -1024"));
    TRY(scrubPagesOf(*database));
    auto ledger = std::make_unique<Ledger>(home, std::move(*database), std::move(signer), std::move(sealer),
                                           std::move(tip));
    if (!remains.empty()) {
        const Draft alert = asAlert(
            {.fields = {{"earlier_log", remains}}}, AlertKind::Integrity, Severity::High,
            fmt::format("This log replaces one that was removed. What was left of it is in {}.", remains));
        TRY(ledger->commit({&alert, 1}));
    }
    return ledger;
}

} // namespace

Failure explainedForWriter(const protocol::Home& home, Error error) {
    std::vector<std::string> command = home.arguments();
    command.insert(command.begin(), {"gatehouse", "recover"});
    const std::string wayOn = fmt::format("To start a new log and keep this one as evidence, run `{}`",
                                          protocol::shellLine(command));
    if (error.code == kDamaged)
        error.message = fmt::format("the log {} is damaged: {}. {}", home.logFile(), error.message, wayOn);
    else if (error.code != ENOTSUP)
        error.message = fmt::format("cannot write the log {}: {}", home.logFile(), error.message);
    if (error.code == kKeyLost) error.message += ". Put that file back. " + wayOn;
    return Failure(std::move(error));
}

Result<> Ledger::rehearseOpening(const protocol::Home& home) {
    if (std::optional<Database> database = TRY(openLog(home, Database::Access::Read)))
        TRY(findFooting(home, *database));
    return {};
}

Result<std::unique_ptr<Ledger>> Ledger::open(const protocol::Home& home) {
    TRY(home.prepare());
    auto ledger = openOrCreate(home);
    if (!ledger) return explainedForWriter(home, ledger.error());
    return ledger;
}

Ledger::Ledger(protocol::Home home, Database database, Signer signer, Sealer sealer, Tip tip)
    : m_home(std::move(home)),
      m_database(std::move(database)),
      m_journal(m_database),
      m_signer(std::move(signer)),
      m_sealer(std::move(sealer)),
      m_tip(std::move(tip)) {}

Result<Seq> Ledger::commit(std::span<const Draft> drafts, Time now) {
    if (drafts.empty()) return size();
    return adopt(transact(drafts, now));
}

Result<> Ledger::erase(std::span<const Seq> seqs, const Draft& record) {
    TRY(adopt(transact({&record, 1}, currentTime(), seqs)));
    return {};
}

Result<Seq> Ledger::adopt(Result<Tip> tip) {
    if (tip) return std::exchange(m_tip, std::move(*tip)).size();

    // SQLite may have undone one statement or all of them. Our tip has not moved, and it is not read
    // back, because the file may be what is wrong.
    if (!sqlite3_get_autocommit(m_database.handle())) std::ignore = m_database.run("ROLLBACK");
    if (tip.error().code == kDamaged) m_journal.noteDamage(tip.error());
    // On a full disk this lets the journal's space be used again.
    if (tip.error().code == ENOSPC || tip.error().code == EIO) m_journal.tidy();
    return explainedForWriter(m_home, tip.error());
}

Result<> Ledger::interruptUnfinished(const std::optional<std::set<std::string>>& ids) {
    auto drafts = m_tip.interruptions(m_database);
    if (!drafts) return explainedForWriter(m_home, drafts.error());
    if (ids) std::erase_if(*drafts, [&](const Draft& draft) { return !ids->contains(idEndedBy(draft)); });
    TRY(commit(*drafts));
    return {};
}

Result<Tip> Ledger::transact(std::span<const Draft> drafts, Time now, std::span<const Seq> erased) {
    if (m_database.hasMoved()) return fail("it was removed or replaced while in use; run `gatehouse stop`");
    TRY(m_journal.checkForDamage());
    Tip tip = m_tip;
    TRY(m_database.run("BEGIN IMMEDIATE"));
    for (const Seq seq : erased)
        TRY(m_database.run("DELETE FROM payloads WHERE seq = ?1", {seq}));
    for (const Draft& draft : drafts)
        TRY(insert(tip, draft, now));
    TRY(tip.save(m_database, m_signer));
    TRY(m_database.run("COMMIT"));
    return tip;
}

Result<> Ledger::insert(Tip& tip, const Draft& draft, Time now) {
    const Seq seq = tip.size();
    Sealer::Sealed sealed;
    if (!draft.payloads.empty()) {
        sealed = TRY(m_sealer.seal(seq, draft.payloads));
        TRY(m_database.run("INSERT OR FAIL INTO payloads (seq, sealed) VALUES (?1, ?2)",
                           {seq, Blob{sealed.bytes}}));
    }
    // OR FAIL spares SQLite a copy of each page to undo this one statement with; we undo them all.
    return m_database.run("INSERT OR FAIL INTO events (seq, body) VALUES (?1, ?2)",
                          {seq, tip.advance(draft, std::move(sealed.names), now)});
}

} // namespace gatehouse::audit
