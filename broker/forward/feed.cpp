#include "broker/forward/feed.h"

#include "broker/audit/merkle.h"
#include "broker/audit/priority.h"
#include "broker/audit/schema.h"
#include "broker/forward/messages.h"

namespace gatehouse::forward {
namespace {

constexpr std::size_t kFullBatch = 256 * 1024;

} // namespace

Feed::Feed(Loop& loop, protocol::Home home, const audit::Recorder& log, std::string key)
    : m_loop(loop), m_home(std::move(home)), m_log(log), m_key(std::move(key)), m_turns(loop) {}

template <typename Work>
Task<std::invoke_result_t<Work>> Feed::inTurn(Work work) {
    const Turnstile::Turn turn = co_await m_turns.enter();
    auto result = co_await m_loop.offload([&] { return audit::atLowPriority(work); });
    if (!result) co_return fail("cannot read the log: {}", result.error().message);
    co_return result;
}

Task<Result<Batch>> Feed::read(Cargo cargo, Seq from) {
    co_return co_await inTurn([&] { return collect(cargo, from); });
}

Task<Result<std::string>> Feed::leafBefore(Seq end) {
    co_return co_await inTurn([&] { return storedLeafBefore(end); });
}

Result<audit::Database*> Feed::database() {
    if (!m_database) {
        m_database = TRY(audit::openLog(m_home, audit::Database::Access::Read));
        if (!m_database) return fail("{} is missing", m_home.logFile());
        TRY(m_database->script("PRAGMA cache_size = -256"));
    }
    return &*m_database;
}

Result<Batch> Feed::collect(Cargo cargo, Seq from) {
    const audit::SignedCheckpoint latest = TRY(storedCheckpoint());
    const Seq size = latest.checkpoint.size;
    // One that a power cut took back would accuse the log for ever, so the writer must have called it
    // durable.
    if (size > m_log.size() || size <= from) return Batch{.end = from};

    Batch batch = cargo == Cargo::Messages ? TRY(eventsBetween(from, size)) : Batch{.end = size};
    batch.lastLeaf = TRY(storedLeafBefore(batch.end));
    batch.isAnchored = batch.end == size;
    if (batch.isAnchored)
        batch.bytes += cargo == Cargo::Messages
                           ? framedCheckpoint(latest.note.text(), size, audit::RecordOrigin::here(m_key))
                           : latest.note.text();
    return batch;
}

Result<audit::SignedCheckpoint> Feed::storedCheckpoint() {
    const Seq committed = m_log.size();
    const std::string text = TRY(TRY(database())->text("SELECT checkpoint FROM head")).value_or("");
    auto latest = audit::SignedCheckpoint::parse(text);
    if (!latest || !latest->isFrom(TRY(audit::VerifierKey::parse(m_key))) ||
        latest->checkpoint.size < committed)
        return fail("its checkpoint is not the one that the broker stored; run `gatehouse verify`");
    return latest;
}

Result<Batch> Feed::eventsBetween(Seq from, Seq to) {
    const auto origin = audit::RecordOrigin::here(m_key);
    audit::Rows rows = TRY(
        TRY(database())
            ->query("SELECT seq, body FROM events WHERE seq >= ?1 AND seq < ?2 ORDER BY seq", {from, to}));
    std::string bytes;
    while (TRY(rows.next())) {
        if (bytes.size() >= kFullBatch) return Batch{.bytes = std::move(bytes), .end = rows.integer(0)};
        bytes += framedEvent(audit::Event::parse(rows.integer(0), rows.bytes(1)), origin);
    }
    return Batch{.bytes = std::move(bytes), .end = to};
}

Result<std::string> Feed::storedLeafBefore(Seq end) {
    const auto line = TRY(TRY(database())->text("SELECT body FROM events WHERE seq = ?1", {end - 1}));
    return line ? audit::toHex(audit::bytesOf(audit::leafHash(*line))) : "";
}

} // namespace gatehouse::forward
