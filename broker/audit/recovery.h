#pragma once

#include "broker/protocol/home.h"

// The way on from a damaged log. It is never mended, since a mended log would prove nothing.
namespace gatehouse::audit {

struct RetiredLog {
    std::string flaw;   ///< As a sentence.
    std::string folder; ///< Where its files are now, unchanged.
};

/// If the log is damaged, stops the broker, moves the log aside and starts a new one, whose first event
/// says so. A log that is whole is left alone, and so is its broker.
Result<std::optional<RetiredLog>> recoverLog(const protocol::Home& home);

} // namespace gatehouse::audit
