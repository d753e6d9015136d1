#pragma once

#include "broker/audit/event.h"
#include "broker/audit/note.h"

#include <functional>
#include <stop_token>

// A file that was kept elsewhere: signed notes one after another, or what a syslog receiver collected.
namespace gatehouse::audit {

struct KeptCheckpoint {
    enum class Form {
        Note,   ///< Someone put it there to be this log's.
        Message ///< A receiver took it from whoever sent it.
    };

    Form form = Form::Note;
    SignedCheckpoint signedNote;
};

/// The start of an event that a receiver collected.
struct KeptEvent {
    std::string_view log; ///< The end of its log's name.
    Seq seq = 0;
    std::string_view prev;
};

struct KeptReading {
    std::function<Result<>(KeptCheckpoint)> onCheckpoint;
    std::function<void(const KeptEvent&)> onEvent;
    std::stop_token stop;
};

struct KeptCounts {
    std::int64_t lines = 0; ///< That are not blank.
    std::int64_t checkpoints = 0;
    std::int64_t broken = 0; ///< Checkpoints that are cut short or garbled.
};

/// Reads it once, in constant memory, and passes over whatever else it holds.
Result<KeptCounts> readKept(const std::string& file, const KeptReading& reading);

} // namespace gatehouse::audit
