#pragma once

#include "broker/audit/query.h"
#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

#include <span>

// The index is a folder of files that never change, each for one run of events.
namespace gatehouse::audit {

struct RunFile {
    Range range;
    Seq reach = 0; ///< The first event whose text it holds any of: a word may begin in an earlier chunk.

    std::string name() const;
    bool operator==(const RunFile& other) const { return name() == other.name(); }
};

/// In each run's name. Whatever changes what a run holds, or what counts as a word, needs a new one.
constexpr int kIndexFormat = 1;

std::string indexFolder(const protocol::Home& home);

/// Fails if a newer Gatehouse has put runs there.
Result<> checkIndexFormat(const protocol::Home& home);

/// By their first event, the longer first. None if there is no index.
std::vector<RunFile> listRuns(const protocol::Home& home);

/// A search that meets damage inside a run leaves word, if it can, so that the next update looks for it.
void reportIndexDamage(const protocol::Home& home);
bool isIndexDamageReported(const protocol::Home& home);

/// Whether there was such word. It is gone afterwards.
bool takeIndexDamageReport(const protocol::Home& home);

/// Whoever adds or destroys a run holds this, each only for a moment. Readers need no lock.
class IndexLock {
public:
    /// It waits for the lock, so it is not for the event loop.
    static Result<IndexLock> take(const protocol::Home& home);

    /// Durably destroys all that the index knows of these events, which rise, and voids any run that is being
    /// built. Keep the lock until their payloads are gone from the log, or they would be indexed again.
    Result<> forget(std::span<const Seq> seqs);

    /// Changes with each forget().
    Result<std::string> era() const;

    Result<> add(const RunFile& run, std::string_view bytes);

    /// Destroys every other run, whatever its format, and any that was left half written.
    Result<> keepOnly(std::span<const RunFile> runs);

private:
    IndexLock(protocol::Home home, Fd file) : m_home(std::move(home)), m_file(std::move(file)) {}

    /// Overwrites a file before it removes it, as the log does with what it deletes.
    Result<> destroy(const std::string& name);
    Result<> beginEra();

    protocol::Home m_home;
    Fd m_file; ///< It holds the era.
};

} // namespace gatehouse::audit
