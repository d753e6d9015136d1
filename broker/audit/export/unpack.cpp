#include "broker/audit/export/unpack.h"

#include "broker/audit/export/bundle_contents.h"
#include "broker/audit/export/proved_event.h"
#include "broker/audit/keys.h"
#include "broker/audit/merkle.h"
#include "broker/audit/payload.h"
#include "broker/audit/schema.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

namespace gatehouse::audit {
namespace {

/// Anyone can sign a checkpoint of any size, and readers step through the gaps between events.
constexpr Seq kLargestLogShown = 1'000'000'000;

class BundleUnpacker {
public:
    BundleUnpacker(Database& database, const BundleVerification& bundle, const Watch& watch)
        : m_database(database), m_bundle(bundle), m_watch(watch) {}

    /// Gives the root over the lines that it read.
    Result<Hash> run(Fd file, const protocol::Home& home) {
        m_fileSize = TRY(statusOf(file)).st_size;
        // Members may come in any order, and be too many to list in memory.
        TRY(m_database.script(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; "
            "CREATE TEMP TABLE members (seq, role, salt, start, size, PRIMARY KEY (seq, role)) "
            "WITHOUT ROWID"));
        TRY(createTables(m_database));
        TRY(m_database.run("INSERT INTO head VALUES (?1, ?2, x'', '', x'')",
                           {std::string_view(m_bundle.key), std::string_view(m_bundle.checkpoint)}));
        if (m_bundle.verdict.payloadsChecked) TRY(makePayloadKey(home));
        m_contents = TRY(BundleContents::read(
            std::move(file), [&](std::int64_t done) { return m_watch.reach(done, kParts * m_fileSize); },
            [&](const PayloadMember& member) { return noteMember(member); }));
        const Hash root = TRY(addEvents());
        if (m_contents.has(member::kErasures)) TRY(addErasures());
        TRY(m_database.script("COMMIT"));
        return root;
    }

private:
    /// Listing the members is about one of this many parts of the work.
    static constexpr std::int64_t kParts = 5;

    Result<> makePayloadKey(const protocol::Home& home) {
        const SecretKey key{TRY(VerifierKey::parse(m_bundle.key)), randomBytes(SecretKey::kBytes)};
        m_sealer.emplace(key.secret);
        return saveKey(home, KeyUse::Payloads, key);
    }

    Result<> noteMember(const PayloadMember& member) {
        return m_database.run(
            "INSERT INTO members VALUES (?1, ?2, ?3, ?4, ?5)",
            {member.seq, member.role, Blob{member.salt}, member.extent.offset, member.extent.size});
    }

    Result<Hash> addEvents() {
        MemberLines lines = TRY(m_contents.lines(member::kEvents));
        const auto bytes = static_cast<double>(std::max<std::int64_t>(lines.unread(), 1));
        Frontier tree;
        Seq seq = -1;
        while (const auto line = TRY(lines.next())) {
            const double left = static_cast<double>(lines.unread()) / bytes * (kParts - 1);
            TRY(m_watch.reach(static_cast<Seq>((kParts - left) * static_cast<double>(m_fileSize)),
                              kParts * m_fileSize));
            tree.append(leafHash(*line));
            const Event event = eventInLine(*line);
            seq = event.seq >= 0 && event.seq < kLargestLogShown ? event.seq : seq + 1;
            if (!m_bundle.verdict.ok && TRY(m_database.integer("SELECT 1 FROM events WHERE seq = ?1", {seq})))
                continue;
            TRY(m_database.run("INSERT INTO events (seq, body) VALUES (?1, ?2)", {seq, *line}));
            TRY(addPayloads(seq, objectAt(event.fields, "payloads")));
        }
        return tree.root();
    }

    /// A partial bundle has them apart from its events, so they are not under its root and are proved again.
    Result<> addErasures() {
        const Checkpoint tree = TRY(SignedCheckpoint::parse(m_bundle.checkpoint)).checkpoint;
        MemberLines lines = TRY(m_contents.lines(member::kErasures));
        while (const auto line = TRY(lines.next())) {
            TRY(m_watch.reach(1, 1));
            if (const std::optional<Event> erasure = TRY(provedEventIn(*line, tree)))
                TRY(m_database.run("INSERT OR IGNORE INTO events (seq, body) VALUES (?1, ?2)",
                                   {erasure->seq, std::string_view(erasure->line)}));
        }
        return {};
    }

    /// They keep their salts, so a reader checks them against their event each time that it opens them.
    Result<> addPayloads(Seq seq, const json::object& names) {
        if (names.empty()) return {};
        // A row without a key reads as locked, and no row as removed.
        if (!m_sealer) return m_database.run("INSERT INTO payloads VALUES (?1, x'')", {seq});
        std::vector<Payload> payloads;
        std::vector<std::string> salts;
        for (std::size_t bytes = 0; const auto& entry : names) {
            Rows member =
                TRY(m_database.query("SELECT salt, start, size FROM members WHERE seq = ?1 AND role = ?2",
                                     {seq, std::string_view(entry.key())}));
            if (!TRY(member.next())) return {};
            const Extent extent{member.integer(1), member.integer(2)};
            bytes += extent.size;
            if (bytes > kMaxPayloadBytes)
                return refuse("the payloads of event {} are larger than {} MiB", seq, kMaxPayloadBytes >> 20);
            std::string payload = TRY(m_contents.bytesAt(extent));
            payloads.push_back({std::string(entry.key()), std::move(payload)});
            salts.emplace_back(member.bytes(0));
        }
        const Sealer::Sealed sealed = TRY(m_sealer->seal(seq, payloads, salts));
        return m_database.run("INSERT INTO payloads VALUES (?1, ?2)", {seq, Blob{sealed.bytes}});
    }

    Database& m_database;
    const BundleVerification& m_bundle;
    const Watch& m_watch;
    std::int64_t m_fileSize = 0;
    BundleContents m_contents;
    std::optional<Sealer> m_sealer;
};

Result<Hash> fillLog(const protocol::Home& home, Fd file, const BundleVerification& bundle,
                     const Watch& watch) {
    TRY(openFile(home.logFile(), O_WRONLY | O_CREAT | O_EXCL, 0600));
    Database database = TRY(Database::open(home.logFile(), Database::Access::Write));
    return BundleUnpacker(database, bundle, watch).run(std::move(file), home);
}

} // namespace

Result<UnpackedBundle> unpackBundle(const std::string& path, const BundleVerification& bundle,
                                    const Watch& watch) {
    if (bundle.refusal) return refuse("{}", *bundle.refusal);
    if (bundle.logSize > kLargestLogShown)
        return refuse("it is of a log with more than {} events; `gatehouse verify` can still check it",
                      kLargestLogShown);
    Fd file = TRY(openFile(path, O_RDONLY | O_NONBLOCK));
    UnpackedBundle unpacked{TRY(PassingHome::make())};
    const protocol::Home& home = unpacked.folder->home();
    const Result<Hash> root = fillLog(home, std::move(file), bundle, watch);
    if (!root && root.error().code == ENOSPC)
        return fail("there is no room to unpack it in {}; free some, or set TMPDIR to another folder",
                    parentOf(home.state));
    if (!root) return Failure(root.error());
    unpacked.eventsRoot = *root;
    if (!unpacked.fits(bundle)) return fail("the file changed while it was being opened");
    return unpacked;
}

} // namespace gatehouse::audit
