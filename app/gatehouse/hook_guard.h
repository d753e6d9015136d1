#pragma once

#include "broker/protocol/time.h"

// A client runs its tool if the hook crashes, is killed or is late. So these end the hook with the status and
// the words on stderr that every client takes for a no.
namespace gatehouse::app {

constexpr int kHookBlocks = 2;

/// From now on, a signal that would have ended the program blocks the call.
void blockOnSignals();

/// Blocks the call after that long, wherever the program is by then. It replaces any earlier deadline.
void blockAfter(Duration delay, const char* line);

} // namespace gatehouse::app
