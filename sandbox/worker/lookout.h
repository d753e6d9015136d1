#pragma once

#include "sandbox/os/channel.h"
#include "sandbox/spec.h"
#include "sandbox/worker/file_calls.h"
#include "sandbox/worker/lookup.h"

#include <unordered_set>

namespace gatehouse::sandbox {

/// Works out which file each of a command's opens, execs, renames and links means and how it will turn out,
/// and tells the broker. The kernel still carries the call out, so a mistake here permits nothing.
/// It drops only repeats: if the broker falls behind, the command waits.
class Lookout {
public:
    /// `firstProgram` gives the path of the first exec, which cannot be read from its process.
    Lookout(const Channel& broker, Tracing tracing, Channel firstProgram);

    /// Call before it is answered, while the files are as it finds them.
    void see(const Notification& call, const FileCall& meant);

    /// Sends what has gathered.
    void report();

private:
    std::optional<Destination> locate(const Notification& call, PathArgument path, const FileCall& meant);
    std::optional<std::string> textOf(const Notification& call, PathArgument path);
    void seeOpen(const Notification& call, const FileCall& meant, Destination found);
    void seeNewName(const Notification& call, const FileCall& meant, Destination from);
    bool isNews(const Sighting& seen, std::uint64_t inode);
    void add(const Notification& call, Sighting seen);

    const Channel& m_broker;
    Tracing m_tracing;
    Channel m_firstProgram;
    Fd m_root;
    Sightings m_gathered;
    std::size_t m_gatheredBytes = 0;
    std::unordered_set<std::string> m_told;
    std::size_t m_toldBytes = 0;
    std::chrono::steady_clock::time_point m_toldSince;
};

} // namespace gatehouse::sandbox
