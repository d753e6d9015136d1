#pragma once

#include "tests/support/testbed.h"

// What every fault must leave intact. Each throws if it does not hold.
namespace gatehouse::test {

struct RecordedCall {
    std::string input;
    std::string out;
    std::string outcome;
};

/// The calls by their ids. The log must verify, and each call and session must have ended exactly once.
std::map<std::string, RecordedCall> wholeRecordOf(const Testbed& bed);

/// Runs the one command that a message offers between backticks, as a person would paste it.
CommandResult followAdvice(const Testbed& bed, const std::string& message);

/// A broker in the foreground, once it serves.
RunningCommand serveWith(const Testbed& bed, const Environment& variables);

} // namespace gatehouse::test
