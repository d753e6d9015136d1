#pragma once

#include "sandbox/guest/frames.h"
#include "sandbox/os/fd.h"

// A descriptor cannot leave its kernel, so the other side gets one that is like it.
namespace gatehouse::sandbox::tunnel {

Kind kindOf(const Fd& descriptor);

struct Likeness {
    Fd handed; ///< For the program.
    Fd kept;   ///< Its other end, if it has one.
};

Result<Likeness> makeLikeness(const Attachment& attachment);

/// Makes a connection's peer see a reset when this end is closed.
void prepareReset(const Fd& socket);

} // namespace gatehouse::sandbox::tunnel
