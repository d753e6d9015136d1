#pragma once

#include "broker/audit/index/open_log.h"

namespace gatehouse::audit {

/// What words and patterns are looked for in.
struct EventText {
    std::string text; ///< The values of its fields and payloads, each on a line of its own.
    Seq reach = 0;    ///< The first event that gave any of it.
};

/// Where a chunk of a stream begins in the middle of something, that gets its start back from earlier chunks.
enum class Unit { Word, Line };

/// Payloads that are erased or cannot be read add nothing.
Result<EventText> readEventText(OpenLog& log, const Event& event, Unit unbroken);

} // namespace gatehouse::audit
