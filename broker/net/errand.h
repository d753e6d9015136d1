#pragma once

#include "broker/loop/waiting.h"

namespace gatehouse::net {

/// Work that waits for the network, and that another task may call off.
struct Errand {
    explicit Errand(Loop& eventLoop) : loop(eventLoop), changed(eventLoop) {}

    void callOff() {
        isCalledOff = true;
        changed.notify();
    }

    Loop& loop;
    Condition changed; ///< All that the work waits for tells this.
    bool isCalledOff = false;
};

} // namespace gatehouse::net
