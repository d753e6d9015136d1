#pragma once

#include "broker/audit/database.h"
#include "broker/audit/note.h"
#include "broker/audit/recorder.h"
#include "broker/loop/waiting.h"

namespace gatehouse::forward {

using audit::Seq;

enum class Cargo {
    Messages, ///< Events as syslog, and a checkpoint after the newest.
    Note      ///< The newest checkpoint alone, as `gatehouse checkpoint` prints it.
};

struct Batch {
    std::string bytes;
    Seq end = 0;             ///< It stands for the events before this one.
    std::string lastLeaf;    ///< The hash of the last of those, in hex.
    bool isAnchored = false; ///< It ends with a checkpoint over them.
};

/// Reads what is to be sent from the log, which is thus the only queue. All destinations take turns on one
/// thread of low priority.
class Feed {
public:
    Feed(Loop& loop, protocol::Home home, const audit::Recorder& log, std::string key);

    const std::string& key() const { return m_key; }

    /// What follows the first `from` events, or a bounded start of it. It may be empty.
    Task<Result<Batch>> read(Cargo cargo, Seq from);

    /// As Batch::lastLeaf. Empty if the log has no such event.
    Task<Result<std::string>> leafBefore(Seq end);

private:
    template <typename Work>
    Task<std::invoke_result_t<Work>> inTurn(Work work);

    // These block.
    Result<audit::Database*> database();
    Result<Batch> collect(Cargo cargo, Seq from);
    Result<audit::SignedCheckpoint> storedCheckpoint();
    Result<Batch> eventsBetween(Seq from, Seq to);
    Result<std::string> storedLeafBefore(Seq end);

    Loop& m_loop;
    const protocol::Home m_home;
    const audit::Recorder& m_log;
    const std::string m_key;
    Turnstile m_turns;
    std::optional<audit::Database> m_database;
};

} // namespace gatehouse::forward
