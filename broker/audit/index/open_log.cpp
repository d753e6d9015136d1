#include "broker/audit/index/open_log.h"

#include "broker/audit/keys.h"
#include "broker/audit/merkle.h"
#include "broker/audit/schema.h"
#include "broker/audit/selection.h"

#include <sodium.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

constexpr std::int64_t kEventsReadAtOnce = 512;

std::optional<IndexKeys> loadIndexKeys(const protocol::Home& home, std::string_view verifierKey) {
    constexpr char kContext[crypto_kdf_CONTEXTBYTES + 1] = "gh-index";
    const auto key = loadKey(home, KeyUse::Payloads);
    if (!key || key->log.text() != verifierKey) return std::nullopt;
    startSodium();
    IndexKeys keys;
    crypto_kdf_derive_from_key(keys.terms.data(), keys.terms.size(), 2, kContext, readable(key->secret));
    crypto_kdf_derive_from_key(keys.blocks.data(), keys.blocks.size(), 1, kContext, readable(key->secret));
    return keys;
}

} // namespace

Result<std::optional<OpenLog>> OpenLog::open(const protocol::Home& home) {
    std::optional<Database> database = TRY(openLog(home, Database::Access::Read));
    if (!database) return std::nullopt;
    const std::string key = TRY(database->text("SELECT key FROM head")).value_or("");
    return OpenLog{home, std::move(*database), Vault(home, key), loadIndexKeys(home, key)};
}

Result<Seq> OpenLog::size() {
    const Seq last = TRY(database.integer("SELECT max(seq) FROM events")).value_or(-1);
    return std::clamp<Seq>(last, -1, Range().to - 1) + 1;
}

Result<std::optional<Event>> OpenLog::eventAt(Seq seq) {
    Rows row = TRY(database.query("SELECT body FROM events WHERE seq = ?1", {seq}));
    if (!TRY(row.next())) return std::nullopt;
    return Event::parse(seq, row.bytes(0));
}

Result<Wish> OpenLog::eachEvent(const Filter& filter, Range range, Order order,
                                const std::function<Result<Wish>(Event&)>& visit) {
    std::vector<std::pair<Seq, std::string>> batch;
    do {
        batch.clear();
        for (Rows rows = TRY(selectEvents(database, filter, {range, kEventsReadAtOnce, order}));
             TRY(rows.next());)
            batch.emplace_back(rows.integer(0), rows.bytes(1));
        for (const auto& [seq, line] : batch) {
            Event event = Event::parse(seq, line);
            if (TRY(visit(event)) == Wish::Enough) return Wish::Enough;
            range = order == Order::OldestFirst ? Range{seq + 1, range.to} : Range{range.from, seq};
        }
    } while (std::ssize(batch) == kEventsReadAtOnce);
    return Wish::More;
}

Result<Milestone> OpenLog::latest() {
    Rows row = TRY(database.query("SELECT seq, body FROM events ORDER BY seq DESC LIMIT 1"));
    if (!TRY(row.next())) return Milestone();
    return Milestone{row.integer(0), std::string(bytesOf(leafHash(row.bytes(1))))};
}

Result<bool> OpenLog::hasPassed(const Milestone& milestone) {
    if (milestone.hash.empty()) return true;
    const auto line = TRY(database.text("SELECT body FROM events WHERE seq = ?1", {milestone.seq}));
    return line && bytesOf(leafHash(*line)) == milestone.hash;
}

} // namespace gatehouse::audit
