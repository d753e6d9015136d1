#include "broker/audit/create.h"

#include "broker/audit/keys.h"
#include "broker/audit/schema.h"
#include "broker/audit/tip.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <cstdio>

namespace gatehouse::audit {
namespace {

Result<> fillEmptyLog(const std::string& path, const Signer& signer) {
    Database database = TRY(Database::open(path, Database::Access::Write));
    TRY(database.script("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN"));
    TRY(createTables(database));
    TRY(database.run("INSERT INTO head VALUES (?1, '', x'', '', x'')", {signer.key().text()}));
    TRY(Tip().save(database, signer));
    return database.script("COMMIT; PRAGMA journal_mode = WAL");
}

} // namespace

Result<std::string> setLogAside(const protocol::Home& home) {
    std::string folder = home.inState("earlier-log" + protocol::newId('l').substr(1));
    // The database goes first. Left behind without its journal, it would pass for a shorter log.
    for (const std::string& path : {home.logFile(), home.logFile() + "-wal", home.logFile() + "-shm",
                                    keyFile(home, KeyUse::Signing), keyFile(home, KeyUse::Payloads)}) {
        if (::access(path.c_str(), F_OK) != 0) continue;
        TRY(makePrivateFolders(folder));
        TRY(check(std::rename(path.c_str(), joinPath(folder, baseName(path)).c_str()), "move", path));
    }
    return folder;
}

Result<std::string> createLog(const protocol::Home& home) {
    // A new name, because no key may sign two histories under one.
    const std::string seed = randomBytes(SecretKey::kBytes);
    const Signer signer("gatehouse/" + toHex(randomBytes(8)), seed);

    const std::string draft = home.logFile() + ".new";
    const bool wasInterrupted = ::access(draft.c_str(), F_OK) == 0;
    const Fd file = TRY(openFile(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, S_IRUSR | S_IWUSR));
    TRY(fillEmptyLog(draft, signer));
    TRY(check(::fsync(file.get()), "save", draft));

    // The keys may be all that can read a log that was moved away, and SQLite would apply its journal to
    // ours.
    const std::string remains = TRY(setLogAside(home));
    TRY(saveKey(home, KeyUse::Signing, {signer.key(), seed}));
    TRY(saveKey(home, KeyUse::Payloads, {signer.key(), randomBytes(SecretKey::kBytes)}));

    // Last, so that there is never a log without its keys.
    TRY(check(std::rename(draft.c_str(), home.logFile().c_str()), "create", home.logFile()));
    const Fd folder = TRY(openFile(home.state, O_RDONLY | O_DIRECTORY));
    TRY(check(::fsync(folder.get()), "save", home.state));
    return !wasInterrupted && ::access(remains.c_str(), F_OK) == 0 ? remains : std::string();
}

} // namespace gatehouse::audit
